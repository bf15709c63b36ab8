//! The scoreboard: over the pad, and in huge type on a page of its own.

use leptos::prelude::*;

use super::session::Session;
use crate::report::board::{Board, Fact, Side};
use crate::report::records::best_like;
use crate::report::sheet::Mark;
use crate::ui::parts::{group, mark, on_mark, paragraph, span, table};
use crate::ui::reactive::{live, nothing};
use crate::ui::shelf::Shelf;

fn side(side: &Side) -> AnyView {
    let children = vec![span("side-name", &side.name), span("side-score", &side.score), span("side-note", &side.note)];
    group(if side.lit { "side lit" } else { "side" }, children)
}

fn fact(fact: &Fact) -> AnyView {
    group("fact", vec![span("fact-label", fact.label), span("fact-value", &fact.value)])
}

/// In a solo match, the score to beat stands where the opponent would.
fn best_so_far(session: Session) -> AnyView {
    let setup = session.read_once(|record| record.setup.clone());
    if !setup.format.solo {
        return nothing();
    }
    let shelf = Shelf::watch(session.app);
    live(move || {
        let best = best_like(&shelf.read().played(), &setup);
        let note = if best.is_some() { "" } else { "none yet" }.to_owned();
        side(&Side {
            name: "Best so far".to_owned(),
            score: best.map_or_else(|| "–".to_owned(), |best| best.to_string()),
            note,
            lit: false,
        })
    })
}

pub fn board(session: Session, amendable: bool) -> AnyView {
    let part = |draw: fn(&Board) -> AnyView| live(move || draw(&session.screen.read().board));
    let strip = live(move || {
        let short = |each: &Mark| mark(each, if each.score.is_empty() { &each.extra } else { &each.score }, amendable);
        on_mark(session.app, "strip", session.screen.read().board.strip.iter().map(short).collect())
    });
    let children = vec![
        group(
            "sides",
            vec![part(|board| group("contents", board.sides.iter().map(side).collect())), best_so_far(session)],
        ),
        part(|board| {
            let class = if board.outcome.is_some() { "state finished" } else { "state" };
            group(class, vec![paragraph("situation", &board.situation), paragraph("stage", &board.stage)])
        }),
        part(|board| board.sums.as_ref().map_or_else(|| group("facts", board.facts.iter().map(fact).collect()), table)),
        strip,
    ];
    group("board", children)
}

pub fn scoreboard_page(session: Session) -> Vec<AnyView> {
    let latest = live(move || {
        let screen = session.screen.read();
        paragraph(
            "latest",
            &screen.board.flags.iter().fold(screen.consequence.clone(), |line, flag| line + " · " + flag),
        )
    });
    vec![board(session, false), view! { <div role="status">{latest}</div> }.into_any()]
}
