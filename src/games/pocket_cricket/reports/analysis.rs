//! Where each team's runs came from, and what came of its choices.

use crate::engine::{PerTeam, Team};
use crate::games::cause::{ADJUSTMENTS, Cause, Without};
use crate::games::pocket_cricket::rules::{Die, Innings, Match};
use crate::report::choices::{Choice, Tally, tally};
use crate::report::decided::Source;
use crate::report::form::DieFigures;
use crate::report::words::capitalised;

pub const CAUSES: &[Cause] = &[
    ADJUSTMENTS,
    Cause { phrase: "reviews", without: Without::Disputes },
    Cause { phrase: "no balls", without: Without::Entry("no-ball", &["fast"]) },
];

pub const CHOICES: &[Choice] = &[
    Choice {
        caption: "Yellow against blue",
        columns: &["Die", "Balls", "Runs (each)", "Out"],
        options: &["Yellow", "Blue"],
    },
    Choice { caption: "", columns: &["Disputes", "Made", "Won (rate)"], options: &["Reviews"] },
];

fn with_die(innings: &[Innings], team: Team, die: Die) -> Tally {
    let balls = innings.iter().filter(|innings| innings.team == team).flat_map(Innings::ended_balls);
    tally(&mut balls.filter(|ball| ball.stroke == Some(die)).map(|ball| (ball.runs(), ball.wicket().is_some())))
}

pub fn sources(state: &Match) -> Vec<Source> {
    let off = |die| PerTeam::from_fn(|team| with_die(state.innings_that_count(), team, die)[1]);
    let sum = |of: fn(&Innings) -> i32| {
        PerTeam::from_fn(|team| state.innings_that_count().iter().filter(|innings| innings.team == team).map(of).sum())
    };
    let adjustments = sum(|innings| innings.adjustments.iter().map(|each| each.runs).sum());
    vec![
        Source { name: "Yellow die", runs: off(Die::Yellow) },
        Source { name: "Blue die", runs: off(Die::Blue) },
        Source { name: "Extras", runs: sum(|innings| innings.extras) },
        Source { name: "Adjustments", runs: adjustments },
    ]
}

/// The yellow die's figures and the blue's, for both teams together.
pub fn stroke_figures(state: &Match) -> Vec<DieFigures> {
    let figures = |die: Die| {
        let played = state.innings.iter().flat_map(Innings::ended_balls).filter(|ball| ball.stroke == Some(die));
        DieFigures::of(&capitalised(die.colour()), played.map(|ball| (ball.runs(), ball.wicket().is_some())))
    };
    [Die::Yellow, Die::Blue].map(figures).into()
}

pub fn choices(state: &Match, team: Team) -> Vec<Tally> {
    let mut reviews = state.innings.iter().flat_map(|innings| {
        let asked_for =
            innings.balls.iter().filter_map(|ball| ball.review).filter(move |review| innings.reviewer(review) == team);
        asked_for.map(|review| (review.succeeded().into(), false))
    });
    vec![with_die(&state.innings, team, Die::Yellow), with_die(&state.innings, team, Die::Blue), tally(&mut reviews)]
}
