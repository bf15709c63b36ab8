//! How each Willow and Rowler did over the whole match.

use std::cmp::Reverse;

use super::{Reporter, faces};
use crate::engine::Team;
use crate::games::its_not_cricket::rules::{Delivery, Rowler, Willow};
use crate::report::form::DieFigures;
use crate::report::scoreboard::Star;
use crate::report::tone::Tone;

/// Each Rowler's figures, for both teams together.
pub fn rowler_figures(reporter: &Reporter) -> Vec<DieFigures> {
    let figures = |&rowler: &Rowler| {
        let own = reporter.state.legs.iter().flat_map(|leg| &leg.deliveries).filter(|each| each.rowler == rowler);
        DieFigures::of(rowler.label(), own.map(|each| (each.ending.runs(), each.ending.is_out())))
    };
    Rowler::ALL.iter().map(figures).collect()
}

pub fn stars(reporter: &Reporter) -> Vec<Star> {
    best_willow(reporter).into_iter().chain(best_rowler(reporter)).collect()
}

/// The deliveries that `team` faced and that are `wanted`.
fn faced<'a>(reporter: &Reporter<'a>, team: Team, wanted: &dyn Fn(&Delivery) -> bool) -> Vec<&'a Delivery> {
    let legs = reporter.state.legs.iter().filter(|leg| leg.team == team);
    legs.flat_map(|leg| &leg.deliveries).filter(|each| wanted(each)).collect()
}

fn brv_runs(deliveries: &[&Delivery]) -> i32 {
    deliveries.iter().map(|each| each.brv_runs()).sum()
}

/// The most BRV runs, and then the fewest deliveries.
fn best_willow(reporter: &Reporter) -> Option<Star> {
    let candidates = Team::ALL.iter().flat_map(|&team| {
        Willow::ALL.iter().map(move |&willow| {
            let own = faced(reporter, team, &|each| each.striker == willow);
            (team, willow, brv_runs(&own), own.len())
        })
    });
    let (team, willow, runs, faced) = candidates.min_by_key(|&(_, _, runs, faced)| (Reverse(runs), faced))?;
    (runs > 0).then(|| Star {
        title: "Best Willow",
        icon: faces::willow(willow),
        tone: Tone::Wood,
        name: willow.label().to_owned(),
        team: reporter.teams[team].clone(),
        figures: format!("{runs} from {faced}"),
    })
}

/// The most dismissals, and then the fewest BRV runs a delivery.
fn best_rowler(reporter: &Reporter) -> Option<Star> {
    let candidates = Team::ALL.iter().flat_map(|&team| {
        Rowler::ALL.iter().filter_map(move |&rowler| {
            let own = faced(reporter, team.other(), &|each| each.rowler == rowler);
            let out = own.iter().filter(|each| each.ending.is_out()).count();
            let cost = (1000 * i64::from(brv_runs(&own))).checked_div(own.len() as i64)?;
            Some((team, rowler, out, cost, brv_runs(&own)))
        })
    });
    let (team, rowler, out, _, runs) = candidates.min_by_key(|&(_, _, out, cost, _)| (Reverse(out), cost))?;
    let die = faces::rowler_die(rowler);
    Some(Star {
        title: "Best Rowler",
        icon: die.shape,
        tone: die.tone,
        name: rowler.label().to_owned(),
        team: reporter.teams[team].clone(),
        figures: format!("{out} out for {runs}"),
    })
}
