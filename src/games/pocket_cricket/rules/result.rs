//! Totals and the result, always derived from the innings as they stand.

use serde::Serialize;

use super::{Innings, Match, Order, Scorecard};
use crate::engine::{LineUps, Outcome, PerTeam, Rules, Team};

impl Match {
    /// Each innings begun or, after stumps, each side's first.
    pub fn innings_that_count(&self) -> &[Innings] {
        self.innings.get(..2).filter(|_| self.stumps).unwrap_or(&self.innings)
    }

    pub fn totals(&self) -> PerTeam<i32> {
        PerTeam::from_fn(|team| {
            self.innings_that_count().iter().filter(|innings| innings.team == team).map(|innings| innings.runs).sum()
        })
    }

    pub fn innings_over(&self) -> usize {
        self.innings.len() - usize::from(self.innings_in_play().is_some())
    }

    pub fn bats_last(&self) -> Team {
        self.first.other()
    }

    /// Whether the match has stopped, by house rule, because the team that bats last is ahead for good.
    pub fn target_passed(&self) -> bool {
        self.conditions.stop_at_target
            && self.ball_under_way().is_none()
            && self.innings_over() + 1 >= self.conditions.innings
            && self.totals().lead_of(self.bats_last()) > 0
    }

    /// Whether the team that bats last is already ahead, with only its second innings left to play.
    pub fn is_won_by_an_innings(&self) -> bool {
        let only_the_last_is_left = self.innings.len() > 1 && self.innings.len() + 1 == self.conditions.innings;
        only_the_last_is_left && self.innings_in_play().is_none() && self.totals().lead_of(self.bats_last()) > 0
    }

    /// The outcome, once no review could be about to change it.
    pub fn settled_outcome(&self) -> Option<Outcome> {
        self.outcome().filter(|_| self.open_review().is_none())
    }

    pub(super) fn outcome_of_play(&self) -> Option<Outcome> {
        let finished = self.innings_over() == self.conditions.innings
            || self.stumps
            || self.target_passed()
            || (self.innings_win && self.is_won_by_an_innings());
        finished.then(|| match self.totals().leader() {
            _ if self.conditions.solo() => Outcome::Completed,
            Some(team) => Outcome::Won(team),
            None => Outcome::Tied,
        })
    }

    pub fn summary(&self, line_ups: &LineUps, take_turns: bool) -> Summary {
        let outcome = self.outcome();
        let innings = self.innings.iter().map(|innings| InningsSummary {
            team: innings.team.word(),
            runs: innings.runs,
            wickets: innings.wickets,
            balls: innings.counted,
            extras: innings.extras,
        });
        let winner = match outcome {
            Some(Outcome::Won(team)) => Some(team.word()),
            Some(Outcome::Tied) => Some("tie"),
            _ => None,
        };
        let orders = Order::of(line_ups, take_turns);
        let scorecard = (0..self.innings.len()).map(|index| self.scorecard(index, orders)).collect();
        Summary { innings: innings.collect(), finished: outcome.is_some(), winner, scorecard }
    }
}

#[derive(Serialize)]
pub struct Summary {
    innings: Vec<InningsSummary>,
    finished: bool,
    winner: Option<&'static str>,
    scorecard: Vec<Scorecard>,
}

#[derive(Serialize)]
struct InningsSummary {
    team: &'static str,
    runs: i32,
    wickets: i32,
    balls: i32,
    extras: i32,
}
