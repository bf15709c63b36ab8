//! What a match came to, in a form that is the same for every game.

use serde::{Deserialize, Serialize};

use super::{PerTeam, Team};

/// How a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    Won(Team),
    Tied,
    /// A solo match that has run its course.
    Completed,
    Abandoned,
}

/// A match's outcome and scores as they stand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchResult {
    /// `None` while it is in play, or its last delivery is being disputed.
    pub outcome: Option<Outcome>,
    /// The sum of each team's innings totals.
    pub runs: PerTeam<i32>,
    /// Each leg that is over, or that won the match. One that a concession cut short is not here.
    pub legs: Vec<LegScore>,
}

/// One team's total for one leg, as its sheet gives it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LegScore {
    pub team: Team,
    pub runs: i32,
    /// False if stumps came before the other side had had its reply.
    pub counts: bool,
}
