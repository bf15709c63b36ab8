//! The buffer over storage, which loses nothing: what cannot be written waits in memory, and each change is noted for the journal.

use std::collections::{HashMap, HashSet};

use super::{Failure, Storage};
use crate::document::Id;

/// Under this go things that can be rebuilt, and so give up their room to a save.
pub const CACHE_PREFIX: &str = "rowl-call:index:";
/// How many keys have ever been removed, by which the journal knows whether a removal reached the disk.
const REMOVALS_KEY: &str = "rowl-call:removals";
const PROBE_KEY: &str = "rowl-call:probe";
/// Room for a new match and its first deliveries.
const PROBE_LENGTH: usize = 1000;

struct Waiting {
    text: String,
    /// What storage held when this began to wait.
    replaces: Option<String>,
}

pub struct Buffer {
    storage: Box<dyn Storage>,
    waiting: HashMap<String, Waiting>,
    found_full: bool,
    /// The keys written or removed since the journal last asked.
    changed: HashSet<String>,
}

impl Buffer {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, waiting: HashMap::new(), found_full: false, changed: HashSet::new() }
    }

    /// What follows `prefix` in each key that has it, whether it is stored or waiting.
    pub fn keys_under(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.storage.keys();
        keys.retain(|key| !self.waiting.contains_key(key));
        keys.iter().chain(self.waiting.keys()).filter_map(|key| key.strip_prefix(prefix)).map(str::to_owned).collect()
    }

    pub fn waiting_keys(&self) -> impl Iterator<Item = &str> {
        self.waiting.keys().map(String::as_str)
    }

    pub fn read(&self, key: &str) -> Option<String> {
        self.waiting.get(key).map(|waiting| waiting.text.clone()).or_else(|| self.storage.get(key))
    }

    /// Writes `text` now or, failing that, at a later [`Self::flush`].
    pub fn write(&mut self, key: &str, text: &str) {
        if self.try_write(key, text).is_err() {
            self.waiting.insert(key.to_owned(), Waiting { text: text.to_owned(), replaces: self.storage.get(key) });
            self.changed.insert(key.to_owned());
        }
    }

    /// Writes `text`, or changes nothing. A key that is already waiting always takes it.
    pub fn try_write(&mut self, key: &str, text: &str) -> Result<(), Failure> {
        match self.waiting.get_mut(key) {
            Some(waiting) => text.clone_into(&mut waiting.text),
            None => self.set(key, text)?,
        }
        self.changed.insert(key.to_owned());
        Ok(())
    }

    /// Writes something that can be rebuilt, if there is room to spare.
    pub fn write_cache(&mut self, key: &str, text: &str) {
        if self.waiting.is_empty() && !self.found_full {
            _ = self.storage.set(key, text);
        }
    }

    pub fn remove(&mut self, key: &str) {
        self.waiting.remove(key);
        self.storage.remove(key);
        self.changed.insert(key.to_owned());
        self.count_removals(self.removals().saturating_add(1));
    }

    pub fn removals(&self) -> u64 {
        self.storage.get(REMOVALS_KEY).and_then(|count| count.parse().ok()).unwrap_or(0)
    }

    /// It takes less room than any removal frees.
    pub fn count_removals(&mut self, count: u64) {
        _ = self.set(REMOVALS_KEY, &count.to_string());
    }

    pub fn is_waiting(&self, key: &str) -> bool {
        self.waiting.contains_key(key)
    }

    pub fn check_room(&mut self) {
        self.found_full = self.set(PROBE_KEY, &" ".repeat(PROBE_LENGTH)) == Err(Failure::Full);
        self.storage.remove(PROBE_KEY);
    }

    pub fn flush(&mut self) -> Option<Failure> {
        let mut failure = None;
        for (key, waiting) in std::mem::take(&mut self.waiting) {
            // If another tab has saved under this key meanwhile, both versions are kept.
            let theirs = self.storage.get(&key).filter(|text| *text != waiting.text);
            let overtaken = theirs.is_some() && theirs != waiting.replaces;
            let place = if overtaken { self.key_for_version(&key) } else { key.clone() };
            match self.set(&place, &waiting.text) {
                Ok(()) => self.changed.extend([key, place]),
                Err(cause) => {
                    failure = Some(cause);
                    self.waiting.insert(key, waiting);
                }
            }
        }
        if self.found_full {
            self.check_room();
        }
        failure.or(self.found_full.then_some(Failure::Full))
    }

    pub fn changed_keys(&self) -> &HashSet<String> {
        &self.changed
    }

    pub fn take_changed_keys(&mut self) -> HashSet<String> {
        std::mem::take(&mut self.changed)
    }

    pub fn mark_changed(&mut self, keys: impl IntoIterator<Item = String>) {
        self.changed.extend(keys);
    }

    /// Every key ends with an id.
    fn key_for_version(&self, key: &str) -> String {
        let (prefix, id) = key.split_at(key.rfind(':').map_or(0, |colon| colon + 1));
        let taken: Vec<Id> =
            self.storage.keys().iter().filter_map(|key| key.strip_prefix(prefix)).map(Id::from).collect();
        format!("{prefix}{}", Id::from(id).for_version(&taken))
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), Failure> {
        self.storage.set(key, text).or_else(|_| {
            for cache in self.storage.keys().iter().filter(|key| key.starts_with(CACHE_PREFIX)) {
                self.storage.remove(cache);
            }
            self.storage.set(key, text)
        })
    }
}
