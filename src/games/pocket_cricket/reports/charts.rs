//! For each pair of innings: the run chase, runs per over, and runs by kind of stroke.

use super::Reporter;
use super::innings_sheet::{STROKES, overs, runs_off, with_stroke};
use crate::games::pocket_cricket::rules::{Ball, Innings};
use crate::report::chart::{Chart, ChartKind, Series};

pub fn charts(reporter: &Reporter) -> Vec<Chart> {
    let mut charts = Vec::new();
    for (which, pair) in ["1st", "2nd"].into_iter().zip(reporter.state.innings.chunks(2)) {
        let title = |name: &str| {
            if reporter.state.conditions.innings > 2 { format!("{name}, {which} innings") } else { name.to_owned() }
        };
        let series = |of: &dyn Fn(&Innings, &str) -> Series| {
            pair.iter().map(|innings| of(innings, &reporter.teams[innings.team])).collect()
        };
        let chase = series(&|innings, name| {
            let balls: Vec<_> = innings
                .ended_balls()
                .iter()
                .map(|ball| (ball.runs() + ball.extras(), ball.wicket().is_some()))
                .collect();
            Series::chase(innings.team, name, &balls)
        });
        let by_over = series(&|innings, name| {
            Series::bars(innings.team, name, overs(innings).into_iter().map(runs_off).collect())
        });
        let by_stroke = series(&|innings, name| {
            Series::bars(innings.team, name, STROKES.map(|(die, _)| with_stroke(innings, die, Ball::runs)).into())
        });
        charts.extend([
            Chart::new(title("Run chase"), ChartKind::Chase, "ball", chase),
            Chart::new(title("Runs per over"), ChartKind::Bars, "over", by_over),
            Chart {
                labels: STROKES.map(|(_, name)| name).into(),
                ..Chart::new(title("Runs by stroke"), ChartKind::Bars, "stroke", by_stroke)
            },
        ]);
    }
    charts
}
