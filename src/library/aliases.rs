//! Other spellings of a side. They change only how matches are added up, and never a sheet.

use std::collections::BTreeMap;

use super::Library;
use crate::engine::TeamKey;
use crate::file::spellings::{self, Spelling};

pub(super) const KEY: &str = "rowl-call:same-sides";

/// Each name that is joined to another, or once was, by its key. That other may be joined to a third in turn.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Aliases(BTreeMap<TeamKey, Spelling>);

fn is_same(one: &str, other: &str) -> bool {
    TeamKey::of(one) == TeamKey::of(other)
}

impl From<Vec<Spelling>> for Aliases {
    fn from(spellings: Vec<Spelling>) -> Self {
        Self(spellings.into_iter().map(|spelling| (TeamKey::of(&spelling.name), spelling)).collect())
    }
}

impl Aliases {
    pub fn spellings(&self) -> Vec<Spelling> {
        self.0.values().cloned().collect()
    }

    /// The side that `name` stands for.
    pub fn side<'a>(&'a self, name: &'a str) -> &'a str {
        let joined_to = |name: &&str| self.find(name)?.side.as_deref();
        std::iter::successors(Some(name), joined_to).take(1 + self.0.len()).last().unwrap_or(name)
    }

    /// The key of that side.
    pub fn key(&self, name: &str) -> TeamKey {
        TeamKey::of(self.side(name))
    }

    /// The other spellings of `side`.
    pub fn of(&self, side: &str) -> Vec<String> {
        let joined = self.0.values().filter(|alias| alias.side.is_some() && is_same(self.side(&alias.name), side));
        joined.map(|alias| alias.name.clone()).collect()
    }

    /// Makes `alias` stand for `side`. Any other side that it stood for gives it up.
    pub fn join(&mut self, alias: &str, side: &str) {
        if self.key(alias) != self.key(side) {
            self.decide(alias, Some(side));
        }
    }

    /// It takes its own other spellings with it.
    pub fn part(&mut self, alias: &str) {
        if self.side(alias) != alias {
            self.decide(alias, None);
        }
    }

    /// Takes in what another copy says of each name, where that copy has changed it more often.
    pub fn merge(&mut self, spellings: &[Spelling]) {
        // A name may be free to join only once another has been parted.
        let (parted, joined): (Vec<_>, Vec<_>) = spellings.iter().partition(|each| each.side.is_none());
        for theirs in parted.into_iter().chain(joined) {
            if self.find(&theirs.name).is_none_or(|ours| theirs.changes > ours.changes) {
                self.set(theirs.clone());
            }
        }
    }

    fn find(&self, name: &str) -> Option<&Spelling> {
        // Most devices have none, and a key takes time to make.
        if self.0.is_empty() { None } else { self.0.get(&TeamKey::of(name)) }
    }

    fn decide(&mut self, name: &str, side: Option<&str>) {
        let changes = self.find(name).map_or(0, |earlier| earlier.changes).saturating_add(1);
        self.set(Spelling { name: name.to_owned(), side: side.map(str::to_owned), changes });
    }

    /// Does nothing if the name would come to stand for itself.
    fn set(&mut self, spelling: Spelling) {
        let key = TeamKey::of(&spelling.name);
        let earlier = self.0.remove(&key);
        let is_circular = spelling.side.as_ref().is_some_and(|side| self.key(side) == key);
        self.0.extend(if is_circular { earlier } else { Some(spelling) }.map(|kept| (key, kept)));
    }
}

/// Those of this device.
pub fn get(library: &Library) -> Aliases {
    parse(&library.store.read(KEY).unwrap_or_default()).into()
}

pub fn change(library: &mut Library, change: impl FnOnce(&mut Aliases)) {
    let mut aliases = get(library);
    change(&mut aliases);
    if aliases != get(library) {
        library.store.write(KEY, &serde_json::to_string(&aliases.spellings()).unwrap_or_default());
    }
}

/// Takes in another copy of what is stored.
pub(super) fn merge_stored(library: &mut Library, text: &str) {
    change(library, |aliases| aliases.merge(&parse(text)));
}

fn parse(text: &str) -> Vec<Spelling> {
    spellings::read(&serde_json::from_str(text).unwrap_or_default())
}
