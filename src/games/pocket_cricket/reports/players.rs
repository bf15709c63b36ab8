//! Who is batting and bowling, and what they are called. Each goes by their place in the line-up, from 1.

use super::Reporter;
use crate::engine::{PerTeam, Team};
use crate::games::pocket_cricket::rules::{Order, Scorecard};

pub fn orders(reporter: &Reporter) -> PerTeam<Order> {
    Order::of(reporter.line_ups, reporter.take_turns)
}

/// That of the innings at `index`.
pub fn scorecard(reporter: &Reporter, index: usize) -> Scorecard {
    reporter.state.scorecard(index, orders(reporter))
}

/// Who faces the ball under way, or else the next.
pub fn facing(reporter: &Reporter) -> usize {
    scorecard(reporter, reporter.state.innings_over()).striker().place()
}

/// Who bowls the ball under way, or else the next.
pub fn bowling(reporter: &Reporter) -> usize {
    let (innings, over) = reporter.state.next_over();
    reporter.state.bowler(innings, over, orders(reporter))
}

pub fn batter(reporter: &Reporter, team: Team, place: usize) -> String {
    reporter.player(team, place - 1).unwrap_or_else(|| format!("Batter {place}"))
}

/// `team` is the one that is bowling.
pub fn bowler(reporter: &Reporter, team: Team, place: usize) -> String {
    reporter.player(team, place - 1).unwrap_or_else(|| format!("Bowler {place}"))
}
