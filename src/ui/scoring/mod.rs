//! The pages of one match: the pad, the sheet and the big scoreboard, with the dialogs that they share.

mod amend;
mod board;
mod clock;
mod keyboard;
mod menu;
mod pad;
mod powers;
mod printing;
mod session;
mod share;
mod sheet_page;
mod tools;

use leptos::prelude::*;

use super::app::{App, Notice};
use super::importing::refusal;
use super::parts::{button, failure, frame_with_bar, span, tab, title};
use super::reactive::{effect, live};
use super::route::{MatchView, Page};
use crate::platform::device;
use crate::platform::library::OpenMatch;
use crate::report::words;
use session::Session;

pub fn match_page(app: App, id: &str, view: MatchView) -> AnyView {
    let session = match OpenMatch::open(id) {
        Some(Ok(open)) => Session::begin(app, open, view),
        Some(Err(mut unreadable)) => {
            // A copy takes its id from this save's, so that it is kept beside it.
            unreadable.beginning.iter_mut().for_each(|beginning| id.clone_into(&mut beginning.id));
            return failure(app, "Unreadable save", &refusal(app, "This save is left as it is, but", unreadable));
        }
        None => {
            let text = "This device does not have that match. To hand one over, use Share in its menu.".to_owned();
            return failure(app, "No such match", &Notice { text, action: None });
        }
    };
    effect(move || device::keep_awake(session.screen.read().board.outcome.is_none()));
    on_cleanup(|| device::keep_awake(false));
    keyboard::listen_for_shortcuts();

    let tab = |view, icon, label| tab(app, Page::Match(id.to_owned(), view), icon, label);
    let bar = vec![
        clock::clock(session),
        tab(MatchView::Pad, "die", "Pad"),
        tab(MatchView::Sheet, "sheet", "Sheet"),
        button("tab", "menu", "Menu", move || app.open_dialog("menu")),
    ];
    let (class, mut children) = match view {
        MatchView::Pad => ("table", pad::pad_page(session)),
        MatchView::Sheet => ("page wide", sheet_page::sheet_page(session)),
        MatchView::Scoreboard => ("stadium", board::scoreboard_page(session)),
    };
    if view != MatchView::Sheet {
        printing::print_the_sheet(session);
    }
    children.extend([
        menu::menu(session),
        powers::powers(session),
        share::share(session),
        amend::amend(session),
        keyboard::shortcuts(session),
    ]);
    let name = Memo::new(move |_| words::title(&session.record().setup));
    let name = live(move || {
        title(&name.read());
        span("", &name.read())
    });
    frame_with_bar(app, class, name, bar, children)
}
