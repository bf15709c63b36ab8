//! The table of one group, from its results.

use std::collections::HashMap;

use crate::competition::result::{Fixture, Score, Verdict};
use crate::competition::setup::plan::{Plan, Points, TieBreak};
use crate::competition::setup::team::TeamId;
use crate::competition::state::Adjustment;
use crate::engine::Team;

/// One team's line.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Row {
    pub team: TeamId,
    /// Its place in the list of teams, by which those that nothing splits are listed.
    seed: usize,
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
    pub above_next_on: Option<(TieBreak, [i32; 2])>,
}

/// The rows of a league, or of one of its groups, from the top.
#[derive(Clone, Debug, PartialEq)]
pub struct GroupTable {
    pub rows: Vec<Row>,
    /// The same with nobody's points adjusted.
    pub unadjusted: Vec<Row>,
    /// It goes by points a match, since its teams have not all had as many.
    pub is_by_average: bool,
}

/// What a table goes by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Basis {
    Points,
    Averages,
    AveragesIfUnequal,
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
        let is_by_average = match basis {
            Basis::Points => false,
            Basis::Averages => true,
            Basis::AveragesIfUnequal => {
                tally(teams, results, plan.points).windows(2).any(|pair| pair[0].played != pair[1].played)
            }
        };
        let order = |adjustments: &[Adjustment]| {
            let mut rows = tally(teams, results, plan.points);
            for row in &mut rows {
                row.points +=
                    adjustments.iter().filter(|each| each.team == row.team).map(|each| each.points).sum::<i32>();
            }
            match is_by_average {
                true => rank_by_averages(&mut rows),
                false => Ranking { results, plan }.rank(&mut rows, 1, None, &plan.tie_breaks),
            }
            rows
        };
        Self { rows: order(adjustments), unadjusted: order(&[]), is_by_average }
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
fn tally(teams: &[TeamId], results: &[(Fixture, Score)], worth: Points) -> Vec<Row> {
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

/// By points a match, then run difference a match, then matches played.
fn rank_by_averages(rows: &mut [Row]) {
    let most = rows.iter().map(|row| row.played).max().unwrap_or(0);
    let has_place = |row: &Row| row.played > 0 && 3 * row.played >= most;
    let compare = |one: &Row, other: &Row| {
        // Multiplying across compares the two fractions exactly.
        let across = |own: &Row, by: &Row, figure: fn(&Row) -> i32| {
            i64::from(own.played.signum() * figure(own)) * i64::from(by.played.max(1))
        };
        let average = |figure| across(other, one, figure).cmp(&across(one, other, figure));
        let placed_first = has_place(other).cmp(&has_place(one));
        placed_first.then(average(|row| row.points)).then(average(Row::difference)).then(other.played.cmp(&one.played))
    };
    rows.sort_by(compare);
    for line in 0..rows.len() {
        let above = rows[..line].iter().take_while(|above| compare(above, &rows[line]).is_lt()).count();
        rows[line].place = has_place(&rows[line]).then_some(above + 1);
    }
}

struct Ranking<'a> {
    results: &'a [(Fixture, Score)],
    plan: &'a Plan,
}

impl Ranking<'_> {
    /// Orders `rows`, which begin at `place`, `by` a tie-break or else by points. The `later` ones split those still level.
    fn rank(&self, rows: &mut [Row], place: usize, by: Option<TieBreak>, later: &[TieBreak]) {
        let mut ranked: Vec<(i32, Row)> = self.figures(rows, by).into_iter().zip(rows.iter().copied()).collect();
        ranked.sort_by_key(|&(figure, row)| (std::cmp::Reverse(figure), row.seed));
        rows.iter_mut().zip(&ranked).for_each(|(row, &(_, sorted))| *row = sorted);
        let mut start = 0;
        for level in ranked.chunk_by(|one, other| one.0 == other.0) {
            let end = start + level.len();
            match later.split_first() {
                Some((&next, later)) if level.len() > 1 => {
                    self.rank(&mut rows[start..end], place + start, Some(next), later);
                }
                _ => rows[start..end].iter_mut().for_each(|row| row.place = Some(place + start)),
            }
            rows[end - 1].above_next_on = by.zip(ranked.get(end).map(|&(below, _)| [level[0].0, below]));
            start = end;
        }
    }

    fn figures(&self, rows: &[Row], by: Option<TieBreak>) -> Vec<i32> {
        let each = |rows: &[Row], figure: fn(&Row) -> i32| rows.iter().map(figure).collect();
        match by {
            None => each(rows, |row| row.points),
            Some(TieBreak::Wins) => each(rows, |row| row.won),
            Some(TieBreak::Difference) => each(rows, Row::difference),
            Some(TieBreak::Runs) => each(rows, |row| row.runs_for),
            Some(TieBreak::HeadToHead) => {
                let level: Vec<TeamId> = rows.iter().map(|row| row.team).collect();
                match self.have_met_equally_often(&level) {
                    true => each(&tally(&level, self.results, self.plan.points), |row| row.points),
                    false => vec![0; rows.len()],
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
