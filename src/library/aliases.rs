//! Other spellings of a side. They change only how matches are added up, and never a sheet.

use super::Library;
use crate::engine::TeamKey;
use crate::file::backup;

const KEY: &str = "rowl-call:same-sides";

/// Each other spelling, with the name that it was joined to, which may be joined to another in turn.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Aliases(pub Vec<(String, String)>);

fn is_same(one: &str, other: &str) -> bool {
    TeamKey::of(one) == TeamKey::of(other)
}

impl Aliases {
    /// The side that `name` stands for.
    pub fn side<'a>(&'a self, name: &'a str) -> &'a str {
        let joined_to = |name: &&str| self.0.iter().find(|(alias, _)| is_same(alias, name)).map(|(_, to)| to.as_str());
        std::iter::successors(Some(name), joined_to).take(1 + self.0.len()).last().unwrap_or(name)
    }

    /// The key of that side.
    pub fn key(&self, name: &str) -> TeamKey {
        TeamKey::of(self.side(name))
    }

    pub fn of(&self, side: &str) -> Vec<String> {
        self.0.iter().map(|(alias, _)| alias.clone()).filter(|alias| is_same(self.side(alias), side)).collect()
    }

    /// Makes `alias` stand for `side`. One that is already joined stays as it is.
    pub fn join(&mut self, alias: &str, side: &str) {
        if self.side(alias) == alias && !is_same(alias, self.side(side)) {
            self.0.push((alias.to_owned(), side.to_owned()));
        }
    }

    /// It takes its own other spellings with it.
    pub fn part(&mut self, alias: &str) {
        self.0.retain(|(own, _)| !is_same(own, alias));
    }
}

impl Library {
    pub fn aliases(&self) -> Aliases {
        Aliases(backup::same_sides(
            &serde_json::from_str(&self.buffer.read(KEY).unwrap_or_default()).unwrap_or_default(),
        ))
    }

    pub fn change_aliases(&mut self, change: impl FnOnce(&mut Aliases)) {
        let mut aliases = self.aliases();
        change(&mut aliases);
        if aliases != self.aliases() {
            self.buffer.write(KEY, &serde_json::to_string(&aliases.0).unwrap_or_default());
        }
    }
}
