//! What is settled before the first entry: the game, the teams and the house rules.

use super::{Names, Problem};
use crate::engine::{HouseRules, Kind, Team};
use crate::games::{Format, Game, MatchState, Person};

/// A match before its first entry.
#[derive(Clone, PartialEq)]
pub struct Setup {
    pub format: &'static Format,
    pub first: Team,
    pub house_rules: HouseRules,
    pub names: Names,
}

/// Looks up a value by its key in the match file, whether it comes from a file or a form.
pub type Lookup<'a> = &'a dyn Fn(&str) -> Option<String>;

impl Setup {
    /// A solo player is always first.
    pub fn new(format: &'static Format, first: Team, names: Names, house_rules: HouseRules) -> Self {
        Self { format, first: if format.solo { Team::Home } else { first }, house_rules, names }
    }

    /// Checks the house rules, and keeps those that differ from the format's.
    pub fn house_rules(format: &Format, house_rule: Lookup) -> Result<HouseRules, Problem> {
        let mut house_rules = HouseRules::default();
        for rule in format.house_rules() {
            let Some(text) = house_rule(rule.name).filter(|text| !text.is_empty()) else { continue };
            let setting = rule.read(&text).ok_or(match rule.kind {
                Kind::Switch { .. } => Problem::NotASwitch(rule.name),
                Kind::Number { min, max, .. } => Problem::OutOfRange(rule.name, min, max),
            })?;
            if rule.default() != Some(setting) {
                house_rules.0.push((rule.name, setting));
            }
        }
        Ok(house_rules)
    }

    pub fn game(&self) -> &'static Game {
        self.format.game
    }

    /// The match with no entry yet.
    pub fn start(&self) -> MatchState {
        self.format.start(&self.house_rules, self.first)
    }

    /// The same again, with the other team first.
    pub fn rematch(&self) -> Self {
        Self { first: if self.format.solo { self.first } else { self.first.other() }, ..self.clone() }
    }

    /// Whether the same log would mean the same play under `other`.
    pub fn plays_like(&self, other: &Self) -> bool {
        self.format == other.format && self.first == other.first && self.house_rules == other.house_rules
    }

    /// The key and label of each name that this match can have.
    pub fn name_labels(&self) -> Vec<(&'static str, &'static str)> {
        let teams = self.format.teams().iter().map(|&team| (team.word(), self.format.side_label(team)));
        let has_place = |person: &&Person| {
            self.format.people().any(|own| own.key == person.key) || self.names.get(person.key).is_some()
        };
        teams.chain(self.game().people.iter().filter(has_place).map(|person| (person.key, person.label))).collect()
    }
}
