//! The order of play in words: for the page, for the wall, and as sheets to score on by pencil.

use super::cards::{Block, Card};
use crate::competition::reports::cards;
use crate::competition::reports::wording;
use crate::competition::result::Fixture;
use crate::competition::standings::{Standings, Turn};
use crate::report::words::dotted;

/// One fixture that is still to play.
#[derive(Clone, Debug, PartialEq)]
pub struct SheetToPrint {
    pub fixture: Fixture,
    /// "Turn 2 · Board 3".
    pub place: String,
}

/// Whether its fixtures are listed by turn, as they are played, and not by round.
pub fn goes_by_turns(standings: &Standings) -> bool {
    !standings.order_of_play.is_empty() && !standings.competition.plan.is_club()
}

pub fn part_noun(standings: &Standings) -> &'static str {
    if goes_by_turns(standings) { "Turn" } else { "Round" }
}

/// The name of each turn or round, as its fixtures are listed. One with nothing in it is left out.
pub fn parts(standings: &Standings) -> Vec<(usize, String)> {
    if !goes_by_turns(standings) {
        return (0..standings.rounds.len()).map(|round| (round, wording::round_name(standings, round))).collect();
    }
    let is_used = |turn: &Turn| !turn.pairings.is_empty() || turn.fixtures.iter().any(Option::is_some);
    let turns = standings.order_of_play.iter().enumerate().filter(|(_, turn)| is_used(turn));
    turns.map(|(place, _)| (place, turn_title(standings, place))).collect()
}

/// The first of those that has a fixture to play.
pub fn next_part(standings: &Standings) -> Option<usize> {
    match goes_by_turns(standings) {
        true => standings.on_now().into_iter().filter_map(|(fixture, _)| standings.turn_of(fixture)).min(),
        false => standings.next_round(),
    }
}

/// The turn or the round that `fixture` is in, with any date.
pub fn when(standings: &Standings, fixture: Fixture) -> Option<String> {
    match goes_by_turns(standings) {
        true => standings.turn_of(fixture).map(|turn| turn_title(standings, turn)),
        false => standings.round_of(fixture).map(|round| wording::round_title(standings, round)),
    }
}

pub fn part_block(standings: &Standings, part: usize) -> Option<Block> {
    if goes_by_turns(standings) { turn_block(standings, part) } else { cards::round_block(standings, part) }
}

/// Every turn, for paper. Without boards, the league's rounds.
pub fn turn_blocks(standings: &Standings) -> Vec<Block> {
    match goes_by_turns(standings) {
        true => parts(standings).into_iter().filter_map(|(turn, _)| turn_block(standings, turn)).collect(),
        false => cards::league_blocks(standings),
    }
}

/// What is still to play in one `part`, or in all of them.
pub fn sheets_to_print(standings: &Standings, part: Option<usize>) -> Vec<SheetToPrint> {
    let queues = standings.boards();
    let sheet = |fixture: Fixture, name: &str| {
        let board = queues.iter().position(|queue| queue.fixtures.contains(&fixture));
        SheetToPrint {
            fixture,
            place: dotted(name, &board.map(|board| format!("Board {}", board + 1)).unwrap_or_default()),
        }
    };
    let mut sheets = Vec::new();
    for (listed, name) in parts(standings).into_iter().filter(|&(listed, _)| part.is_none_or(|part| part == listed)) {
        let fixtures =
            part_block(standings, listed).into_iter().flat_map(|block| block.cards).filter_map(|card| card.fixture);
        sheets.extend(fixtures.filter(|&fixture| standings.is_due(fixture)).map(|fixture| sheet(fixture, &name)));
    }
    sheets
}

/// "Turn 3", with its date or its round of the knock-out.
pub(super) fn turn_title(standings: &Standings, place: usize) -> String {
    let turn = &standings.order_of_play[place];
    let day = || standings.rounds[turn.fixtures.iter().flatten().find_map(|&fixture| standings.round_of(fixture))?].day;
    let occasion = match turn.round {
        Some(round) => wording::round_title(standings, round),
        None => day().map(|day| day.with_weekday()).unwrap_or_default(),
    };
    dotted(&format!("Turn {}", place + 1), &occasion)
}

fn turn_block(standings: &Standings, place: usize) -> Option<Block> {
    let turn = standings.order_of_play.get(place)?;
    let undrawn = |board: usize| match turn.pairings.iter().find(|&&(its_board, _)| its_board == board)?.1 {
        Some(place) => Some(cards::pairing_card(standings, turn.round? - standings.first_knock_out_round(), place)),
        None => cards::third_place_card(standings),
    };
    let card = |(board, fixture): (usize, &Option<Fixture>)| {
        let card = fixture.map(|fixture| cards::of(standings, fixture)).or_else(|| undrawn(board))?;
        Some(Card { remark: dotted(&format!("Board {}", board + 1), &card.remark), ..card })
    };
    Some(Block {
        heading: turn_title(standings, place),
        cards: turn.fixtures.iter().enumerate().filter_map(card).collect(),
        note: String::new(),
    })
}
