//! For each innings: the run chase, runs per round and each Willow's share.

use super::Reporter;
use crate::games::its_not_cricket::rules::{Delivery, Leg, ROUND, Willow};
use crate::report::chart::{Chart, ChartKind, Series};

pub fn charts(reporter: &Reporter) -> Vec<Chart> {
    let state = reporter.state;
    let mut charts = Vec::new();
    for (innings, legs) in state.legs.chunks(2).enumerate() {
        let bars = |name: &str, axis, of: fn(&Leg) -> Vec<i32>| {
            let series = legs.iter().map(|leg| Series::bars(leg.team, &reporter.teams[leg.team], of(leg)));
            Chart::new(title(reporter, name, innings), ChartKind::Bars, axis, series.collect())
        };
        let by_round = if state.conditions.brv { "Runs per round, after BRV" } else { "Runs per round" };
        let labels = Willow::ALL.iter().map(|willow| willow.label()).collect();
        charts.extend([
            chase(reporter, innings),
            bars(by_round, "round", |leg| {
                leg.deliveries.chunks(ROUND).map(|round| round.iter().map(Delivery::score).sum()).collect()
            }),
            Chart { labels, ..bars("Each Willow’s share of BRV runs", "Willow", shares) },
        ]);
    }
    charts.retain(Chart::has_runs);
    charts
}

/// Both teams' running totals. Where total runs decide the match, each starts from its earlier innings.
pub fn chase(reporter: &Reporter, innings: usize) -> Chart {
    let state = reporter.state;
    let earlier = 0..if state.conditions.aggregate_runs { innings } else { 0 };
    let series = [state.first, state.first.other()].map(|team| {
        let carried = earlier.clone().map(|innings| state.totals(innings)[team]).sum();
        Series::chase(team, &reporter.teams[team], carried, &state.scoring(innings, team))
    });
    Chart::new(title(reporter, "Run chase", innings), ChartKind::Chase, "delivery", series.into())
}

fn title(reporter: &Reporter, name: &str, innings: usize) -> String {
    if reporter.state.conditions.innings > 1 { format!("{name}, innings {}", innings + 1) } else { name.to_owned() }
}

fn shares(leg: &Leg) -> Vec<i32> {
    let share =
        |&willow: &Willow| leg.deliveries.iter().filter(|each| each.striker == willow).map(Delivery::brv_runs).sum();
    Willow::ALL.iter().map(share).collect()
}
