//! What has been chosen and typed on the New match page.

use std::collections::HashMap;

use leptos::prelude::*;

use crate::engine::{HouseRules, PerTeam, Team};
use crate::games::{Format, GAMES};
use crate::scorebook::{Names, Setup};
use crate::ui::forms::RulesDraft;

/// A set-up in the making. What is typed outlasts a change of format.
#[derive(Clone, Copy)]
pub struct Draft {
    pub rules: RulesDraft,
    pub teams: PerTeam<RwSignal<String>>,
    pub first: RwSignal<Team>,
    /// Each person's name, by its key in the match file.
    people: StoredValue<HashMap<&'static str, RwSignal<String>>>,
}

impl Draft {
    pub fn new(format: &'static Format) -> Self {
        let people = GAMES.iter().flat_map(|game| game.people).map(|person| (person.key, RwSignal::default()));
        Self {
            rules: RulesDraft::new(format, &HouseRules::default()),
            teams: PerTeam::from_fn(|_| RwSignal::default()),
            first: RwSignal::new(Team::Home),
            people: StoredValue::new(people.collect()),
        }
    }

    pub fn format(self) -> &'static Format {
        self.rules.format.get()
    }

    /// The box for a person's name.
    pub fn person(self, key: &str) -> RwSignal<String> {
        self.people.read_value().get(key).copied().unwrap_or_default()
    }

    /// A team's name as it will be kept.
    pub fn name(self, team: Team) -> String {
        Some(self.teams[team].get())
            .filter(|name| !name.trim().is_empty())
            .unwrap_or_else(|| self.format().stand_in_name(team).to_owned())
    }

    /// The set-up, or what to put right, in the form's own words.
    pub fn setup(self) -> Result<Setup, String> {
        let format = self.format();
        let name = |key: &str| match Team::from_word(key) {
            Some(team) => format.teams().contains(&team).then(|| self.name(team)),
            None => format.people().any(|person| person.key == key).then(|| self.person(key).get()),
        };
        let names = Names::typed(format, &name).map_err(|problem| problem.to_string())?;
        Ok(Setup::new(format, self.first.get(), names, self.rules.house_rules()?))
    }
}
