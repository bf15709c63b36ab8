//! The names of a match's teams and people.

use serde::Serialize;

use super::limits::NAME_CHARS;
use super::{Lookup, Problem};
use crate::engine::entry::one_line;
use crate::engine::{PerTeam, Team, TeamKey};
use crate::games::Format;

/// Each name is on one line, with single spaces.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Names {
    #[serde(flatten)]
    pub teams: PerTeam<String>,
    /// Those of the game's people who are named, by key.
    #[serde(serialize_with = "super::write::as_object")]
    pub people: Vec<(&'static str, String)>,
}

impl Names {
    /// The names in a file.
    pub fn new(format: &Format, name: Lookup) -> Result<Self, Problem> {
        let tidied = |key: &str| tidy(&name(key).unwrap_or_default());
        let teams = PerTeam { home: tidied("home")?, away: tidied("away")? };
        if format.teams().iter().any(|&team| teams[team].is_empty()) {
            return Err(Problem::NoName);
        }
        // Released files may hold two spellings of one team, so only case is folded here.
        let lower_case = |team| teams[team].chars().flat_map(char::to_lowercase);
        if !format.solo && lower_case(Team::Home).eq(lower_case(Team::Away)) {
            return Err(Problem::SameName);
        }
        let mut people = Vec::new();
        for person in format.game.people {
            people.extend(Some((person.key, tidied(person.key)?)).filter(|(_, name)| !name.is_empty()));
        }
        Ok(Self { teams, people })
    }

    /// The names typed into a form, where the teams may not be two spellings of one.
    pub fn typed(format: &Format, name: Lookup) -> Result<Self, Problem> {
        let names = Self::new(format, name)?;
        let same = !format.solo && TeamKey::of(&names.teams.home) == TeamKey::of(&names.teams.away);
        if same { Err(Problem::SameName) } else { Ok(names) }
    }

    /// The name under a key of the match file: a team's or a person's.
    pub fn get(&self, key: &str) -> Option<&str> {
        match Team::from_word(key) {
            Some(team) => Some(&self.teams[team]),
            None => self.people.iter().find(|(person, _)| *person == key).map(|(_, name)| name.as_str()),
        }
    }
}

fn tidy(name: &str) -> Result<String, Problem> {
    let name = one_line(name);
    if name.chars().count() > NAME_CHARS { Err(Problem::NameTooLong) } else { Ok(name) }
}
