//! The games, their formats and their house rules as data, for set-up forms and match files.

use serde::Serialize;

use super::{Game, Team, its_not_cricket, pocket_cricket};

pub static GAMES: [&GameInfo; 2] = [&its_not_cricket::GAME, &pocket_cricket::GAME];

/// The format with this id, and its game. Any other id gives the first.
pub fn find_format(id: &str) -> (&'static GameInfo, &'static Format) {
    let found = GAMES.into_iter().find_map(|game| Some((game, game.formats.iter().find(|format| format.id == id)?)));
    found.unwrap_or((GAMES[0], &GAMES[0].formats[0]))
}

pub struct GameInfo {
    pub id: &'static str,
    pub name: &'static str,
    pub formats: &'static [Format],
    pub people: &'static [Person],
    /// The game's words for a team's turn, for one delivery of it, and for disputing one.
    pub leg_word: &'static str,
    pub delivery_word: &'static str,
    pub dispute_word: &'static str,
    /// The question that settles `first`, and how the table answers it.
    pub first_question: &'static str,
    pub first_advice: &'static str,
    /// The entry with which the umpire ends a leg early.
    pub end_leg: &'static str,
}

pub struct Format {
    pub id: &'static str,
    pub name: &'static str,
    pub blurb: &'static str,
    /// Played by `home` alone.
    pub solo: bool,
    pub house_rules: fn() -> Vec<HouseRule>,
    pub start: fn(&HouseRules, Team) -> Game,
}

/// Someone who may be named on the sheet.
pub struct Person {
    pub key: &'static str,
    pub label: &'static str,
    pub team: Option<Team>,
}

#[derive(Clone, Copy)]
pub struct HouseRule {
    pub name: &'static str,
    pub label: &'static str,
    pub kind: Kind,
    /// False where the format leaves the rule with no effect.
    pub applies: bool,
}

#[derive(Clone, Copy)]
pub enum Kind {
    Switch { default: bool },
    Number { min: i32, max: i32, default: Option<i32> },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Setting {
    Switch(bool),
    Number(i32),
}

impl HouseRule {
    pub fn switch(name: &'static str, label: &'static str, default: bool) -> Self {
        Self { name, label, kind: Kind::Switch { default }, applies: true }
    }

    pub fn number(name: &'static str, label: &'static str, min: i32, max: i32, default: Option<i32>) -> Self {
        Self { name, label, kind: Kind::Number { min, max, default }, applies: true }
    }

    pub fn only_if(self, applies: bool) -> Self {
        Self { applies, ..self }
    }

    pub fn default(&self) -> Option<Setting> {
        match self.kind {
            Kind::Switch { default } => Some(Setting::Switch(default)),
            Kind::Number { default, .. } => default.map(Setting::Number),
        }
    }

    /// Reads a setting as it is typed or written in a file.
    pub fn read(&self, text: &str) -> Option<Setting> {
        match self.kind {
            Kind::Switch { .. } => text.parse().ok().map(Setting::Switch),
            Kind::Number { min, max, .. } => {
                text.parse().ok().filter(|number| (min..=max).contains(number)).map(Setting::Number)
            }
        }
    }
}

/// The house rules that differ from a format's defaults.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct HouseRules(pub Vec<(&'static str, Setting)>);

impl HouseRules {
    pub fn get(&self, name: &str) -> Option<Setting> {
        self.0.iter().find(|(rule, _)| *rule == name).map(|(_, setting)| *setting)
    }

    pub fn switch(&self, name: &str, default: bool) -> bool {
        match self.get(name) {
            Some(Setting::Switch(on)) => on,
            _ => default,
        }
    }

    pub fn number(&self, name: &str) -> Option<i32> {
        match self.get(name) {
            Some(Setting::Number(number)) => Some(number),
            _ => None,
        }
    }
}
