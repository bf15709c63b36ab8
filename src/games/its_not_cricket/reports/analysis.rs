//! Where each team's runs came from, and what came of its choices.

use crate::engine::{PerTeam, Team};
use crate::games::its_not_cricket::rules::{AwardKind, Delivery, Ending, Leg, Match, Rowler, Spin, Willow};
use crate::report::choices::{Choice, Tally, tally};
use crate::report::decided::{MULTIPLIED, ROLLED, Source, Sources};
use crate::report::form::DieFigures;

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

pub fn sources(state: &Match) -> Sources {
    let begun = state.innings_that_count();
    let innings_a_contest = if state.conditions.decided_by_runs() { begun } else { 1 };
    let source = |name, phrase, of: fn(&Leg) -> i32, award: Option<AwardKind>| {
        let in_innings = |innings, team| {
            let awards = state.awards_to(innings, team).filter(|own| Some(own.kind) == award).map(|own| own.runs);
            state.leg_of(innings, team).map_or(0, of) + awards.sum::<i32>()
        };
        let contest =
            |first| PerTeam::from_fn(|team| (first..first + innings_a_contest).map(|own| in_innings(own, team)).sum());
        Source { name, phrase, by_contest: (0..begun).step_by(innings_a_contest).map(contest).collect() }
    };
    let all = vec![
        source(ROLLED, "the dice", |leg| total(leg, |each| as_rolled(each).runs()), None),
        source(MULTIPLIED, "BRV", |leg| total(leg, |each| as_rolled(each).runs() * (each.multiplier - 1)), None),
        source("Extras", "extras", |leg| total(leg, |each| as_rolled(each).extras()), None),
        source("Challenges", "challenges", |leg| total(leg, changed_by_challenge), Some(AwardKind::Penalty)),
        source("Shout Outs", "Shout Outs", |_| 0, Some(AwardKind::ShoutOut)),
        source("Fling for Fifty", "Fling for Fifty", Leg::bonus, None),
        source("Adjustments", "the umpire’s adjustments", |_| 0, Some(AwardKind::Adjustment)),
    ];
    Sources { all, contests_unplayed: state.conditions.innings.saturating_sub(begun) as i32 }
}

fn total(leg: &Leg, of: fn(&Delivery) -> i32) -> i32 {
    leg.deliveries.iter().map(of).sum()
}

fn changed_by_challenge(delivery: &Delivery) -> i32 {
    delivery.score() - as_rolled(delivery).runs() * delivery.multiplier - as_rolled(delivery).extras()
}

/// Each Rowler's figures, for both teams together.
pub fn rowler_figures(state: &Match) -> Vec<DieFigures> {
    let figures = |&rowler: &Rowler| {
        let own = state.legs.iter().flat_map(|leg| &leg.deliveries).filter(|each| each.rowler == rowler);
        DieFigures::of(rowler.label(), own.map(|each| (each.ending.runs(), each.ending.is_out())))
    };
    Rowler::ALL.iter().map(figures).collect()
}

pub fn choices(state: &Match, team: Team) -> Vec<Tally> {
    let own = faced(state, team);
    let rowled = faced(state, team.other());
    let of = |deliveries: &[&Delivery], runs: fn(&Delivery) -> i32, wanted: &dyn Fn(&Delivery) -> bool| {
        tally(&mut deliveries.iter().filter(|each| wanted(each)).map(|each| (runs(each), each.ending.is_out())))
    };
    let mut tallies = Vec::new();
    for &willow in Willow::ALL {
        let [count, runs, _] = of(&own, Delivery::brv_runs, &|each| each.striker == willow);
        // On Run+ it may be the non-striker who is out.
        tallies.push([count, runs, of(&own, |_| 0, &|each| each.dismissed() == Some(willow))[0]]);
    }
    for &rowler in Rowler::ALL {
        tallies.push(of(&rowled, Delivery::brv_runs, &|each| each.rowler == rowler));
    }
    tallies.push(of(&own, Delivery::score, &|each| matches!(as_rolled(each), Ending::Extra(_))));
    tallies.push(of(&own, Delivery::score, &|each| each.extra_declined));
    // The first single risks nothing.
    let at_stake = |each: &Delivery| each.run_plus_singles * each.multiplier;
    let mut gains = own.iter().flat_map(|each| (1..each.run_plus_singles).map(|_| (each.multiplier, false)));
    tallies.push(of(&own, at_stake, &|each| each.run_plus_singles > 0 && !as_rolled(each).is_out()));
    tallies.push(tally(&mut gains));
    tallies.push(of(&own, at_stake, &|each| each.run_plus_singles > 0 && as_rolled(each).is_out()));
    let challenges =
        own.iter().chain(&rowled).filter_map(|each| each.challenge.as_ref()).filter(|each| each.by == team);
    tallies.push(tally(&mut challenges.map(|each| (each.verdict().is_some_and(Spin::upholds).into(), false))));
    tallies
}
