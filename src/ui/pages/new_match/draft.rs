//! What has been chosen and typed on the New match page.

use std::collections::HashMap;

use leptos::prelude::*;

use crate::engine::{HouseRules, PerTeam, Team};
use crate::games::{Format, GAMES};
use crate::scorebook::lining_up::SideDraft;
use crate::scorebook::{Names, Setup};
use crate::ui::forms::{LineUpsDraft, RulesDraft};
use crate::ui::state::{FormMemory, People};

/// A set-up in the making. What is typed outlasts a change of format.
#[derive(Clone, Copy)]
pub struct Draft {
    pub rules: RulesDraft,
    pub teams: PerTeam<RwSignal<String>>,
    pub first: RwSignal<Team>,
    pub line_ups: LineUpsDraft,
    /// Each person's name, by its key in the match file.
    people: StoredValue<HashMap<&'static str, RwSignal<String>>>,
}

impl Draft {
    pub fn new(format: &'static Format, known: People) -> Self {
        let people =
            GAMES.iter().flat_map(|game| game.first_format().people()).map(|person| (person.key, RwSignal::default()));
        let rules = RulesDraft::new(format, &HouseRules::default());
        let teams: PerTeam<RwSignal<String>> = PerTeam::from_fn(|_| RwSignal::default());
        let unchanged = move |team: Team| {
            let (name, format) = (teams[team].get(), rules.format.get());
            let plays = !name.is_empty() && format.teams().contains(&team);
            let last = if plays { known.last_line_up(&name, format.game) } else { Vec::new() };
            (name, SideDraft::before_play(&last, format))
        };
        Self {
            rules,
            teams,
            line_ups: LineUpsDraft::new(rules.format.into(), false, unchanged),
            first: RwSignal::new(Team::Home),
            people: StoredValue::new(people.collect()),
        }
    }

    pub fn remember(self, memory: FormMemory) {
        Team::ALL.iter().for_each(|&team| memory.keep(team.word(), self.teams[team]));
        self.people.read_value().iter().for_each(|(key, &name)| memory.keep(key, name));
        memory.keep("first", self.first);
        self.rules.remember(memory);
        self.line_ups.remember(memory);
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
        self.line_ups.names.read()[team].clone()
    }

    /// The set-up, or what to put right, in the form's own words.
    pub fn setup(self) -> Result<Setup, String> {
        let format = self.format();
        let name = |key: &str| match Team::from_word(key) {
            Some(team) => format.teams().contains(&team).then(|| self.name(team)),
            None => format.people().any(|person| person.key == key).then(|| self.person(key).get()),
        };
        let line_ups = self.line_ups.line_ups()?;
        let names = Names::typed(format, &name).and_then(|names| names.with_line_ups(format.game, line_ups));
        let names = names.map_err(|problem| problem.to_string())?;
        Ok(Setup::new(format, self.first.get(), names, self.rules.house_rules()?))
    }
}
