//! The four formats and the house rules that vary them.

use super::{Rowler, Willow};
use crate::engine::{HouseRule, HouseRules};

/// In a full leg.
pub const DELIVERIES: usize = 50;

/// Everything that a format and its house rules settle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Conditions {
    pub innings: usize,
    pub leg_seconds: Option<i32>,
    pub two_ends: bool,
    pub lives: i32,
    pub tagging: bool,
    /// Extras and the Run+ die.
    pub extras: bool,
    pub tokens: i32,
    pub cruiser: bool,
    pub nod: bool,
    pub brv: bool,
    pub rowler_limits: bool,
    pub tokens_pass: bool,
    pub last_willow_ends_leg: bool,
    pub run_plus_striker_out: bool,
    pub equal_turns: bool,
    pub aggregate_runs: bool,
}

pub const ROWLY_POLY: Conditions = Conditions {
    innings: 3,
    leg_seconds: None,
    two_ends: true,
    lives: 2,
    tagging: true,
    extras: true,
    tokens: 6,
    cruiser: true,
    nod: false,
    brv: true,
    rowler_limits: true,
    tokens_pass: true,
    last_willow_ends_leg: false,
    run_plus_striker_out: false,
    equal_turns: false,
    aggregate_runs: false,
};

pub const HOLY_MOLY: Conditions = Conditions { innings: 5, nod: true, last_willow_ends_leg: true, ..ROWLY_POLY };

pub const BANG_BANG_CRUMBLE: Conditions =
    Conditions { innings: 1, leg_seconds: Some(15 * 60), tokens: 1, cruiser: false, ..ROWLY_POLY };

pub const QUICK_INC: Conditions = Conditions {
    leg_seconds: Some(3 * 60),
    two_ends: false,
    lives: 1,
    tagging: false,
    extras: false,
    tokens: 0,
    ..BANG_BANG_CRUMBLE
};

impl Conditions {
    pub fn rowlers(&self) -> &'static [Rowler] {
        if self.cruiser { Rowler::ALL } else { &[Rowler::Grinner, Rowler::Teezer] }
    }

    /// Whether total runs decide the match, and not innings won.
    pub fn decided_by_runs(&self) -> bool {
        self.aggregate_runs || self.innings == 1
    }

    /// What each run of `willow` off `rowler` scores: the Bonus Run Value.
    pub fn multiplier(&self, willow: Willow, rowler: Rowler) -> i32 {
        if self.brv { rowler.value() + willow.value() } else { 1 }
    }

    /// The house rules, with these conditions as their defaults.
    pub fn house_rules(&self) -> Vec<HouseRule> {
        let switch = HouseRule::switch;
        vec![
            HouseRule::number("innings", "Innings", 1, 9, Some(self.innings as i32)),
            HouseRule::number("leg_seconds", "Seconds a leg", 30, 3600, self.leg_seconds)
                .only_if(self.leg_seconds.is_some()),
            switch("brv", "Runs are multiplied by BRV", "No BRV", self.brv),
            switch(
                "rowler_limits",
                "Rowlers’ cap of 20 and minimum of 5",
                "No cap or minimum for Rowlers",
                self.rowler_limits,
            ),
            switch("tagging", "Tagging", "No tagging", self.tagging),
            switch("tokens_pass", "A used token passes to the other team", "A used token is gone", self.tokens_pass)
                .only_if(self.tokens > 0),
            switch(
                "last_willow_ends_leg",
                "The Cruiser ends a last Wheeler or Dealer’s leg",
                "A last Willow always plays on",
                self.last_willow_ends_leg,
            )
            .only_if(self.cruiser),
            switch(
                "run_plus_striker_out",
                "On Run+ it is always the striker who is out",
                "On Run+ whoever rowled is out",
                self.run_plus_striker_out,
            )
            .only_if(self.extras),
            switch(
                "equal_turns",
                "Equal turns in sudden death",
                "The first ROWLED wins sudden death",
                self.equal_turns,
            ),
            switch(
                "aggregate_runs",
                "Most runs in all wins the match",
                "Most innings wins the match",
                self.aggregate_runs,
            ),
        ]
    }

    /// These conditions, as `house` varies them.
    pub fn varied_by(self, house: &HouseRules) -> Self {
        Self {
            innings: house.number("innings").map_or(self.innings, |innings| innings as usize),
            leg_seconds: self.leg_seconds.map(|seconds| house.number("leg_seconds").unwrap_or(seconds)),
            brv: house.switch("brv", self.brv),
            rowler_limits: house.switch("rowler_limits", self.rowler_limits),
            tagging: house.switch("tagging", self.tagging),
            tokens_pass: house.switch("tokens_pass", self.tokens_pass),
            last_willow_ends_leg: house.switch("last_willow_ends_leg", self.last_willow_ends_leg),
            run_plus_striker_out: house.switch("run_plus_striker_out", self.run_plus_striker_out),
            equal_turns: house.switch("equal_turns", self.equal_turns),
            aggregate_runs: house.switch("aggregate_runs", self.aggregate_runs),
            ..self
        }
    }
}
