//! The four formats and the house rules that vary them.

use super::{Match, Rowler, Willow};
use crate::rules::{Format, Game, GameInfo, HouseRule, HouseRules, Person, Team};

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

const ROWLY_POLY: Conditions = Conditions {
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

const HOLY_MOLY: Conditions = Conditions { innings: 5, nod: true, last_willow_ends_leg: true, ..ROWLY_POLY };

const BANG_BANG_CRUMBLE: Conditions =
    Conditions { innings: 1, leg_seconds: Some(15 * 60), tokens: 1, cruiser: false, ..ROWLY_POLY };

const QUICK_INC: Conditions = Conditions {
    leg_seconds: Some(3 * 60),
    two_ends: false,
    lives: 1,
    tagging: false,
    extras: false,
    tokens: 0,
    ..BANG_BANG_CRUMBLE
};

pub static GAME: GameInfo = GameInfo {
    id: "its-not-cricket",
    name: "It’s Not Cricket!",
    formats: &[
        Format {
            id: "quick-inc",
            name: "Quick INC",
            blurb: "Three minutes a side. One life each, no extras, no challenges.",
            solo: false,
            house_rules: || QUICK_INC.house_rules(),
            start: |house, first| QUICK_INC.start(house, first),
        },
        Format {
            id: "bang-bang-crumble",
            name: "Bang Bang Crumble",
            blurb: "Fifteen minutes a side, with two lives and one challenge.",
            solo: false,
            house_rules: || BANG_BANG_CRUMBLE.house_rules(),
            start: |house, first| BANG_BANG_CRUMBLE.start(house, first),
        },
        Format {
            id: "rowly-poly",
            name: "Rowly Poly",
            blurb: "The standard game: best of three innings, with no clock.",
            solo: false,
            house_rules: || ROWLY_POLY.house_rules(),
            start: |house, first| ROWLY_POLY.start(house, first),
        },
        Format {
            id: "holy-moly",
            name: "Holy Moly",
            blurb: "Best of five, with NoD limits. You enter its extra awards as adjustments.",
            solo: false,
            house_rules: || HOLY_MOLY.house_rules(),
            start: |house, first| HOLY_MOLY.start(house, first),
        },
    ],
    people: &[
        Person { key: "home_captain", label: "Home captain", team: Some(Team::Home) },
        Person { key: "away_captain", label: "Away captain", team: Some(Team::Away) },
        Person { key: "umpire", label: "Umpire", team: None },
    ],
    leg_word: "leg",
    delivery_word: "delivery",
    dispute_word: "challenge",
    first_question: "Who are Willows first?",
    first_advice: "Agree it, or toss for it.",
    end_leg: "end-leg",
};

impl Conditions {
    pub fn rowlers(&self) -> &'static [Rowler] {
        if self.cruiser { Rowler::ALL } else { &[Rowler::Grinner, Rowler::Teezer] }
    }

    /// What each run of `willow` off `rowler` scores: the Bonus Run Value.
    pub fn multiplier(&self, willow: Willow, rowler: Rowler) -> i32 {
        if self.brv { rowler.value() + willow.value() } else { 1 }
    }

    fn house_rules(&self) -> Vec<HouseRule> {
        let switch = HouseRule::switch;
        vec![
            HouseRule::number("innings", "Innings", 1, 9, Some(self.innings as i32)),
            HouseRule::number("leg_seconds", "Seconds a leg", 30, 3600, self.leg_seconds)
                .only_if(self.leg_seconds.is_some()),
            switch("brv", "Runs are multiplied by BRV", self.brv),
            switch("rowler_limits", "Rowlers’ cap of 20 and minimum of 5", self.rowler_limits),
            switch("tagging", "Tagging", self.tagging),
            switch("tokens_pass", "A used token passes to the other team", self.tokens_pass).only_if(self.tokens > 0),
            switch(
                "last_willow_ends_leg",
                "The Cruiser ends a last Wheeler or Dealer’s leg",
                self.last_willow_ends_leg,
            )
            .only_if(self.cruiser),
            switch("run_plus_striker_out", "On Run+ it is always the striker who is out", self.run_plus_striker_out)
                .only_if(self.extras),
            switch("equal_turns", "Equal turns in sudden death", self.equal_turns),
            switch("aggregate_runs", "Total runs decide, not innings won", self.aggregate_runs),
        ]
    }

    fn start(self, house: &HouseRules, first: Team) -> Game {
        let conditions = Self {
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
        };
        Game::ItsNotCricket(Match::new(conditions, first))
    }
}
