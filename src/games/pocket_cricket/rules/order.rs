//! Which name in a line-up bats or bowls next. Names go by their places in it, from 1.

use super::PLAYERS;
use crate::engine::{LineUps, PerTeam};

/// How a side's names are put to its batting and bowling.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    /// Eleven places on a card, with or without names.
    Eleven,
    /// So many people, fewer than eleven, who go round and round.
    InTurn(usize),
}

impl Order {
    pub fn of(line_ups: &LineUps, take_turns: bool) -> PerTeam<Self> {
        PerTeam::from_fn(|team| match line_ups[team].len() {
            people @ 1..PLAYERS if take_turns => Self::InTurn(people),
            _ => Self::Eleven,
        })
    }

    pub fn places(self) -> usize {
        if let Self::InTurn(people) = self { people } else { PLAYERS }
    }

    /// Who comes in after `last_in`, to join whoever is at the `other_end`. A side of one is at both ends.
    pub fn next_in(self, last_in: usize, other_end: usize) -> usize {
        let after = |place: usize| place % self.places() + 1;
        if after(last_in) == other_end { after(other_end) } else { after(last_in) }
    }
}
