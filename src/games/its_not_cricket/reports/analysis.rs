//! Where each team's runs came from, and what came of its choices.

use crate::engine::{PerTeam, Team};
use crate::games::its_not_cricket::rules::{AwardKind, Delivery, Ending, Match, Rowler, Spin, Willow};
use crate::report::choices::{Choice, Tally, tally};
use crate::report::decided::{ROLLED, Source};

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

fn faced(state: &Match, team: Team) -> Vec<&Delivery> {
    state.legs.iter().filter(|leg| leg.team == team).flat_map(|leg| &leg.deliveries).collect()
}

/// How a delivery ended on the dice, whatever a challenge made of it.
fn as_rolled(delivery: &Delivery) -> Ending {
    delivery.challenge.as_ref().map_or(delivery.ending, |challenge| challenge.disputed)
}

pub fn sources(state: &Match) -> Vec<Source> {
    let source = |name, phrase, of: fn(&Delivery) -> i32, award: Option<AwardKind>| {
        let awards = |team| state.awards.iter().filter(move |own| own.team == team && Some(own.kind) == award);
        let runs = |team| faced(state, team).into_iter().map(of).chain(awards(team).map(|own| own.runs)).sum();
        Source { name, phrase, runs: PerTeam::from_fn(runs) }
    };
    let cancelled =
        |each: &Delivery| each.score() - as_rolled(each).runs() * each.multiplier - as_rolled(each).extras();
    let bonuses = |team| state.legs.iter().filter(|leg| leg.team == team).map(|leg| leg.bonus()).sum();
    vec![
        source(ROLLED, "the dice", |each| as_rolled(each).runs(), None),
        source("Added by BRV", "BRV", |each| as_rolled(each).runs() * (each.multiplier - 1), None),
        source("Extras", "extras", |each| as_rolled(each).extras(), None),
        source("Challenges", "challenges", cancelled, Some(AwardKind::Penalty)),
        source("Shout Outs", "Shout Outs", |_| 0, Some(AwardKind::ShoutOut)),
        Source { name: "Fling for Fifty", phrase: "Fling for Fifty", runs: PerTeam::from_fn(bonuses) },
        source("Adjustments", "the umpire’s adjustments", |_| 0, Some(AwardKind::Adjustment)),
    ]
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
