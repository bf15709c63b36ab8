//! What is to be played: one round's fixtures, or one team's.

use leptos::prelude::*;

use super::fixture_card::{Card, FixtureCard};
use super::organiser::use_organiser;
use super::table::Headline;
use crate::competition::{Fixture, Stage, Standings, TeamId};
use crate::platform::time;
use crate::report::Icon;
use crate::report::words::dated;
use crate::ui::components::{Button, Each, Select, by_position};

/// The team picker's value while it shows a round.
const ALL_TEAMS: usize = usize::MAX;

/// Fixtures under a heading.
#[derive(Clone, PartialEq)]
struct Block {
    heading: String,
    cards: Vec<Card>,
    note: String,
}

/// It opens on the round that is due.
#[component]
pub fn FixturesView() -> impl IntoView {
    let standings = use_organiser().standings;
    let due = Memo::new(move |_| {
        standings.with(|standings| standings.next_round().unwrap_or(standings.rounds.len().saturating_sub(1)))
    });
    let (round, team) = (RwSignal::new(due.get_untracked()), RwSignal::new(ALL_TEAMS));
    Effect::watch(move || round.track(), move |_, _, _| team.set(ALL_TEAMS), false);
    let rounds = Memo::new(move |_| {
        standings.with(|standings| {
            (0..standings.rounds.len()).map(|round| (round, standings.round_name(round))).collect::<Vec<_>>()
        })
    });
    let teams = Memo::new(move |_| {
        let standings = standings.read();
        let teams = (0..standings.competition.teams.len()).map(|team| (team, standings.name(team)));
        [(ALL_TEAMS, "All teams".to_owned())].into_iter().chain(teams).collect::<Vec<_>>()
    });
    let blocks = Memo::new(move |_| match team.get() {
        ALL_TEAMS => of_round(&standings.read(), round.get()),
        team => of_team(&standings.read(), team),
    });
    let onward = move || {
        let next = standings.read().next_round().filter(|&next| next != round.get() && team.get() == ALL_TEAMS)?;
        let label = format!("Next to play: {}", standings.read().round_name(next));
        Some(view! { <Button class="primary" icon=Icon::Play label on_press=move || round.set(next) /> })
    };
    view! {
        <main class="page wide competition">
            <Headline />
            <div class="abreast">
                <Select label="Round" options=rounds value=round />
                <Select label="Or one team" options=teams value=team />
            </div>
            <Each of=blocks items=Vec::as_slice key=by_position let:block>
                <FixtureBlock block />
            </Each>
            {onward}
        </main>
    }
}

#[component]
fn FixtureBlock(block: Memo<Block>) -> impl IntoView {
    view! {
        <section class="stack tight">
            <h2>{move || block.read().heading.clone()}</h2>
            <div class="fixtures">
                <Each of=block items=|block| &block.cards key=|_, card| card.fixture let:card>
                    {move || view! { <FixtureCard card=card.get() /> }}
                </Each>
            </div>
            <p class="card-note">{move || block.read().note.clone()}</p>
        </section>
    }
}

fn of_round(standings: &Standings, round: usize) -> Vec<Block> {
    let Some(own) = standings.rounds.get(round) else { return Vec::new() };
    let resting = standings.resting(own);
    let note = match own.stage {
        Stage::League if resting.is_empty() => String::new(),
        Stage::League => format!("No match this round for {}.", standings.names(&resting)),
        Stage::KnockOut if !standings.league_complete => "These are drawn when the league is complete.".to_owned(),
        Stage::KnockOut if own.fixtures.is_empty() => "These wait for the winners of the round before.".to_owned(),
        Stage::KnockOut => match standings.byes(round).as_slice() {
            [] => String::new(),
            byes => format!("Straight through to the next round: {}.", standings.names(byes)),
        },
    };
    let cards = own.fixtures.iter().map(|&fixture| Card::of(standings, fixture)).collect();
    let put_off = |fixture: &Fixture| standings.postponement(*fixture).is_some() && !own.fixtures.contains(fixture);
    let postponed = standings.fixtures().filter(put_off).map(|fixture| with_round(standings, fixture)).collect();
    let mut blocks = vec![
        Block { heading: "Postponed".to_owned(), cards: postponed, note: String::new() },
        idle(standings, &|_| true),
    ];
    blocks.retain(|block| !block.cards.is_empty());
    blocks.insert(0, Block { heading: standings.round_title(round, time::day), cards, note });
    blocks
}

fn of_team(standings: &Standings, team: TeamId) -> Vec<Block> {
    let plays = |fixture: &Fixture| fixture.side_of(team).is_some();
    let block = |heading: &str, settled: bool| {
        let fixtures = standings.fixtures().filter(plays).filter(|&fixture| standings.is_settled(fixture) == settled);
        let cards: Vec<Card> = fixtures.map(|fixture| with_round(standings, fixture)).collect();
        let note = if cards.is_empty() { "None.".to_owned() } else { String::new() };
        Block { heading: format!("{}: {heading}", standings.name(team)), cards, note }
    };
    let mut blocks = vec![block("to play", false), block("played", true)];
    blocks.extend(Some(idle(standings, &plays)).filter(|block| !block.cards.is_empty()));
    blocks
}

/// The `wanted` results that are on file but do not count.
fn idle(standings: &Standings, wanted: &dyn Fn(&Fixture) -> bool) -> Block {
    let card = |fixture: Fixture| Card { remark: standings.why_not_counting(fixture), ..Card::of(standings, fixture) };
    let cards = standings.not_counting().into_iter().filter(wanted).map(card).collect();
    Block {
        heading: "Not counting".to_owned(),
        cards,
        note: "These are kept, and count again if their teams meet.".to_owned(),
    }
}

/// A card that says which round it is from.
fn with_round(standings: &Standings, fixture: Fixture) -> Card {
    let card = Card::of(standings, fixture);
    let round = standings.round_of(fixture).map(|round| standings.round_title(round, time::day)).unwrap_or_default();
    Card { remark: dated(&round, &card.remark), ..card }
}
