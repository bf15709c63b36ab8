//! Where each team's runs came from, and what came of its choices.

use crate::engine::{PerTeam, Team};
use crate::games::pocket_cricket::rules::{Die, Innings, Match};
use crate::report::choices::{Choice, Tally, tally};
use crate::report::decided::{Source, Sources};
use crate::report::form::DieFigures;
use crate::report::words::capitalised;

pub const CHOICES: &[Choice] = &[
    Choice {
        caption: "Yellow against blue",
        columns: &["Die", "Balls", "Runs (each)", "Out"],
        options: &["Yellow", "Blue"],
    },
    Choice { caption: "", columns: &["Disputes", "Made", "Won (rate)"], options: &["Reviews"] },
];

pub fn with_die(innings: &[Innings], team: Team, die: Die) -> Tally {
    let balls = innings.iter().filter(|innings| innings.team == team).flat_map(Innings::ended_balls);
    tally(&mut balls.filter(|ball| ball.stroke == Some(die)).map(|ball| (ball.runs(), ball.wicket().is_some())))
}

pub fn sources(state: &Match) -> Sources {
    let off = |die| PerTeam::from_fn(|team| with_die(state.innings_that_count(), team, die)[1]);
    let sum = |of: fn(&Innings) -> i32| {
        PerTeam::from_fn(|team| state.innings_that_count().iter().filter(|innings| innings.team == team).map(of).sum())
    };
    let adjustments = sum(|innings| innings.adjustments.iter().map(|each| each.runs).sum());
    let source = |name, phrase, runs| Source { name, phrase, by_contest: vec![runs] };
    let all = vec![
        source("Yellow die", "the yellow die", off(Die::Yellow)),
        source("Blue die", "the blue die", off(Die::Blue)),
        source("Extras", "extras", sum(|innings| innings.extras)),
        source("Adjustments", "the umpire’s adjustments", adjustments),
    ];
    Sources { all, contests_unplayed: 0 }
}

/// The yellow die's figures and the blue's, for both teams together.
pub fn stroke_figures(state: &Match) -> Vec<DieFigures> {
    let figures = |die: Die| {
        let own = state.innings.iter().flat_map(Innings::ended_balls).filter(|ball| ball.stroke == Some(die));
        DieFigures::of(&capitalised(die.colour()), own.map(|ball| (ball.runs(), ball.wicket().is_some())))
    };
    [Die::Yellow, Die::Blue].map(figures).into()
}

pub fn choices(state: &Match, team: Team) -> Vec<Tally> {
    let mut reviews = state.innings.iter().flat_map(|innings| {
        let own =
            innings.balls.iter().filter_map(|ball| ball.review).filter(move |review| innings.reviewer(review) == team);
        own.map(|review| (review.succeeded().into(), false))
    });
    vec![with_die(&state.innings, team, Die::Yellow), with_die(&state.innings, team, Die::Blue), tally(&mut reviews)]
}
