//! The pad, which shows the faces of just the die to be rolled, and the umpire's other powers.

use super::Telling;
use crate::report::pad::{Key, Pad, Power, Row, Tool};
use crate::report::umpire::{self, for_team, keyed};
use crate::rules::pocket_cricket::{Ball, Die, FAILURES_ALLOWED, Face, GAME, Stage};
use crate::rules::{Rules, Team};

pub fn pad(telling: &Telling) -> Pad {
    let game = telling.game;
    let ball = game.ball_under_way().unwrap_or(Ball::NEW);
    let (batting, bowling) = (game.batting(), game.batting().other());
    let by = |team: Team| if game.conditions.solo() { String::new() } else { format!(" · {}", telling.teams[team]) };
    let (question, rows) = match game.open_review() {
        Some(review) => {
            let mut row = faces(telling, review.needs.die(), "pairs");
            for key in &mut row.keys {
                key.hint = if key.entry == review.needs.word() { "review succeeds" } else { "review fails" }.to_owned();
            }
            let team = game.innings.last().map_or(batting, |innings| innings.reviewer(&review));
            (
                format!(
                    "{} review: roll {} on the {} die",
                    telling.teams[team],
                    review.needs,
                    review.needs.die().colour()
                ),
                vec![row],
            )
        }
        None if game.outcome().is_some() => (String::new(), Vec::new()),
        None => {
            let question = match ball.stage {
                Stage::Stroke => format!("Yellow or blue?{}", by(batting)),
                Stage::Field => format!("Roll the green die{}", by(bowling)),
                Stage::Appeal => "Howzat? Roll the white die".to_owned(),
                Stage::ShotAtStumps => "Shot at the stumps: roll the white die".to_owned(),
                Stage::Runs => format!("Roll the black die{}", by(batting)),
                Stage::Bowl | Stage::Ended(_) => format!("Roll the red die{}", by(bowling)),
            };
            let rows = match ball.dice() {
                [Die::Black] => vec![runs(telling, "line", &[0, 4, 5, 6]), runs(telling, "big", &[1, 2, 3])],
                [die] => vec![faces(telling, *die, "pairs")],
                dice => dice.iter().map(|&die| faces(telling, die, "half")).collect(),
            };
            (question, rows)
        }
    };
    Pad { question, rows, tools: review(telling).into_iter().collect(), time_up: None }
}

fn faces(telling: &Telling, die: Die, shape: &'static str) -> Row {
    let shortcuts = if die == Die::Blue { "asdfgh" } else { "123456" };
    let key = |(index, &face): (usize, &Face)| {
        let (icon, hint) = match face {
            Face::BigHit => ("six", "6 runs"),
            Face::SuperShot | Face::Four => ("four", "4 runs"),
            Face::YellowHowzat | Face::BlueHowzat => ("shout-out", ""),
            Face::CleanBowled => ("rowled", ""),
            Face::Fast => ("fast-ball", ""),
            Face::Spin => ("spin-again", ""),
            Face::OutsideEdge => ("edge", ""),
            Face::ClassicCatch => ("caught", ""),
            Face::ShotAtStumps => ("direct-hit", ""),
            Face::Fielded => ("fielder", ""),
            Face::DroppedCatch => ("fumble", ""),
            Face::Lbw => ("leg-bye", ""),
            Face::CaughtAndBowled => ("keeper", ""),
            Face::RunOut => ("ran-out", ""),
            Face::NotOut => ("upheld", ""),
            _ => (face.word(), ""),
        };
        telling.key(face.word(), face.label(), die.colour()).icon(icon).hint(hint.to_owned()).shortcut(shortcuts, index)
    };
    Row { shape, keys: Face::ALL.iter().filter(|face| face.die() == die).enumerate().map(key).collect() }
}

fn runs(telling: &Telling, shape: &'static str, faces: &[usize]) -> Row {
    let key = |&runs: &usize| {
        let key = telling.key(&format!("runs {runs}"), &runs.to_string(), "black numeral");
        key.hint(if runs == 1 { "run" } else { "runs" }.to_owned()).shortcut("0123456", runs)
    };
    Row { shape, keys: faces.iter().map(key).collect() }
}

/// The review that the rules allow now, if any.
fn review(telling: &Telling) -> Option<Tool> {
    let tool = |question, keys: Vec<Key>| {
        Some(Tool { label: "Review", icon: "challenge", shortcut: 'x', question, keys })
            .filter(|tool| tool.refusal().is_none())
    };
    let name = |(index, face): (usize, &Face)| {
        telling.key(&["review", face.word()].join(" "), face.label(), "white").shortcut("1234", index)
    };
    tool("", vec![telling.key("review", "Review", "plain").icon("challenge")]).or_else(|| {
        tool(
            "Which dismissal do the bowlers name?",
            Face::ALL.iter().filter(|face| face.upholds_appeal()).enumerate().map(name).collect(),
        )
    })
}

pub fn powers(telling: &Telling) -> Vec<Power> {
    let conditions = &telling.game.conditions;
    let mut powers = Vec::new();
    if conditions.reviews {
        let help = "Say how many more a team may fail in this innings.";
        powers.push(for_team("Correct the reviews", help, "reviews", ("Reviews left", 0, FAILURES_ALLOWED)));
    }
    let keys = vec![telling.key(GAME.end_leg, "End this innings now", "plain")];
    powers.push(keyed("End the innings early", "A declaration: its score stands as it is.", keys));
    let may_concede = if conditions.solo() { &[] } else { Team::ALL };
    powers.extend(umpire::powers(
        telling.game,
        &telling.teams,
        "It counts in that team’s latest innings.",
        may_concede,
    ));
    powers
}
