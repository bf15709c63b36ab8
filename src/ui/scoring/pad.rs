//! The page on which a match is scored.

use leptos::prelude::*;

use super::board::board;
use super::clock::out_of_time;
use super::session::Session;
use super::tools::{tool_menu, tools};
use crate::platform::library;
use crate::record::Setup;
use crate::report;
use crate::report::chart::ChartKind;
use crate::report::pad::{MOST_KEYS_A_ROW, MOST_ROWS};
use crate::report::sheet::Extent;
use crate::ui::focus;
use crate::ui::parts::{button, chart, group, icon, key, link, on_mark, paragraph, sheet, span};
use crate::ui::reactive::{effect, listen, live, nothing};
use crate::ui::route::{MatchView, Page};

/// Keep in step with `style/table.css`.
const ROOM_FOR_THE_SHEET: &str = "(min-width: 52rem) and (min-height: 32rem)";

pub fn pad_page(session: Session) -> Vec<AnyView> {
    let pad = view! {
        <div id="pad" class="pad" role="group" aria-label="Pad" tabindex="-1">{vec![keys(session), after_the_match(session)]}</div>
    };
    let controls = group("controls", vec![tools(session), prompt(session), pad.into_any()]);
    // When the focused key goes with its question, focus stays on the pad.
    effect(move || {
        session.screen.track();
        focus::if_lost("pad");
    });
    vec![
        group("console", vec![group("scores", vec![board(session, true), out_of_time(session)]), controls]),
        side_sheet(session),
        tool_menu(session),
    ]
}

/// What just happened and what is asked now. A screen reader hears it, with the score, after each tap.
fn prompt(session: Session) -> AnyView {
    let lines = live(move || {
        let screen = session.screen.read();
        let board = &screen.board;
        let mut news = vec![span("consequence", &screen.consequence)];
        news.extend(board.flags.iter().map(|flag| span("flag", flag)));
        let scores: Vec<String> = board.sides.iter().map(|side| [side.name.as_str(), &side.score].join(" ")).collect();
        let spoken = span("unseen", &format!("{}. {}.", scores.join(", "), board.situation));
        group("contents", vec![group("news", news), spoken, paragraph("question", &screen.pad.question)])
    });
    view! { <div class="prompt" role="status">{lines}</div> }.into_any()
}

/// The pad is a fixed set of places, counted from the thumb upward, so that a tap redraws only those that changed.
fn keys(session: Session) -> AnyView {
    let row = move |from_bottom: usize| {
        let place = move |column: usize| {
            let current = Memo::new(move |_| {
                session.screen.read().pad.rows.iter().nth_back(from_bottom)?.keys.get(column).cloned()
            });
            live(move || current.read().as_ref().map_or_else(nothing, |each| key(session.app, each, &session.press())))
        };
        let class = move || {
            let screen = session.screen.read();
            ["row ", screen.pad.rows.iter().nth_back(from_bottom).map_or("hidden", |row| row.shape)].concat()
        };
        view! { <div class=class>{(0..MOST_KEYS_A_ROW).map(place).collect::<Vec<_>>()}</div> }.into_any()
    };
    group("keys", (0..MOST_ROWS).rev().map(row).collect())
}

fn after_the_match(session: Session) -> AnyView {
    let app = session.app;
    let rematch = move || {
        let setup = session.read_once(|record| record.setup.clone());
        let first = if setup.format.solo { setup.first } else { setup.first.other() };
        let id = library::create(Setup { first, ..setup });
        app.library_changed();
        app.go(&Page::Match(id, MatchView::Pad));
        app.rest();
    };
    live(move || {
        if !session.screen.read().pad.rows.is_empty() {
            return nothing();
        }
        let sheet = Page::Match(session.read_once(|record| record.id.clone()), MatchView::Sheet);
        let chase = report::of(&session.record()).charts().into_iter().rfind(|each| each.kind == ChartKind::Chase);
        let actions = vec![
            group("last-chase", chase.iter().map(chart).collect()),
            link(app, "button", sheet, vec![icon("sheet"), span("", "Score sheet")]),
            button("", "share", "Share", move || app.open_dialog("share")),
            button("primary large", "redo", "Rematch", rematch),
        ];
        group(if app.resting.get() { "afterwards resting" } else { "afterwards" }, actions)
    })
}

fn side_sheet(session: Session) -> AnyView {
    let Ok(Some(room)) = window().match_media(ROOM_FOR_THE_SHEET) else { return nothing() };
    let shown = RwSignal::new(room.matches());
    listen(&room.clone(), "change", move |_| shown.set(room.matches()));
    live(move || {
        if !shown.get() {
            return nothing();
        }
        let latest = live(move || on_mark(session.app, "", vec![sheet(&session.sheet(Extent::Latest), true)]));
        view! { <section class="side-sheet" aria-label="The latest leg’s sheet" tabindex="0">{latest}</section> }
            .into_any()
    })
}
