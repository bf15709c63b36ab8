//! The order of play in words: for the page, for the wall, and as sheets to score on by pencil.

use super::cards::{Block, Card};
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

impl Standings {
    /// Whether its fixtures are listed by turn, as they are played, and not by round.
    pub fn goes_by_turns(&self) -> bool {
        !self.order_of_play.is_empty() && !self.competition.plan.is_club()
    }

    pub fn part_noun(&self) -> &'static str {
        if self.goes_by_turns() { "Turn" } else { "Round" }
    }

    /// The name of each turn or round, as its fixtures are listed. One with nothing in it is left out.
    pub fn parts(&self) -> Vec<(usize, String)> {
        if !self.goes_by_turns() {
            return (0..self.rounds.len()).map(|round| (round, self.round_name(round))).collect();
        }
        let is_used = |turn: &Turn| !turn.pairings.is_empty() || turn.fixtures.iter().any(Option::is_some);
        let turns = self.order_of_play.iter().enumerate().filter(|(_, turn)| is_used(turn));
        turns.map(|(place, _)| (place, self.turn_title(place))).collect()
    }

    /// The first of those that has a fixture to play.
    pub fn next_part(&self) -> Option<usize> {
        match self.goes_by_turns() {
            true => self.on_now().into_iter().filter_map(|(fixture, _)| self.turn_of(fixture)).min(),
            false => self.next_round(),
        }
    }

    /// The label of the way from the table to the fixtures, while there is more to play.
    pub fn what_is_next(&self) -> Option<String> {
        let is_open_club = self.competition.plan.is_club() && !self.competition.finished_early;
        match self.next_part() {
            _ if is_open_club => Some("Who is here, and the next round".to_owned()),
            part => Some(format!("Next: {}", self.part_block(part?)?.heading)),
        }
    }

    /// The turn or the round that `fixture` is in, with any date.
    pub fn when(&self, fixture: Fixture) -> Option<String> {
        match self.goes_by_turns() {
            true => self.turn_of(fixture).map(|turn| self.turn_title(turn)),
            false => self.round_of(fixture).map(|round| self.round_title(round)),
        }
    }

    pub fn part_block(&self, part: usize) -> Option<Block> {
        if self.goes_by_turns() { self.turn_block(part) } else { self.round_block(part) }
    }

    /// Every turn, for paper. Without boards, the league's rounds.
    pub fn turn_blocks(&self) -> Vec<Block> {
        match self.goes_by_turns() {
            true => self.parts().into_iter().filter_map(|(turn, _)| self.turn_block(turn)).collect(),
            false => self.league_blocks(),
        }
    }

    /// What is still to play in one `part`, or in all of them.
    pub fn sheets_to_print(&self, part: Option<usize>) -> Vec<SheetToPrint> {
        let queues = self.boards();
        let sheet = |fixture: Fixture, name: &str| {
            let board = queues.iter().position(|queue| queue.fixtures.contains(&fixture));
            SheetToPrint {
                fixture,
                place: dotted(name, &board.map(|own| format!("Board {}", own + 1)).unwrap_or_default()),
            }
        };
        let mut sheets = Vec::new();
        for (own, name) in self.parts().into_iter().filter(|&(own, _)| part.is_none_or(|part| part == own)) {
            let fixtures =
                self.part_block(own).into_iter().flat_map(|block| block.cards).filter_map(|card| card.fixture);
            sheets.extend(fixtures.filter(|&fixture| self.is_due(fixture)).map(|fixture| sheet(fixture, &name)));
        }
        sheets
    }

    /// "Turn 3", with its date or its round of the knock-out.
    pub(super) fn turn_title(&self, place: usize) -> String {
        let turn = &self.order_of_play[place];
        let day = || self.rounds[turn.fixtures.iter().flatten().find_map(|&fixture| self.round_of(fixture))?].day;
        let occasion = match turn.round {
            Some(round) => self.round_title(round),
            None => day().map(|day| day.with_weekday()).unwrap_or_default(),
        };
        dotted(&format!("Turn {}", place + 1), &occasion)
    }

    fn turn_block(&self, place: usize) -> Option<Block> {
        let turn = self.order_of_play.get(place)?;
        let undrawn = |board: usize| match turn.pairings.iter().find(|&&(own, _)| own == board)?.1 {
            Some(place) => Some(self.pairing_card(turn.round? - self.first_knock_out_round(), place)),
            None => self.third_place_card(),
        };
        let card = |(board, fixture): (usize, &Option<Fixture>)| {
            let card = fixture.map(|own| self.card(own)).or_else(|| undrawn(board))?;
            Some(Card { remark: dotted(&format!("Board {}", board + 1), &card.remark), ..card })
        };
        Some(Block {
            heading: self.turn_title(place),
            cards: turn.fixtures.iter().enumerate().filter_map(card).collect(),
            note: String::new(),
        })
    }
}
