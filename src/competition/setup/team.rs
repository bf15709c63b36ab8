//! Which team is which, and what one may be called.

use serde::{Deserialize, Serialize};

use crate::competition::fault::Fault;
use crate::document::fingerprint;
use crate::engine::entry::one_line;
use crate::engine::{NAME_CHARS, TeamKey};
use crate::report::words::isolated;

/// How much of an overlong name a message quotes.
const QUOTED_CHARS: usize = 20;
/// Well above the number of any team that a competition opened with.
const FIRST_LATE_NUMBER: u32 = 1 << 30;

/// A team, whatever it is called. Those that a competition opened with are numbered from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TeamId(pub u32);

impl TeamId {
    /// For a team that joins later. Two phones that add the same team give it the same id.
    pub fn late(name: &str, is_taken: impl Fn(Self) -> bool) -> Self {
        let first = FIRST_LATE_NUMBER + (fingerprint(TeamKey::of(name).as_str()) >> 34) as u32;
        (first..).map(Self).find(|&id| !is_taken(id)).unwrap_or_default()
    }
}

/// A name on one line, unless it is too long or else `missing`.
pub fn checked_name(typed: &str, missing: Fault) -> Result<String, Fault> {
    let name = one_line(typed);
    match name.chars().count() {
        0 => Err(missing),
        1..=NAME_CHARS => Ok(name),
        _ => Err(Fault::NameTooLong(isolated(&name.chars().take(QUOTED_CHARS).collect::<String>()))),
    }
}

/// The teams' names, each on one line, unless there are more than `most` or two have the same `key`.
pub fn checked_teams<Key: PartialEq>(
    typed: &[String],
    most: usize,
    key: fn(&str) -> Key,
) -> Result<Vec<String>, Fault> {
    if typed.len() > most {
        return Err(Fault::TooManyTeams(typed.len(), most));
    }
    let names = typed.iter().map(|name| checked_name(name, Fault::NoName)).collect::<Result<Vec<_>, _>>()?;
    let keys: Vec<Key> = names.iter().map(|name| key(name)).collect();
    for (place, team_key) in keys.iter().enumerate() {
        if let Some(earlier) = keys[..place].iter().position(|each| each == team_key) {
            return Err(Fault::SameName(isolated(&names[earlier]), isolated(&names[place])));
        }
    }
    Ok(names)
}
