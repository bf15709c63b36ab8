//! Where fixtures stand in the order of play, as far as the log has settled that.

use serde::{Deserialize, Serialize};

use super::limits::{MOST_MEMBERS, MOST_RESULTS};
use super::result::Fixture;

/// A fixture's turn and board, both from 0. In a knock-out or a club, its turn is counted within its round.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placed {
    pub fixture: Fixture,
    pub turn: usize,
    pub board: usize,
}

impl Placed {
    /// Whether a real order of play could have it. A file may hold anything.
    pub fn is_in_range(&self) -> bool {
        self.turn < MOST_RESULTS && self.board < MOST_MEMBERS
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Placings {
    /// The league's turns, if a change of plan has had them dealt again.
    pub dealt: Option<Vec<Placed>>,
    /// The first of those turns that was still to be played.
    pub dealt_from: usize,
    /// The fixtures that may not move, oldest first.
    pub fixed: Vec<(Placed, Claim)>,
}

/// Why a fixture may not move. Where two phones have put two in one place, the stronger claim keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    MayBeUnderWay,
    HasResult,
}
