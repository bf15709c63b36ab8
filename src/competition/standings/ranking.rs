//! Puts the rows of a table in order: by points, and then by whatever splits those that are level.

use std::cmp::{Ordering, Reverse};
use std::collections::HashMap;

use tiny_sort::stable;

use super::table::{Basis, Row, tally};
use crate::competition::result::{Fixture, Score};
use crate::competition::setup::plan::{Plan, TieBreak};
use crate::competition::setup::team::TeamId;

/// One thing that a table goes by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Criterion {
    Points,
    TieBreak(TieBreak),
    Played,
}

/// A total, which in a table of averages may be shared among so many `matches`.
#[derive(Clone, Copy, Debug)]
pub struct Figure {
    pub total: i32,
    pub matches: Option<i32>,
}

impl Ord for Figure {
    /// Multiplying across compares two averages exactly. With no match, an average is nought.
    fn cmp(&self, other: &Self) -> Ordering {
        let across = |one: &Self, by: &Self| {
            i64::from(one.total * one.matches.map_or(1, i32::signum)) * i64::from(by.matches.unwrap_or(1).max(1))
        };
        across(self, other).cmp(&across(other, self))
    }
}

impl PartialOrd for Figure {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Figure {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Figure {}

impl Basis {
    /// What splits teams that are level on points, in order.
    pub fn tie_breaks(self, plan: &Plan) -> Vec<Criterion> {
        match self {
            Self::FirstAverages => vec![Criterion::TieBreak(TieBreak::Difference), Criterion::Played],
            Self::Points | Self::Averages => plan.tie_breaks.iter().copied().map(Criterion::TieBreak).collect(),
        }
    }

    /// In a table of averages, a place needs one match for every so many that the keenest team has played.
    pub fn matches_for_a_place(self, plan: &Plan) -> Option<i32> {
        match self {
            Self::Points => None,
            Self::Averages if !plan.is_club() => Some(2),
            Self::Averages | Self::FirstAverages => Some(3),
        }
    }
}

/// Orders `rows`, and gives each its place. Those that have played too little have none, and follow the others.
pub(super) fn rank(rows: &mut [Row], results: &[(Fixture, Score)], plan: &Plan, basis: Basis) {
    let keenest = rows.iter().map(|row| row.played).max().unwrap_or(0);
    let has_place =
        |row: &Row| basis.matches_for_a_place(plan).is_none_or(|share| row.played > 0 && share * row.played >= keenest);
    stable::sort_by_key(rows, |row| !has_place(row));
    let (placed, unplaced) = rows.split_at_mut(rows.partition_point(has_place));
    let ranking = Ranking { results, plan, basis };
    for rows in [&mut *placed, &mut *unplaced] {
        ranking.order(rows, 1, Criterion::Points, &basis.tie_breaks(plan));
    }
    unplaced.iter_mut().for_each(|row| (row.place, row.above_next_on) = (None, None));
}

struct Ranking<'a> {
    results: &'a [(Fixture, Score)],
    plan: &'a Plan,
    basis: Basis,
}

impl Ranking<'_> {
    /// Orders `rows`, which begin at `place`, `by` one criterion. The `later` ones split those still level.
    fn order(&self, rows: &mut [Row], place: usize, by: Criterion, later: &[Criterion]) {
        let mut ranked: Vec<(Figure, Row)> = self.figures(rows, by).into_iter().zip(rows.iter().copied()).collect();
        stable::sort_by_key(&mut ranked, |&(figure, row)| (Reverse(figure), row.seed));
        rows.iter_mut().zip(&ranked).for_each(|(row, &(_, sorted))| *row = sorted);
        let mut start = 0;
        for level in ranked.chunk_by(|one, other| one.0 == other.0) {
            let end = start + level.len();
            match later.split_first() {
                Some((&next, later)) if level.len() > 1 => {
                    self.order(&mut rows[start..end], place + start, next, later)
                }
                _ => rows[start..end].iter_mut().for_each(|row| row.place = Some(place + start)),
            }
            let below = ranked.get(end).filter(|_| by != Criterion::Points);
            rows[end - 1].above_next_on = below.map(|&(below, _)| (by, [level[0].0, below]));
            start = end;
        }
    }

    fn figures(&self, rows: &[Row], by: Criterion) -> Vec<Figure> {
        let totals = |rows: &[Row], total: fn(&Row) -> i32| {
            rows.iter().map(|row| Figure { total: total(row), matches: None }).collect()
        };
        let by_the_basis = |total: fn(&Row) -> i32| {
            let matches = |row: &Row| (self.basis != Basis::Points).then_some(row.played);
            rows.iter().map(|row| Figure { total: total(row), matches: matches(row) }).collect()
        };
        match by {
            Criterion::Points => by_the_basis(|row| row.points),
            Criterion::Played => totals(rows, |row| row.played),
            Criterion::TieBreak(TieBreak::Wins) => totals(rows, |row| row.won),
            Criterion::TieBreak(TieBreak::Difference) => by_the_basis(Row::difference),
            Criterion::TieBreak(TieBreak::Runs) => by_the_basis(|row| row.runs_for),
            Criterion::TieBreak(TieBreak::HeadToHead) => {
                let level: Vec<TeamId> = rows.iter().map(|row| row.team).collect();
                match self.have_met_equally_often(&level) {
                    true => totals(&tally(&level, self.results, self.plan.points), |row| row.points),
                    false => totals(rows, |_| 0),
                }
            }
        }
    }

    /// Otherwise one team had more chances of points among them than another.
    fn have_met_equally_often(&self, teams: &[TeamId]) -> bool {
        let mut meetings: HashMap<[TeamId; 2], usize> = HashMap::new();
        for (Fixture { home, away, .. }, score) in self.results {
            if score.outcome.is_some() && teams.contains(home) && teams.contains(away) {
                *meetings.entry([*home.min(away), *home.max(away)]).or_default() += 1;
            }
        }
        let pairs = teams.len() * teams.len().saturating_sub(1) / 2;
        meetings.len() == pairs && meetings.values().min() == meetings.values().max()
    }
}
