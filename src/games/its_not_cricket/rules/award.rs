//! Runs that come from the umpire, and not from the dice.

use crate::engine::Team;

pub const SHOUT_OUT_RUNS: i32 = -50;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AwardKind {
    Penalty,
    ShoutOut,
    Adjustment,
}

/// Runs given to a team, or taken from it, apart from the dice.
#[derive(Clone, Debug, PartialEq)]
pub struct Award {
    pub innings: usize,
    /// How many deliveries the team had faced in that innings.
    pub after: usize,
    pub team: Team,
    pub kind: AwardKind,
    pub runs: i32,
}
