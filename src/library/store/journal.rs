//! The journal: a second copy of each recent change, for when the browser dies before storage reaches its disk.
//!
//! Each batch of changes has a number, which is written to storage after them. Storage reaches its disk in order,
//! so the number that it has at launch says which changes it has not lost.

use serde_json::{Value, json};
use tiny_sort::stable;

use super::buffer::{Displaced, Store};
use crate::document::fingerprint;
use crate::file::migrations;

const NUMBER_KEY: &str = "rowl-call:journal-number";

/// The latest change to one key.
#[derive(Clone, Debug, PartialEq)]
pub struct JournalEntry {
    /// What the journal keeps it under. That is its key, unless storage had no room for it: other tabs may then be
    /// holding other texts for that key, and each needs a slot of its own.
    pub slot: String,
    /// The slots of the waiting texts that it takes the place of, which are to be emptied as it is written.
    pub replaces: Vec<String>,
    pub key: String,
    /// `None` where it was removed.
    pub text: Option<String>,
    number: u64,
    /// Storage had no room for it.
    was_waiting: bool,
}

impl JournalEntry {
    /// All but its text, as JSON. The text may be long, so it is kept beside this as it is.
    pub fn about(&self) -> String {
        json!({ "slot": self.slot, "key": self.key, "number": self.number, "was_waiting": self.was_waiting })
            .to_string()
    }

    /// The entry that [`Self::about`] was written for.
    pub fn read(about: &str, text: Option<String>) -> Option<Self> {
        let about: Value = serde_json::from_str(about).ok()?;
        // The first journal kept the text within.
        let text = text.or_else(|| about["text"].as_str().map(str::to_owned));
        let key = about["key"].as_str()?;
        Some(Self {
            slot: about["slot"].as_str().unwrap_or(key).to_owned(),
            replaces: Vec::new(),
            key: key.to_owned(),
            number: about["number"].as_u64().unwrap_or_else(|| migrations::journal_number(&about, text.is_none())),
            was_waiting: about["was_waiting"] == true,
            text,
        })
    }

    /// Whether storage that has got as far as `number` has this change.
    pub fn is_stored_by(&self, number: u64) -> bool {
        self.number <= number && !self.was_waiting
    }
}

impl Store {
    /// Whether [`Self::take_changes`] has any to give.
    pub fn has_changes(&self) -> bool {
        !self.changed.is_empty()
    }

    /// What has changed since this was last asked. Nothing may go in the journal until it has been read.
    pub fn take_changes(&mut self) -> Vec<JournalEntry> {
        let number = self.number().saturating_add(1);
        self.count_up_to(number);
        std::mem::take(&mut self.changed).into_iter().map(|key| self.entry_for(key, number)).collect()
    }

    fn entry_for(&mut self, key: String, number: u64) -> JournalEntry {
        let (text, was_waiting) = (self.read(&key), self.is_waiting(&key));
        let mut replaces = self.waiting_slots.remove(&key).unwrap_or_default();
        let slot = match text.as_deref().filter(|_| was_waiting) {
            Some(text) => format!("{key}#{}", fingerprint(text)),
            None => key.clone(),
        };
        replaces.retain(|earlier| *earlier != slot);
        if was_waiting {
            self.waiting_slots.insert(key.clone(), vec![slot.clone()]);
        }
        JournalEntry { slot, replaces, key, text, number, was_waiting }
    }

    /// Takes back changes that the journal failed to write, so that they are given to it again.
    pub fn retake_changes(&mut self, unwritten: Vec<JournalEntry>) {
        for JournalEntry { key, replaces, .. } in unwritten {
            self.waiting_slots.entry(key.clone()).or_default().extend(replaces);
            self.changed.insert(key);
        }
    }

    /// Puts back whatever `journal` has that storage has lost, and gives the number that storage had got to.
    pub fn recover(&mut self, mut journal: Vec<JournalEntry>) -> u64 {
        let in_storage = self.number();
        let latest = journal.iter().map(|entry| entry.number).fold(in_storage, u64::max);
        let ahead = self.take_keys_ahead();
        self.has_read_journal = true;
        self.changed.extend(ahead.iter().cloned());
        journal.retain(|entry| !entry.is_stored_by(in_storage));
        // What was waiting had yet to be stored, so it is later than anything that was.
        stable::sort_by_key(&mut journal, |entry| (entry.was_waiting, entry.number));
        for JournalEntry { slot, key, text, was_waiting, .. } in journal {
            if was_waiting {
                self.waiting_slots.entry(key.clone()).or_default().push(slot);
                self.changed.insert(key.clone());
            }
            let stored = self.read(&key);
            // Where the two have different texts, one keeps the key and the other is merged with it.
            let displaced = match text {
                _ if text == stored => None,
                _ if ahead.contains(&key) => text.filter(|_| stored.is_some()),
                Some(text) => {
                    self.write(&key, &text);
                    stored
                }
                None => {
                    self.remove(&key);
                    None
                }
            };
            self.displaced.extend(displaced.map(|text| Displaced { key, text }));
        }
        if latest > in_storage {
            self.count_up_to(latest);
        }
        in_storage
    }

    /// While anything waits, storage cannot claim to have it all.
    fn count_up_to(&mut self, number: u64) {
        if !self.has_unsaved() {
            _ = self.set(NUMBER_KEY, &number.to_string());
        }
    }

    fn number(&self) -> u64 {
        let stored = self.read(NUMBER_KEY).or_else(|| self.read(migrations::REMOVALS_KEY));
        stored.and_then(|number| number.parse().ok()).unwrap_or(0)
    }
}
