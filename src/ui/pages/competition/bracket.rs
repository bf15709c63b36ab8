//! The knock-out's rounds: side by side where there is room, and one under another where there is not.

use leptos::prelude::*;

use super::fixture_card::{Card, FixtureCard};
use crate::competition::Standings;
use crate::engine::PerTeam;
use crate::platform::time;

/// The whole draw, with a place for each team that is not yet known.
pub fn bracket(standings: &Standings, on_paper: bool) -> AnyView {
    let round = |round: usize| {
        let slot = |place: usize| {
            let pairing = standings.draw[round][place];
            let card = pairing.fixture().map_or_else(
                || Card {
                    fixture: None,
                    names: PerTeam::from_fn(|side| standings.line_name(round, place, side)),
                    score: Default::default(),
                    remark: String::new(),
                },
                |fixture| Card::of(standings, fixture),
            );
            view! { <div class="slot" class:bye=pairing.bye><FixtureCard card on_paper /></div> }
        };
        view! {
            <div class="bracket-round">
                <h3>{standings.round_title(standings.first_knock_out_round() + round, time::day)}</h3>
                <div class="slots">{(0..standings.draw[round].len()).map(slot).collect_view()}</div>
            </div>
        }
    };
    view! { <div class="bracket">{(0..standings.draw.len()).map(round).collect_view()}</div> }.into_any()
}
