//! What the players on the card are called.

use super::Reporter;
use crate::engine::Team;

pub fn batter(reporter: &Reporter, team: Team, number: usize) -> String {
    reporter.player(team, number - 1).unwrap_or_else(|| format!("Batter {number}"))
}

/// `team` is the one that is bowling.
pub fn bowler(reporter: &Reporter, team: Team, number: usize) -> String {
    reporter.player(team, number - 1).unwrap_or_else(|| format!("Bowler {number}"))
}
