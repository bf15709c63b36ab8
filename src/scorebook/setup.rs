//! What is settled before the first entry: the game, the teams and the house rules.

use super::Names;
use crate::engine::{HouseRules, Team};
use crate::games::{Format, Game, MatchState, Person};

/// A match before its first entry.
#[derive(Clone, PartialEq)]
pub struct Setup {
    pub format: &'static Format,
    pub first: Team,
    pub house_rules: HouseRules,
    pub names: Names,
}

impl Setup {
    /// A solo player is always first.
    pub fn new(format: &'static Format, first: Team, names: Names, house_rules: HouseRules) -> Self {
        Self { format, first: if format.solo { Team::Home } else { first }, house_rules, names }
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
