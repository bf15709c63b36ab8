//! Reading and writing, which lose nothing: what storage will not take waits in memory.

use std::collections::{HashMap, HashSet};

use super::storage::{Failure, Storage};

/// Under this go things that can be rebuilt, and so give up their room to a save.
pub const CACHE_PREFIX: &str = "rowl-call:index:";
/// Lists the keys that were changed before the journal could be read. Storage is ahead of the journal in those.
const AHEAD_KEY: &str = "rowl-call:ahead-of-journal";
const PROBE_KEY: &str = "rowl-call:probe";
/// Room for a new match and its first deliveries.
const PROBE_LENGTH: usize = 1000;

struct Waiting {
    text: String,
    /// What storage held when this began to wait.
    replaces: Option<String>,
}

/// A text that has lost its key to another. The library merges it, so that nothing in it is lost.
pub struct Displaced {
    pub key: String,
    pub text: String,
}

/// Text by key.
pub struct Store {
    /// How many times a key has been written or removed.
    pub writes: u64,
    storage: Box<dyn Storage>,
    waiting: HashMap<String, Waiting>,
    found_full: bool,
    /// The keys written or removed since the journal last asked.
    pub(super) changed: HashSet<String>,
    /// For each key, the journal's slots for the waiting texts that this tab has written or taken over.
    pub(super) waiting_slots: HashMap<String, Vec<String>>,
    pub(super) displaced: Vec<Displaced>,
    pub(super) has_read_journal: bool,
}

impl Store {
    pub(in crate::library) fn new(storage: Box<dyn Storage>) -> Self {
        Self {
            writes: 0,
            storage,
            waiting: HashMap::new(),
            found_full: false,
            changed: HashSet::new(),
            waiting_slots: HashMap::new(),
            displaced: Vec::new(),
            has_read_journal: false,
        }
    }

    /// Finds out, before anything needs saving, whether storage is full.
    pub fn check_room(&mut self) {
        self.found_full = self.set(PROBE_KEY, &" ".repeat(PROBE_LENGTH)) == Err(Failure::Full);
        self.storage.remove(PROBE_KEY);
    }

    /// Whether closing this tab now would leave something out of storage.
    pub fn has_unsaved(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// What follows `prefix` in each key that has it, whether it is stored or waiting.
    pub(in crate::library) fn keys_under(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.storage.keys();
        keys.retain(|key| !self.is_waiting(key));
        keys.iter().chain(self.waiting.keys()).filter_map(|key| key.strip_prefix(prefix)).map(str::to_owned).collect()
    }

    pub(in crate::library) fn is_waiting(&self, key: &str) -> bool {
        self.waiting.contains_key(key)
    }

    pub(in crate::library) fn read(&self, key: &str) -> Option<String> {
        self.waiting.get(key).map(|waiting| waiting.text.clone()).or_else(|| self.storage.get(key))
    }

    /// Writes `text` now or, failing that, at a later [`Self::flush`].
    pub(in crate::library) fn write(&mut self, key: &str, text: &str) {
        if self.try_write(key, text).is_err() {
            self.waiting.insert(key.to_owned(), Waiting { text: text.to_owned(), replaces: self.storage.get(key) });
            self.mark_changed(key);
        }
    }

    /// Writes `text`, or changes nothing. A key that is already waiting always takes it.
    pub(in crate::library) fn try_write(&mut self, key: &str, text: &str) -> Result<(), Failure> {
        match self.waiting.get_mut(key) {
            Some(waiting) => text.clone_into(&mut waiting.text),
            None => self.set(key, text)?,
        }
        self.mark_changed(key);
        Ok(())
    }

    /// Writes something that can be rebuilt, if it is worth keeping and there is room to spare. What was there goes.
    pub(in crate::library) fn replace_cache(&mut self, key: &str, text: Option<&str>) {
        let has_room = self.waiting.is_empty() && !self.found_full;
        if text.filter(|_| has_room).is_none_or(|text| self.storage.set(key, text).is_err()) {
            self.storage.remove(key);
        }
    }

    pub(in crate::library) fn remove(&mut self, key: &str) {
        self.waiting.remove(key);
        self.storage.remove(key);
        self.mark_changed(key);
    }

    /// Tries again to write whatever is waiting, and says why if saving is not working.
    pub(in crate::library) fn flush(&mut self) -> Option<Failure> {
        let mut failure = None;
        for (key, waiting) in std::mem::take(&mut self.waiting) {
            let theirs = self.storage.get(&key).filter(|text| *text != waiting.text);
            if theirs.is_some() && theirs != waiting.replaces {
                // Another tab has saved under this key meanwhile.
                self.mark_changed(&key);
                self.displaced.push(Displaced { key, text: waiting.text });
            } else if let Err(cause) = self.set(&key, &waiting.text) {
                failure = Some(cause);
                self.waiting.insert(key, waiting);
            } else {
                self.mark_changed(&key);
            }
        }
        if self.found_full {
            self.check_room();
        }
        failure.or(self.found_full.then_some(Failure::Full))
    }

    pub(in crate::library) fn take_displaced(&mut self) -> Vec<Displaced> {
        std::mem::take(&mut self.displaced)
    }

    /// The keys in which storage is ahead of the journal, from this launch and from any that never read it.
    pub(super) fn take_keys_ahead(&mut self) -> HashSet<String> {
        let mut keys = self.keys_ahead();
        self.storage.remove(AHEAD_KEY);
        keys.extend(self.changed.iter().cloned());
        keys
    }

    fn keys_ahead(&self) -> HashSet<String> {
        self.storage.get(AHEAD_KEY).and_then(|list| serde_json::from_str(&list).ok()).unwrap_or_default()
    }

    fn mark_changed(&mut self, key: &str) {
        self.writes += 1;
        if self.changed.insert(key.to_owned()) && !self.has_read_journal {
            let mut keys = self.keys_ahead();
            keys.insert(key.to_owned());
            _ = self.set(AHEAD_KEY, &serde_json::to_string(&keys).unwrap_or_default());
        }
    }

    /// Writes straight to storage, which gives up its caches if it has no room.
    pub(super) fn set(&mut self, key: &str, text: &str) -> Result<(), Failure> {
        self.storage.set(key, text).or_else(|_| {
            for cache in self.storage.keys().iter().filter(|key| key.starts_with(CACHE_PREFIX)) {
                self.storage.remove(cache);
            }
            self.storage.set(key, text)
        })
    }
}
