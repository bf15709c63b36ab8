//! The Rules page: its drawings, and which part of it a match has reached.

use super::reports;
use super::rules::Chain;
use crate::engine::Rules;
use crate::games::MatchState;
use crate::games::guide::{Diagram, Guide, Happening, Section, Topic};
use crate::report::Icon;

pub const GUIDE: Guide = Guide {
    table: Diagram {
        title: "The table",
        svg: include_str!("table.svg"),
        description: "The Willows have three wooden dice, and the Rowlers six. The wicket has a Willow at each end and \
            the spinner between them. The other Willows wait in the pavilion, at the striker’s end.",
        above: &["Willows’ dice", "Rowlers’ dice"],
        beneath: &["Pavilion", "Striker", "Spinner", "Non-\u{2060}striker"],
        note: "Quick INC has no non-striker or spinner.",
    },
    delivery: Diagram {
        title: "One delivery",
        svg: include_str!("delivery.svg"),
        description: "One dice leads to another, and that to the score.",
        above: &[],
        beneath: &["Grinner dice shows Run", "Run dice shows\u{A0}4", "Wheeler: 4\u{A0}×\u{A0}5\u{A0}=\u{A0}20"],
        note: "Rowl until a dice shows runs or an out. The 5 is Wheeler’s 3 plus the Grinner’s 2.",
    },
    topics: include!(concat!(env!("OUT_DIR"), "/its_not_cricket.rs")),
    legends: reports::legends,
    happening,
};

fn happening(state: &MatchState) -> Happening {
    let MatchState::ItsNotCricket(state) = state else { return Happening::SettingUp };
    Happening::Section(match state.leg_in_play() {
        _ if state.early_end.is_none() && state.open_challenge().is_some() => "Challenges",
        _ if state.outcome().is_some() => {
            if state.stumps {
                "Stumps"
            } else {
                "Winning"
            }
        }
        _ if state.goes_to_rowl_out() => "The Rowl-Out",
        None if state.legs.is_empty() => return Happening::SettingUp,
        None => "Between legs",
        Some(leg) => match leg.chain {
            Some(Chain::RunPlus { .. }) => "Run+",
            Some(Chain::Extra(_)) => "Extras",
            Some(Chain::Next(_)) => return Happening::Delivery,
            None if leg.now.wicket.needs_willow() => "Willows",
            None if leg.check_ready().is_err() => "Rowlers",
            None => return Happening::Delivery,
        },
    })
}
