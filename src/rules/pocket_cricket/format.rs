//! The three formats and their house rules.

use super::Match;
use crate::rules::{Format, Game, GameInfo, HouseRule, HouseRules, Person, Team};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Conditions {
    /// Both teams' innings together.
    pub innings: usize,
    pub reviews: bool,
    pub overs: Option<i32>,
    pub stop_at_target: bool,
}

const STANDARD: Conditions = Conditions { innings: 2, reviews: false, overs: None, stop_at_target: false };
const SOLO: Conditions = Conditions { innings: 1, ..STANDARD };
const ASHES: Conditions = Conditions { innings: 4, reviews: true, ..STANDARD };

pub static GAME: GameInfo = GameInfo {
    id: "pocket-cricket",
    name: "Pocket Cricket",
    formats: &[
        Format {
            id: "standard",
            name: "Standard",
            blurb: "An innings each, for two players or two pairs.",
            solo: false,
            house_rules: || STANDARD.house_rules(),
            start: |house, first| STANDARD.start(house, first),
        },
        Format {
            id: "solo",
            name: "Solo",
            blurb: "One innings on your own, against your best score.",
            solo: true,
            house_rules: || SOLO.house_rules(),
            start: |house, _| SOLO.start(house, Team::Home),
        },
        Format {
            id: "ashes",
            name: "The Ashes",
            blurb: "Two innings each, with batting and bowling reviews.",
            solo: false,
            house_rules: || ASHES.house_rules(),
            start: |house, first| ASHES.start(house, first),
        },
    ],
    people: &[
        Person { key: "home_player", label: "Home player", team: Some(Team::Home) },
        Person { key: "away_player", label: "Away player", team: Some(Team::Away) },
        Person { key: "home_partner", label: "Home partner", team: Some(Team::Home) },
        Person { key: "away_partner", label: "Away partner", team: Some(Team::Away) },
        Person { key: "umpire", label: "Umpire", team: None },
    ],
    leg_word: "innings",
    delivery_word: "ball",
    dispute_word: "review",
    first_question: "Who bats first?",
    first_advice: "Each side rolls the black die, and the higher roll bats first. Or toss for it.",
    end_leg: "end-innings",
};

impl Conditions {
    pub fn solo(&self) -> bool {
        self.innings == 1
    }

    fn house_rules(&self) -> Vec<HouseRule> {
        vec![
            HouseRule::number("overs", "Overs an innings", 1, 200, self.overs),
            HouseRule::switch("stop_at_target", "Stop as soon as the target is passed", self.stop_at_target)
                .only_if(!self.solo()),
        ]
    }

    fn start(self, house: &HouseRules, first: Team) -> Game {
        let stop_at_target = !self.solo() && house.switch("stop_at_target", self.stop_at_target);
        Game::PocketCricket(Match::new(Self { overs: house.number("overs"), stop_at_target, ..self }, first))
    }
}
