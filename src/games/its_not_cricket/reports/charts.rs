//! For each innings: the run chase, runs per round and each Willow's share.

use super::Reporter;
use crate::games::its_not_cricket::rules::{Delivery, Leg, ROUND, Willow};
use crate::report::chart::{Chart, ChartKind, Series};

fn score(delivery: &Delivery) -> i32 {
    delivery.brv_runs() + delivery.ending.extras()
}

pub fn charts(reporter: &Reporter) -> Vec<Chart> {
    let mut charts = Vec::new();
    for (innings, legs) in
        reporter.state.legs.chunks(2).enumerate().filter(|(_, legs)| legs.iter().any(|leg| !leg.deliveries.is_empty()))
    {
        let title = |name: &str| {
            if reporter.state.conditions.innings > 1 {
                format!("{name}, innings {}", innings + 1)
            } else {
                name.to_owned()
            }
        };
        let series =
            |of: &dyn Fn(&Leg, &str) -> Series| legs.iter().map(|leg| of(leg, &reporter.teams[leg.team])).collect();
        let chase = series(&|leg, name| {
            Series::chase(
                leg.team,
                name,
                &leg.deliveries.iter().map(|each| (score(each), each.ending.is_out())).collect::<Vec<_>>(),
            )
        });
        let rounds = series(&|leg, name| {
            Series::bars(
                leg.team,
                name,
                leg.deliveries.chunks(ROUND).map(|round| round.iter().map(score).sum()).collect(),
            )
        });
        let shares = series(&|leg, name| {
            let share = |&willow: &Willow| {
                leg.deliveries.iter().filter(|each| each.striker == willow).map(Delivery::brv_runs).sum()
            };
            Series::bars(leg.team, name, Willow::ALL.iter().map(share).collect())
        });
        let labels = Willow::ALL.iter().map(|willow| willow.label()).collect();
        charts.extend([
            Chart::new(title("Run chase"), ChartKind::Chase, "delivery", chase),
            Chart::new(title("Runs per round"), ChartKind::Bars, "round", rounds),
            Chart {
                labels, ..Chart::new(title("Each Willow’s share of BRV runs"), ChartKind::Bars, "Willow", shares)
            },
        ]);
    }
    charts
}
