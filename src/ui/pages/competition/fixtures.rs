//! What is to be played: one round's fixtures, or one team's.

use leptos::prelude::*;

use super::boards::Boards;
use super::fixture_card::FixtureCard;
use super::organiser::use_organiser;
use super::questions::Questions;
use super::table::Headline;
use crate::competition::TeamId;
use crate::competition::reports::Block;
use crate::report::Icon;
use crate::ui::components::{Button, Select};
use crate::ui::transfer::ScanButton;

/// The team picker's value while it shows a round.
const ALL_TEAMS: usize = usize::MAX;

/// It opens on the round that is due.
#[component]
pub fn FixturesView() -> impl IntoView {
    let standings = use_organiser().standings;
    let due = standings
        .with_untracked(|standings| standings.next_round().unwrap_or(standings.rounds.len().saturating_sub(1)));
    let has_boards = standings.read_untracked().competition.plan.boards.is_some();
    let round = RwSignal::new(due);
    let team = RwSignal::new(ALL_TEAMS);
    Effect::watch(move || round.track(), move |_, _, _| team.set(ALL_TEAMS), false);
    let rounds = Memo::new(move |_| {
        let standings = standings.read();
        (0..standings.rounds.len()).map(|round| (round, standings.round_name(round))).collect::<Vec<_>>()
    });
    let teams = Memo::new(move |_| {
        let standings = standings.read();
        let teams =
            standings.team_lines().into_iter().map(|(team, _)| (team.0 as usize, standings.competition.name(team)));
        [(ALL_TEAMS, "All teams".to_owned())].into_iter().chain(teams).collect::<Vec<_>>()
    });
    let blocks = move || match team.get() {
        ALL_TEAMS => standings.read().blocks_of_round(round.get()),
        team => standings.read().blocks_of_team(TeamId(team as u32)),
    };
    let onward = move || {
        let next = standings.read().next_round().filter(|&next| next != round.get() && team.get() == ALL_TEAMS)?;
        let label = format!("Next to play: {}", standings.read().round_name(next));
        Some(view! { <Button class="primary" icon=Icon::Play label on_press=move || round.set(next) /> })
    };
    view! {
        <main class="page wide competition">
            <Headline />
            <Questions />
            {has_boards.then(Boards)}
            <div class="abreast">
                <Select label="Round" options=rounds value=round />
                <Select label="Or one team" options=teams value=team />
            </div>
            {move || blocks().into_iter().map(|block| view! { <FixtureBlock block /> }).collect_view()}
            {onward}
            {(!has_boards).then(|| view! { <ScanButton class="item" label="Scan a result" /> })}
        </main>
    }
}

#[component]
fn FixtureBlock(block: Block) -> impl IntoView {
    view! {
        <section class="stack tight">
            <h2>{block.heading}</h2>
            <div class="fixtures">
                {block.cards.into_iter().map(|card| view! { <FixtureCard card /> }).collect_view()}
            </div>
            <p class="card-note">{block.note}</p>
        </section>
    }
}
