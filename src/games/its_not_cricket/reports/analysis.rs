//! Where each team's runs came from, and what came of its choices.

use crate::engine::{PerTeam, Team};
use crate::games::cause::{ADJUSTMENTS, Cause, Without};
use crate::games::its_not_cricket::rules::{AwardKind, Delivery, Ending, Leg, Match, Rowler, Spin, Willow};
use crate::report::choices::{Choice, Tally, tally};
use crate::report::decided::Source;
use crate::report::form::DieFigures;

pub const CAUSES: &[Cause] = &[
    ADJUSTMENTS,
    Cause { phrase: "Shout Outs", without: Without::Entry("shout-out", &[]) },
    Cause { phrase: "challenges", without: Without::Disputes },
    Cause { phrase: "extras", without: Without::Entry("take", &["again", "dot"]) },
    Cause { phrase: "BRV", without: Without::HouseRule("brv") },
];

pub const CHOICES: &[Choice] = &[
    Choice {
        caption: "Each Willow, with runs after BRV",
        columns: &["Willow", "Faced", "Runs (each)", "Out"],
        options: &["Bludger", "Smudger", "Slicer", "Dicer", "Wheeler", "Dealer"],
    },
    Choice {
        caption: "Each Rowler, with the runs that it gave away",
        columns: &["Rowler", "Rowled", "Runs (each)", "Out"],
        options: &["Cruiser", "Grinner", "Teezer"],
    },
    Choice {
        caption: "Offered an extra",
        columns: &["Choice", "Times", "Runs (each)", "Out"],
        options: &["Took it", "Rowled again"],
    },
    Choice {
        caption: "On Run+, with runs in hand",
        columns: &["Choice", "Times", "Runs (each)"],
        options: &["Stopped, and kept", "Risked, and gained", "Risked, and lost"],
    },
    Choice { caption: "", columns: &["Disputes", "Made", "Won (rate)"], options: &["Challenges"] },
];

pub fn faced(state: &Match, team: Team) -> Vec<&Delivery> {
    state.legs.iter().filter(|leg| leg.team == team).flat_map(|leg| &leg.deliveries).collect()
}

/// How a delivery ended on the dice, whatever a challenge made of it.
fn as_rolled(delivery: &Delivery) -> Ending {
    delivery.challenge.as_ref().map_or(delivery.ending, |challenge| challenge.disputed)
}

pub fn sources(state: &Match) -> Vec<Source> {
    let source = |name, in_innings: &dyn Fn(usize, Team) -> i32| {
        let runs = |team| (0..state.innings_that_count()).map(|innings| in_innings(innings, team)).sum();
        Source { name, runs: PerTeam::from_fn(runs) }
    };
    let scored = |name, of: fn(&Leg) -> i32| source(name, &|innings, team| state.leg_of(innings, team).map_or(0, of));
    let awarded = |name, kind| source(name, &|innings, team| state.awarded_as(kind, innings, team));
    vec![
        scored("Rolled", |leg| leg.now.runs),
        scored("Added by BRV", |leg| leg.now.brv_runs - leg.now.runs),
        scored("Extras", |leg| leg.now.extras),
        scored("Fling for Fifty", Leg::bonus),
        awarded("Penalties", AwardKind::Penalty),
        awarded("Shout Outs", AwardKind::ShoutOut),
        awarded("Adjustments", AwardKind::Adjustment),
    ]
}

/// Each Rowler's figures, for both teams together.
pub fn rowler_figures(state: &Match) -> Vec<DieFigures> {
    let figures = |&rowler: &Rowler| {
        let rowled = state.legs.iter().flat_map(|leg| &leg.deliveries).filter(|each| each.rowler == rowler);
        DieFigures::of(rowler.label(), rowled.map(|each| (each.ending.runs(), each.ending.is_out())))
    };
    Rowler::ALL.iter().map(figures).collect()
}

pub fn choices(state: &Match, team: Team) -> Vec<Tally> {
    let batted = faced(state, team);
    let rowled = faced(state, team.other());
    let of = |deliveries: &[&Delivery], runs: fn(&Delivery) -> i32, wanted: &dyn Fn(&Delivery) -> bool| {
        tally(&mut deliveries.iter().filter(|each| wanted(each)).map(|each| (runs(each), each.ending.is_out())))
    };
    let mut tallies = Vec::new();
    for &willow in Willow::ALL {
        let [count, runs, _] = of(&batted, Delivery::brv_runs, &|each| each.striker == willow);
        // On Run+ it may be the non-striker who is out.
        tallies.push([count, runs, of(&batted, |_| 0, &|each| each.dismissed() == Some(willow))[0]]);
    }
    for &rowler in Rowler::ALL {
        tallies.push(of(&rowled, Delivery::brv_runs, &|each| each.rowler == rowler));
    }
    tallies.push(of(&batted, Delivery::score, &|each| matches!(as_rolled(each), Ending::Extra(_))));
    tallies.push(of(&batted, Delivery::score, &|each| each.extra_declined));
    // The first single risks nothing.
    let at_stake = |each: &Delivery| each.run_plus_singles * each.multiplier;
    let mut gains = batted.iter().flat_map(|each| (1..each.run_plus_singles).map(|_| (each.multiplier, false)));
    tallies.push(of(&batted, at_stake, &|each| each.run_plus_singles > 0 && !as_rolled(each).is_out()));
    tallies.push(tally(&mut gains));
    tallies.push(of(&batted, at_stake, &|each| each.run_plus_singles > 0 && as_rolled(each).is_out()));
    let challenges =
        batted.iter().chain(&rowled).filter_map(|each| each.challenge.as_ref()).filter(|each| each.by == team);
    tallies.push(tally(&mut challenges.map(|each| (each.verdict().is_some_and(Spin::upholds).into(), false))));
    tallies
}
