//! A match that came in a link: shown first, and kept only if asked.

use leptos::prelude::*;

use crate::platform::time;
use crate::record::link;
use crate::report::sheet::{Extent, Sheet};
use crate::report::words;
use crate::ui::app::App;
use crate::ui::importing::{keep_and_open, refusal};
use crate::ui::parts::{button, failure, frame, group, paragraph, sheet};
use crate::ui::route::Page;

pub fn shared(app: App, packed: &str) -> AnyView {
    const NAME: &str = "A shared match";
    let record = match link::unpack(packed) {
        Ok(record) => record,
        Err(unreadable) => return failure(app, NAME, &refusal(app, "The match in this link", unreadable)),
    };
    let shown = sheet(&Sheet::of(&record, &time::date(record.created), Extent::Whole), false);
    let question = paragraph("card-title", &format!("Keep {} on this device?", words::title(&record.setup)));
    let answers = vec![
        button("primary", "", "Keep it", move || keep_and_open(app, record.clone(), "")),
        button("", "", "No, thanks", move || app.go_instead(&Page::Start)),
    ];
    frame(app, "page wide", NAME, vec![group("toolbar panel", vec![question, group("actions", answers)]), shown])
}
