//! The menu of a match.

use leptos::prelude::*;

use super::session::Session;
use super::tools::undo_and_redo;
use crate::ui::parts::{button, dialog, group, icon, link, span};
use crate::ui::route::{MatchView, Page};
use crate::ui::shelf::download_match;

pub fn menu(session: Session) -> AnyView {
    let app = session.app;
    let (id, game) = session.read_once(|record| (record.id.clone(), record.setup.game.id));
    let opens = |name: &'static str, icon_name, label| button("item", icon_name, label, move || app.open_dialog(name));
    let goes = |page, icon_name, label| link(app, "button item", page, vec![icon(icon_name), span("", label)]);
    let export = view! {
        <button type="button" class="button item" data-testid="export" on:click=move |_| session.read_once(download_match)>
            {vec![icon("download"), span("", "Download the match file")]}
        </button>
    };
    let mut items = vec![
        opens("powers", "hat", "Umpire’s powers"),
        opens("share", "share", "Share or hand over"),
        export.into_any(),
        button("item", "print", "Print the sheet", || _ = window().print()),
        goes(Page::Match(id, MatchView::Scoreboard), "screen", "Big scoreboard"),
        goes(Page::Rules(game.to_owned()), "rules", "Rules"),
        opens("shortcuts", "keyboard", "Keyboard shortcuts"),
    ];
    if session.view == MatchView::Scoreboard {
        items.push(group("tools", undo_and_redo(session).into()));
    }
    dialog(app, "menu", span("", "Menu"), group("stack tight", items))
}
