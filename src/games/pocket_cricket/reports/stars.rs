//! The best of the whole match, and how each kind of stroke paid.

use std::cmp::Reverse;

use super::Reporter;
use super::innings_sheet::{overs, runs_off};
use crate::engine::Team;
use crate::games::pocket_cricket::rules::{Ball, Die};
use crate::report::Icon;
use crate::report::form::DieFigures;
use crate::report::scoreboard::Star;
use crate::report::tone::Tone;
use crate::report::words::{capitalised, count};

/// The yellow die's figures and the blue's, for both teams together.
pub fn stroke_figures(reporter: &Reporter) -> Vec<DieFigures> {
    let figures = |die: Die| {
        let balls = reporter.state.innings.iter().flat_map(|innings| innings.ended_balls());
        let own = balls.filter(|ball| ball.stroke == Some(die));
        DieFigures::of(&capitalised(die.colour()), own.map(|ball| (ball.runs(), ball.wicket().is_some())))
    };
    [Die::Yellow, Die::Blue].map(figures).into()
}

pub fn stars(reporter: &Reporter) -> Vec<Star> {
    let mut stands = Vec::new();
    let mut by_over = Vec::new();
    for innings in &reporter.state.innings {
        let numbered = |(balls, number): (&[Ball], usize)| (innings.team, number, runs_off(balls));
        stands.extend(innings.balls.split_inclusive(|ball| ball.wicket().is_some()).zip(1..).map(numbered));
        by_over.extend(overs(innings).into_iter().zip(1..).map(numbered));
    }
    let best = |among: Vec<(Team, usize, i32)>, title, (icon, tone), noun: &str| {
        let (team, number, runs) = among.into_iter().min_by_key(|&(.., runs)| Reverse(runs))?;
        let name = count(runs, "run");
        let team = reporter.teams[team].clone();
        (runs > 0).then(|| Star { title, icon, tone, name, team, figures: format!("{noun} {number}") })
    };
    let stand = best(stands, "Best stand", (Icon::Edge, Tone::Yellow), "wicket");
    stand.into_iter().chain(best(by_over, "Best over", (Icon::Six, Tone::Blue), "over")).collect()
}
