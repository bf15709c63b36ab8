//! What has been chosen and typed on the New match page.

use std::collections::HashMap;

use leptos::prelude::*;

use crate::engine::{PerTeam, Team};
use crate::games::{Format, GAMES};
use crate::record::{Names, Problem, Setup};

const SOLO_NAME: &str = "Player";

/// Whether a name is one that stands in for a real one.
pub fn is_default_name(name: &str) -> bool {
    name == SOLO_NAME || Team::ALL.iter().any(|team| team.label() == name)
}

/// A set-up in the making. What is typed outlasts a change of format.
#[derive(Clone, Copy)]
pub struct Draft {
    pub format: RwSignal<&'static Format>,
    pub teams: PerTeam<RwSignal<String>>,
    pub first: RwSignal<Team>,
    /// Each person's name and each house rule, by its key in the match file. Empty means the default.
    fields: StoredValue<HashMap<&'static str, RwSignal<String>>>,
}

impl Draft {
    pub fn new(format: &'static Format) -> Self {
        let people = GAMES.iter().flat_map(|game| game.people).map(|person| person.key);
        let house_rules = GAMES.iter().flat_map(|game| game.first_format().house_rules()).map(|rule| rule.name);
        Self {
            format: RwSignal::new(format),
            teams: PerTeam::from_fn(|_| RwSignal::default()),
            first: RwSignal::new(Team::Home),
            fields: StoredValue::new(people.chain(house_rules).map(|key| (key, RwSignal::default())).collect()),
        }
    }

    /// The box of a person or a house rule.
    pub fn field(self, key: &str) -> RwSignal<String> {
        self.fields.read_value().get(key).copied().unwrap_or_default()
    }

    /// A team's name as it will be kept.
    pub fn name(self, team: Team) -> String {
        Some(self.teams[team].get())
            .filter(|name| !name.trim().is_empty())
            .unwrap_or_else(|| self.default_name(team).to_owned())
    }

    /// What a team, or a solo player, is called until it is given a name.
    pub fn default_name(self, team: Team) -> &'static str {
        if self.format.get().solo { SOLO_NAME } else { team.label() }
    }

    /// The set-up, or what to put right, in the form's own words.
    pub fn setup(self) -> Result<Setup, String> {
        let (format, rules) = (self.format.get(), self.format.get().house_rules());
        let typed = |key: &str| self.field(key).read().trim().to_owned();
        let name = |key: &str| match Team::from_word(key) {
            Some(team) => format.teams().contains(&team).then(|| self.name(team)),
            None => format.people().any(|person| person.key == key).then(|| typed(key)),
        };
        let rule = |name: &str| rules.iter().find(|rule| rule.name == name && rule.applies);
        let setup = Names::typed(format, &name)
            .and_then(|names| Setup::new(format, self.first.get(), names, &|name| rule(name).map(|_| typed(name))));
        setup.map_err(|problem| match problem {
            Problem::OutOfRange(name, min, max) => {
                format!("{} must be a whole number from {min} to {max}.", rule(name).map_or(name, |rule| rule.label))
            }
            other => other.to_string(),
        })
    }
}
