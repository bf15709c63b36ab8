//! The table of one group, from its results.

use super::ranking::{self, Criterion, Figure};
use crate::competition::result::{Fixture, Score, Verdict};
use crate::competition::setup::plan::{Plan, Points};
use crate::competition::setup::team::TeamId;
use crate::competition::state::Adjustment;
use crate::engine::Team;

/// One team's line.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Row {
    pub team: TeamId,
    /// Its place in the list of teams, by which those that nothing splits are listed.
    pub(super) seed: usize,
    /// From 1. Teams that nothing splits share one. In a table of averages, a team that has played too little has none.
    pub place: Option<usize>,
    pub played: i32,
    pub won: i32,
    pub lost: i32,
    pub tied: i32,
    pub no_result: i32,
    /// With its adjustments.
    pub points: i32,
    pub runs_for: i32,
    pub against: i32,
    /// What puts it above the next row, where they are level on points, with each one's figure.
    pub above_next_on: Option<(Criterion, [Figure; 2])>,
}

/// The rows of a league, or of one of its groups, from the top.
#[derive(Clone, Debug, PartialEq)]
pub struct GroupTable {
    pub rows: Vec<Row>,
    /// The same with nobody's points adjusted.
    pub unadjusted: Vec<Row>,
    pub basis: Basis,
}

/// What a table goes by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Basis {
    Points,
    /// Points a match, since its teams have not all had as many.
    Averages,
    /// The same, with the tie-breaks that release 1.2 had. Only a table that it finished goes by these.
    FirstAverages,
}

impl GroupTable {
    /// The table of `teams`. Only the results between two of them count.
    pub fn of(
        teams: &[TeamId],
        results: &[(Fixture, Score)],
        plan: &Plan,
        adjustments: &[Adjustment],
        basis: Basis,
    ) -> Self {
        let order = |adjustments: &[Adjustment]| {
            let mut rows = tally(teams, results, plan.points);
            for row in &mut rows {
                row.points +=
                    adjustments.iter().filter(|each| each.team == row.team).map(|each| each.points).sum::<i32>();
            }
            ranking::rank(&mut rows, results, plan, basis);
            rows
        };
        let rows = order(adjustments);
        Self { unadjusted: if adjustments.is_empty() { rows.clone() } else { order(&[]) }, rows, basis }
    }

    pub fn is_by_average(&self) -> bool {
        self.basis != Basis::Points
    }
}

impl Row {
    /// Runs for, less runs against.
    pub fn difference(&self) -> i32 {
        self.runs_for.saturating_sub(self.against)
    }

    fn count(&mut self, side: Team, score: Score, worth: Points) {
        let (count, points) = match score.outcome {
            None => return,
            Some(Verdict::Tie) => (&mut self.tied, worth.tie),
            Some(Verdict::NoResult) => (&mut self.no_result, worth.no_result),
            Some(_) if score.winner() == Some(side) => (&mut self.won, worth.win),
            Some(_) => (&mut self.lost, 0),
        };
        *count += 1;
        self.played += 1;
        self.points += points;
        let runs = score.counted_runs().unwrap_or_default();
        self.runs_for = self.runs_for.saturating_add(runs[side]);
        self.against = self.against.saturating_add(runs[side.other()]);
    }
}

/// A row for each of `teams`, in their order, from the results among them.
pub fn tally(teams: &[TeamId], results: &[(Fixture, Score)], worth: Points) -> Vec<Row> {
    let mut rows: Vec<Row> = teams.iter().zip(0..).map(|(&team, seed)| Row { team, seed, ..Row::default() }).collect();
    let row_of = |team: TeamId| teams.iter().position(|&each| each == team);
    for &(fixture, score) in results {
        if let Some((home, away)) = row_of(fixture.home).zip(row_of(fixture.away)) {
            rows[home].count(Team::Home, score, worth);
            rows[away].count(Team::Away, score, worth);
        }
    }
    rows
}
