//! A challenge to a delivery, and the spins that decide it.

use super::{Ending, Refusal, Spin};
use crate::engine::Team;

pub const PENALTY_RUNS: i32 = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    pub by: Team,
    /// How the delivery ended before it was challenged.
    pub disputed: Ending,
    pub spins: Vec<Spin>,
}

impl Challenge {
    /// The team with something to dispute in `ending`.
    pub fn challenger(ending: Ending, willows: Team) -> Result<Team, Refusal> {
        match ending {
            Ending::DOT => Err(Refusal::DotChallenged),
            Ending::Out { .. } => Ok(willows),
            _ => Ok(willows.other()),
        }
    }

    /// The spin that decided it, once one has.
    pub fn verdict(&self) -> Option<Spin> {
        self.spins.last().copied().filter(|spin| *spin != Spin::Again)
    }
}
