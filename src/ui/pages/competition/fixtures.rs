//! Every fixture: those of one turn or round, or those of one team.

use leptos::prelude::*;

use super::fixture_card::FixtureBlock;
use super::organiser::use_organiser;
use crate::competition::reports::{cards, choices, turns};
use crate::competition::{Standings, TeamId};
use crate::report::Icon;
use crate::ui::components::{Button, Empty, Places, Select};

/// The team picker's value while it shows a turn or a round.
const ALL_TEAMS: usize = usize::MAX;

#[component]
pub fn FixturesView() -> impl IntoView {
    let standings = use_organiser().standings;
    let no_rounds = || view! { <Empty icon=Icon::Calendar why="Each round is listed here once it has been made." /> };
    view! {
        <Show when=move || !standings.read().rounds.is_empty() fallback=no_rounds>
            <FixtureList />
        </Show>
    }
}

/// The turn or round that is due, or else the last.
fn due_part(standings: &Standings) -> usize {
    turns::next_part(standings).or_else(|| turns::parts(standings).last().map(|&(part, _)| part)).unwrap_or(0)
}

#[component]
fn FixtureList() -> impl IntoView {
    let organiser = use_organiser();
    let standings = organiser.standings;
    let entrant = organiser.shape().entrant();
    let part = RwSignal::new(due_part(&standings.read_untracked()));
    let team = RwSignal::new(ALL_TEAMS);
    Effect::watch(move || part.track(), move |_, _, _| team.set(ALL_TEAMS), false);
    let parts = Memo::new(move |_| turns::parts(&standings.read()));
    let teams = Memo::new(move |_| {
        let teams = choices::team_lines(&standings.read()).into_iter().map(|line| (line.team.0 as usize, line.name));
        [(ALL_TEAMS, format!("All {entrant}s"))].into_iter().chain(teams).collect::<Vec<_>>()
    });
    let chosen = Memo::new(move |_| (part.get(), team.get()));
    // Another choice is drawn afresh, so that only its first cards hold up the screen.
    let blocks = move || {
        let (part, team) = chosen.get();
        let blocks = Memo::new(move |_| match team {
            ALL_TEAMS => cards::blocks_of_part(&standings.read(), part),
            team => cards::blocks_of_team(&standings.read(), TeamId(team as u32)),
        });
        view! {
            <Places of=blocks items=|blocks| blocks let:block>
                <FixtureBlock block />
            </Places>
        }
    };
    let onward = move || {
        let next = turns::next_part(&standings.read()).filter(|&next| next != part.get() && team.get() == ALL_TEAMS)?;
        let label = format!("Next to play: {}", parts.read().iter().find(|&&(listed, _)| listed == next)?.1);
        Some(view! { <Button icon=Icon::Play label on_press=move || part.set(next) /> })
    };
    view! {
        <div class="abreast">
            <Select label=turns::part_noun(&standings.read_untracked()) options=parts value=part />
            <Select label=format!("Or one {entrant}") options=teams value=team />
        </div>
        {blocks}
        {onward}
    }
}
