//! The names of a match's teams and people.

use serde::{Serialize, Serializer};

use crate::engine::entry::one_line;
use crate::engine::{Lookup, NAME_CHARS, PerTeam, Team, TeamKey, typed_name};
use crate::games::Format;

/// Why a match cannot have these names.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum NameFault {
    #[error("Each side needs a name.")]
    Missing,
    #[error("A name is too long: the limit is {NAME_CHARS} characters.")]
    TooLong,
    #[error("Two teams cannot share a name.")]
    Same,
}

/// Each name is on one line, with single spaces.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Names {
    #[serde(flatten)]
    pub teams: PerTeam<String>,
    /// Those of the game's people who are named, by key.
    #[serde(serialize_with = "as_object")]
    pub people: Vec<(&'static str, String)>,
}

impl Names {
    /// The names in a file.
    pub fn new(format: &Format, name: Lookup) -> Result<Self, NameFault> {
        let tidied = |key: &str| tidy(&name(key).unwrap_or_default());
        let teams = PerTeam { home: tidied("home")?, away: tidied("away")? };
        if format.teams().iter().any(|&team| teams[team].is_empty()) {
            return Err(NameFault::Missing);
        }
        // Released files may hold two spellings of one team, so only case is folded here.
        let lower_case = |team| teams[team].chars().flat_map(char::to_lowercase);
        if !format.solo && lower_case(Team::Home).eq(lower_case(Team::Away)) {
            return Err(NameFault::Same);
        }
        let mut people = Vec::new();
        for person in format.game.people {
            let name = tidied(person.key)?;
            if !name.is_empty() {
                people.push((person.key, name));
            }
        }
        Ok(Self { teams, people })
    }

    /// The names typed into a form, where the teams may not be two spellings of one.
    pub fn typed(format: &Format, name: Lookup) -> Result<Self, NameFault> {
        let names = Self::new(format, &|key| name(key).as_deref().map(typed_name))?;
        let same = !format.solo && TeamKey::of(&names.teams.home) == TeamKey::of(&names.teams.away);
        if same { Err(NameFault::Same) } else { Ok(names) }
    }

    /// The name under a key of the match file: a team's or a person's.
    pub fn get(&self, key: &str) -> Option<&str> {
        match Team::from_word(key) {
            Some(team) => Some(&self.teams[team]),
            None => self.people.iter().find(|(person, _)| *person == key).map(|(_, name)| name.as_str()),
        }
    }
}

fn tidy(name: &str) -> Result<String, NameFault> {
    let name = one_line(name);
    if name.chars().count() > NAME_CHARS { Err(NameFault::TooLong) } else { Ok(name) }
}

fn as_object<S: Serializer>(people: &[(&'static str, String)], out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(people.iter().map(|(key, name)| (key, name)))
}
