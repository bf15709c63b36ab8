//! Other spellings of a side. They change only how matches are added up, and never a sheet.

use super::Library;
use crate::engine::TeamKey;
use crate::file::backup;

const KEY: &str = "rowl-call:same-sides";

/// Each other spelling, with the side that it stands for. No side is itself another spelling.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Aliases(pub Vec<(String, String)>);

fn is_same(one: &str, other: &str) -> bool {
    TeamKey::of(one) == TeamKey::of(other)
}

impl Aliases {
    /// The side that `name` stands for.
    pub fn side<'a>(&'a self, name: &'a str) -> &'a str {
        self.0.iter().find(|(alias, _)| is_same(alias, name)).map_or(name, |(_, side)| side)
    }

    pub fn of(&self, side: &str) -> Vec<String> {
        self.0.iter().filter(|(_, own)| is_same(own, side)).map(|(alias, _)| alias.clone()).collect()
    }

    /// Makes `alias`, and all its own other spellings, stand for `side`. One that is already joined stays as it is.
    pub fn join(&mut self, alias: &str, side: &str) {
        let side = self.side(side).to_owned();
        if is_same(alias, &side) || self.side(alias) != alias {
            return;
        }
        self.0.iter_mut().filter(|(_, own)| is_same(own, alias)).for_each(|(_, own)| own.clone_from(&side));
        self.0.push((alias.to_owned(), side));
    }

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
