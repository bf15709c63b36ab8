//! What is to be played: on the boards now, in one turn or round, or by one team.

use leptos::prelude::*;

use super::boards::{Boards, RoomTools};
use super::club::ClubControls;
use super::fixture_card::FixtureCard;
use super::organiser::use_organiser;
use super::pace::FinishTime;
use super::questions::Questions;
use super::table::Headline;
use crate::competition::reports::Block;
use crate::competition::reports::cards;
use crate::competition::reports::choices;
use crate::competition::reports::turns;
use crate::competition::{Standings, TeamId};
use crate::report::Icon;
use crate::ui::components::{Button, Look, Select};
use crate::ui::transfer::ScanButton;

/// The team picker's value while it shows a turn or a round.
const ALL_TEAMS: usize = usize::MAX;

#[component]
pub fn FixturesView() -> impl IntoView {
    let standings = use_organiser().standings;
    let is_club = standings.read_untracked().competition.plan.is_club();
    let has_boards = Memo::new(move |_| standings.read().competition.plan.is_on_boards());
    view! {
        <main class="page wide competition">
            <Headline />
            <FinishTime />
            <Questions />
            <Show when=move || has_boards.get()>{(!is_club).then(RoomTools)} <Boards /></Show>
            <Show when=move || is_club && !standings.read().competition.finished_early>
                <ClubControls />
            </Show>
            {is_club.then(RoomTools)}
            <Show when=move || !standings.read().rounds.is_empty()>
                <FixtureList />
            </Show>
            <Show when=move || !has_boards.get()>
                <ScanButton label="Scan a result" />
            </Show>
        </main>
    }
}

/// The turn or round that is due, or else the last.
fn due_part(standings: &Standings) -> usize {
    turns::next_part(standings).or_else(|| turns::parts(standings).last().map(|&(part, _)| part)).unwrap_or(0)
}

/// It opens on what is due. Where there are boards, it keeps up with them.
#[component]
fn FixtureList() -> impl IntoView {
    let standings = use_organiser().standings;
    let due = Memo::new(move |_| due_part(&standings.read()));
    let part = RwSignal::new(due.get_untracked());
    let team = RwSignal::new(ALL_TEAMS);
    Effect::watch(move || part.track(), move |_, _, _| team.set(ALL_TEAMS), false);
    let keep_up = move |&due: &usize, _: Option<&usize>, _: Option<()>| {
        if standings.read_untracked().competition.plan.is_on_boards() && team.get_untracked() == ALL_TEAMS {
            part.set(due);
        }
    };
    Effect::watch(move || due.get(), keep_up, false);
    let parts = Memo::new(move |_| turns::parts(&standings.read()));
    let teams = Memo::new(move |_| {
        let standings = standings.read();
        let teams = choices::team_lines(&standings)
            .into_iter()
            .map(|(team, _)| (team.0 as usize, standings.competition.name(team)));
        [(ALL_TEAMS, "All teams".to_owned())].into_iter().chain(teams).collect::<Vec<_>>()
    });
    let blocks = move || match team.get() {
        ALL_TEAMS => cards::blocks_of_part(&standings.read(), part.get()),
        team => cards::blocks_of_team(&standings.read(), TeamId(team as u32)),
    };
    let onward = move || {
        let next = turns::next_part(&standings.read()).filter(|&next| next != part.get() && team.get() == ALL_TEAMS)?;
        let label = format!("Next to play: {}", parts.read().iter().find(|&&(own, _)| own == next)?.1);
        Some(view! { <Button look=Look::Primary icon=Icon::Play label on_press=move || part.set(next) /> })
    };
    view! {
        <div class="abreast">
            <Select label=turns::part_noun(&standings.read_untracked()) options=parts value=part />
            <Select label="Or one team" options=teams value=team />
        </div>
        {move || blocks().into_iter().map(|block| view! { <FixtureBlock block /> }).collect_view()}
        {onward}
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
            <small>{block.note}</small>
        </section>
    }
}
