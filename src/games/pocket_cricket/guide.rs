//! The Rules page: its drawings, and which part of it a match has reached.

use super::reports;
use super::rules::Stage;
use crate::engine::Rules;
use crate::games::MatchState;
use crate::games::guide::{Diagram, Guide, Happening, Section, Topic};
use crate::report::Icon;

pub const GUIDE: Guide = Guide {
    table: Diagram {
        title: "The table",
        svg: include_str!("table.svg"),
        description: "The bowling side has the red, green and white dice. The batting side has the yellow, blue and black.",
        above: &["Bowling side", "Batting side"],
        beneath: &["Bowl", "Field", "Umpire", "Safe", "Risky", "Runs"],
        note: "The sides swap dice when ten wickets have fallen.",
    },
    delivery: Diagram {
        title: "One ball",
        svg: include_str!("delivery.svg"),
        description: "The red die leads to the yellow, and that to the black.",
        above: &[],
        beneath: &["Red shows\u{A0}Fast", "Yellow shows\u{A0}Hook", "Black shows\u{A0}2"],
        note: "The bowler rolls red, and the batter picks yellow or blue. Roll on until a face shows runs or a wicket.",
    },
    topics: include!(concat!(env!("OUT_DIR"), "/pocket_cricket.rs")),
    legends: reports::legends,
    happening,
};

fn happening(state: &MatchState) -> Happening {
    let MatchState::PocketCricket(state) = state else { return Happening::SettingUp };
    Happening::Section(match state.ball_under_way().map(|ball| (ball.stage, ball.free_hit)) {
        _ if state.open_review().is_some() => "Reviews, in the Ashes",
        _ if state.outcome().is_some() => {
            if state.stumps {
                "Stumps, in the Ashes"
            } else {
                "Winning"
            }
        }
        Some((Stage::Stroke, true)) => "Red: the bowler",
        Some((Stage::Stroke, false)) => "Yellow or blue: the batter",
        Some((Stage::Field | Stage::ShotAtStumps, _)) => "Green: the fielder",
        Some((Stage::Appeal, _)) => "White: the umpire",
        Some((Stage::Runs, _)) => "Black: the runs",
        _ if state.innings.is_empty() => return Happening::SettingUp,
        _ if state.innings_in_play().is_none() => "Between innings",
        _ => return Happening::Delivery,
    })
}
