//! For each pair of innings: the run chase, runs per over, and runs by kind of stroke.

use super::Reporter;
use super::innings_sheet::{STROKES, runs_off, with_stroke};
use crate::engine::{Rules, Team};
use crate::games::pocket_cricket::rules::{Ball, Innings};
use crate::report::chart::{Chart, ChartKind, Series};

pub fn charts(reporter: &Reporter) -> Vec<Chart> {
    let mut charts = Vec::new();
    for (round, pair) in reporter.state.innings.chunks(2).enumerate() {
        let series = |of: &dyn Fn(&Innings, &str) -> Series| {
            pair.iter().map(|innings| of(innings, &reporter.teams[innings.team])).collect()
        };
        let by_over = series(&|innings, name| {
            Series::bars(innings.team, name, innings.overs().into_iter().map(runs_off).collect())
        });
        let by_stroke = series(&|innings, name| {
            Series::bars(innings.team, name, STROKES.map(|(die, _)| with_stroke(innings, die, Ball::runs)).into())
        });
        charts.extend([
            chase(reporter, round),
            Chart::new(title(reporter, "Runs per over", round), ChartKind::Bars, "over", by_over),
            Chart {
                labels: STROKES.map(|(_, name)| name).into(),
                ..Chart::new(title(reporter, "Runs by stroke", round), ChartKind::Bars, "stroke", by_stroke)
            },
        ]);
    }
    charts.retain(Chart::has_runs);
    charts
}

/// The running totals in each team's first innings, or in its second, which start from its first.
pub fn chase(reporter: &Reporter, round: usize) -> Chart {
    let state = reporter.state;
    let series = |(turn, team): (usize, Team)| {
        let carried = state.innings.iter().take(2 * round).filter(|each| each.team == team).map(|each| each.runs).sum();
        let events = state.innings.get(2 * round + turn).map(Innings::scoring).unwrap_or_default();
        Series::chase(team, &reporter.teams[team], carried, &events)
    };
    let teams = [state.first, state.first.other()].into_iter().take(state.conditions.innings);
    let name = if state.conditions.solo() { "Runs, ball by ball" } else { "Run chase" };
    let mut series: Vec<Series> = teams.enumerate().map(series).collect();
    // A side that need not bat again has a level line, at what the other failed to reach.
    if let [batted, unneeded] = series.as_mut_slice()
        && round > 0
        && state.innings.len() == 2 * round + 1
        && state.outcome().is_some()
    {
        unneeded.values = unneeded.values.repeat(batted.values.len());
    }
    Chart::new(title(reporter, name, round), ChartKind::Chase, "ball", series)
}

fn title(reporter: &Reporter, name: &str, round: usize) -> String {
    match round {
        _ if reporter.state.conditions.innings <= 2 => name.to_owned(),
        0 => format!("{name}, 1st innings"),
        _ => format!("{name}, 2nd innings"),
    }
}
