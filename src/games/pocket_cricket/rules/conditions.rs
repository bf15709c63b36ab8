//! The three formats and their house rules.

use crate::engine::{HouseRule, HouseRules};

/// How often each team may fail in a review in an innings.
pub const FAILURES_ALLOWED: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Conditions {
    /// Both teams' innings together.
    pub innings: usize,
    pub reviews: bool,
    pub overs: Option<i32>,
    pub stop_at_target: bool,
}

pub const STANDARD: Conditions = Conditions { innings: 2, reviews: false, overs: None, stop_at_target: false };
pub const SOLO: Conditions = Conditions { innings: 1, ..STANDARD };
pub const ASHES: Conditions = Conditions { innings: 4, reviews: true, ..STANDARD };

impl Conditions {
    pub fn solo(&self) -> bool {
        self.innings == 1
    }

    /// The house rules, with these conditions as their defaults.
    pub fn house_rules(&self) -> Vec<HouseRule> {
        vec![
            HouseRule::number("overs", "Overs an innings", 1, 200, self.overs),
            HouseRule::switch(
                "stop_at_target",
                "Stop as soon as the target is passed",
                "The last innings is played out",
                self.stop_at_target,
            )
            .only_if(!self.solo()),
        ]
    }

    /// These conditions, as `house` varies them.
    pub fn varied_by(self, house: &HouseRules) -> Self {
        let stop_at_target = !self.solo() && house.switch("stop_at_target", self.stop_at_target);
        Self { overs: house.number("overs"), stop_at_target, ..self }
    }
}
