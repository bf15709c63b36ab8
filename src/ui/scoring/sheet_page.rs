//! The whole sheet of a match, with its charts.

use leptos::prelude::*;

use super::session::Session;
use super::tools::undo_and_redo;
use crate::report::{self, sheet::Extent};
use crate::ui::parts::{button, chart, group, on_mark, paragraph, sheet};
use crate::ui::reactive::live;

pub fn sheet_page(session: Session) -> Vec<AnyView> {
    let app = session.app;
    let actions = vec![
        button("", "share", "Share", move || app.open_dialog("share")),
        button("primary", "print", "Print", || _ = window().print()),
    ];
    let toolbar = vec![
        group("tools", undo_and_redo(session).into()),
        group("actions", actions),
        paragraph("card-note", "Tap a box to amend it."),
    ];
    vec![
        group("toolbar", toolbar),
        live(move || on_mark(app, "", vec![sheet(&session.sheet(Extent::Whole), true)])),
        live(move || group("charts", report::of(&session.record()).charts().iter().map(chart).collect())),
    ]
}
