//! Sends a match on: as a picture, a few lines, a link or a file.

use leptos::prelude::*;

use super::session::Session;
use crate::platform::{files, time};
use crate::record::{Record, link, write};
use crate::report::words;
use crate::ui::app::App;
use crate::ui::parts::{Field, button, group, lazy_dialog, paragraph};
use crate::ui::reactive::{live, nothing};
use crate::ui::route::Page;
use crate::ui::shelf::{download_match, file_stem};

const NOT_COPIED: &str = "This browser would not copy it. Select the text and copy it yourself.";
const LINK_LABEL: &str = "This link carries the whole match, to read or to go on scoring";

fn recap(record: &Record) -> Vec<String> {
    words::recap(record, &time::date(record.created))
}

pub fn share(session: Session) -> AnyView {
    let app = session.app;
    let share_card = move || session.read_once(|record| files::share_card(&file_stem(record), &recap(record)));
    let share_file = move || session.read_once(|record| files::share_file(&file_stem(record), &write::export(record)));
    let body = move || {
        let record = session.record();
        let lines = recap(&record).join("\n");
        let result =
            vec![button("primary", "picture", "Result card", share_card), send(app, "share", "the text", &lines)];
        let file = if files::can_share() {
            button("", "share", "Share the match file", share_file)
        } else {
            button("", "download", "Download the match file", move || session.read_once(download_match))
        };
        group("stack", vec![paragraph("recap", &lines), group("actions", result), match_link(app, &record), file])
    };
    lazy_dialog(app, "share", "Share or hand over", Box::new(body))
}

/// A button that shares `text` or, with no share sheet, copies it.
fn send(app: App, icon: &str, what: &str, text: &str) -> AnyView {
    let (label, text) = ([if files::can_share() { "Share" } else { "Copy" }, what].join(" "), text.to_owned());
    button("", icon, &label, move || {
        files::share_text(&text, move |copied| app.say(if copied { "Copied." } else { NOT_COPIED }));
    })
}

/// The link is made as the dialog opens, because sharing must follow straight from the tap.
fn match_link(app: App, record: &Record) -> AnyView {
    let Ok(contents) = link::contents(record) else {
        return paragraph("", "This match is too large for a link. Send its file instead.");
    };
    let address = RwSignal::new(String::new());
    files::deflate(&contents, move |deflated| match deflated {
        Some(deflated) => {
            let location = window().location();
            let folder = location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default();
            address.try_set(folder + &Page::Shared(link::encode(&deflated)).suffix());
        }
        None => app.say("This browser cannot make a link. Send the match file instead."),
    });
    live(move || match address.read().as_str() {
        "" => nothing(),
        address => {
            let field = Field { name: "link", label: LINK_LABEL, value: address, ..Field::default() };
            group("stack", vec![field.view(), send(app, "link", "the link", address)])
        }
    })
}
