//! Sends a match on: as a picture, a few lines, a link or a file.

use leptos::prelude::*;

use super::session::Session;
use crate::platform::{files, time};
use crate::record::{Record, link, write};
use crate::report::words;
use crate::ui::parts::{Field, button, group, lazy_dialog, paragraph};
use crate::ui::route::Page;
use crate::ui::shelf::{download_match, file_stem};

fn recap(record: &Record) -> Vec<String> {
    words::recap(record, &time::date(record.created))
}

pub fn share(session: Session) -> AnyView {
    let app = session.app;
    let verb = if files::can_share() { "Share" } else { "Copy" };
    let send = move |text: String| {
        move || {
            files::share_text(&text, move |worked| {
                app.say(if worked {
                    "Copied."
                } else {
                    "This browser would not copy it. Select the text and copy it yourself."
                })
            })
        }
    };
    let body = move || {
        let record = session.record();
        let lines = recap(&record).join("\n");
        let card = move || session.read_once(|record| files::share_card(&file_stem(record), &recap(record)));
        let mut children = vec![
            paragraph("recap", &lines),
            group(
                "actions",
                vec![
                    button("primary", "picture", "Result card", card),
                    button("", "share", &[verb, "the text"].join(" "), send(lines)),
                ],
            ),
        ];
        match link::pack(&record) {
            Ok(packed) => {
                let location = window().location();
                let address = [
                    location.origin().unwrap_or_default(),
                    location.pathname().unwrap_or_default(),
                    Page::Shared(packed).suffix(),
                ]
                .concat();
                children.push(
                    Field {
                        name: "link",
                        label: "This link carries the whole match, to read or to go on scoring",
                        value: &address,
                        ..Field::default()
                    }
                    .view(),
                );
                children.push(button("", "link", &[verb, "the link"].join(" "), send(address)));
            }
            Err(_) => children.push(paragraph("", "This match is too large for a link. Send its file instead.")),
        }
        children.push(match files::can_share() {
            true => button("", "share", "Share the match file", move || {
                session.read_once(|record| files::share_file(&file_stem(record), &write::export(record)))
            }),
            false => button("", "download", "Download the match file", move || session.read_once(download_match)),
        });
        group("stack", children)
    };
    lazy_dialog(app, "share", "Share or hand over", Box::new(body))
}
