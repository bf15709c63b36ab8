//! The journal: a second copy of each recent change, for when the browser dies before storage reaches its disk.

use serde::{Deserialize, Serialize};

use super::bin::BIN_PREFIX;
use super::document::prefix;
use super::documents::parse;
use super::merge::compare;
use super::{Document, Library};
use crate::record::{CompetitionBook, Millis, Scorebook};

/// By when storage has surely written a change to disk. Chromium takes about a minute.
const SETTLED_AFTER: Millis = 10 * 60 * 1000;

/// The latest change to one key.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JournalEntry {
    pub key: String,
    /// `None` where it was removed.
    pub text: Option<String>,
    pub at: Millis,
}

impl Library {
    /// Whether [`Self::take_changes`] has any to give.
    pub fn has_changes(&self) -> bool {
        !self.store.changed_keys().is_empty()
    }

    /// What has changed since this was last asked, for the journal.
    pub fn take_changes(&mut self, now: Millis) -> Vec<JournalEntry> {
        let entry = |key: String| JournalEntry { text: self.store.read(&key), key, at: now };
        let keys = self.store.changed_keys().iter().cloned();
        let changes = keys.map(entry).collect();
        self.store.forget_changes();
        changes
    }

    /// Puts back whatever `journal` has that storage has lost. Gives the keys that the journal can now forget.
    pub fn recover(&mut self, journal: &[JournalEntry], now: Millis) -> Vec<String> {
        self.recover_kind::<Scorebook>(journal);
        self.recover_kind::<CompetitionBook>(journal);
        let settled =
            |entry: &&JournalEntry| now - entry.at > SETTLED_AFTER && !self.store.changed_keys().contains(&entry.key);
        journal.iter().filter(settled).map(|entry| entry.key.clone()).collect()
    }

    fn recover_kind<D: Document>(&mut self, journal: &[JournalEntry]) {
        let (prefix, bin) = (prefix::<D>(), format!("{BIN_PREFIX}{}:", D::KIND));
        for entry in journal {
            let stored = self.store.read(&entry.key);
            // Storage that has a later restoring has seen this deletion too.
            let is_deletion = entry.text.is_none() || entry.key.starts_with(&bin);
            if stored == entry.text || (is_deletion && self.last_restored() > Some(entry.at)) {
                continue;
            }
            let changed_here = self.store.changed_keys().contains(&entry.key);
            match (entry.key.strip_prefix(&prefix), &entry.text) {
                // The journal was slow to answer, and play has gone on from the save that storage had.
                (Some(id), Some(text)) if changed_here && stored.is_some() => {
                    _ = parse::<D>(id, text).map(|journalled| self.keep(journalled, entry.at));
                }
                _ if changed_here => {}
                (Some(id), Some(text)) => self.recover_save::<D>(id, text, entry),
                (Some(id), None) => {
                    let changed_since =
                        self.load::<D>(id).and_then(Result::ok).is_some_and(|here| here.header().updated > entry.at);
                    if !changed_since {
                        self.store.remove(&entry.key);
                    }
                }
                (None, _) if !entry.key.starts_with(&bin) => {}
                (None, Some(text)) => self.store.write(&entry.key, text),
                (None, None) => self.store.remove(&entry.key),
            }
        }
    }

    fn recover_save<D: Document>(&mut self, id: &str, text: &str, entry: &JournalEntry) {
        match (self.load::<D>(id), parse::<D>(id, text)) {
            (None, _) if self.deleted::<D>().iter().any(|deleted| deleted.id == id && deleted.at > entry.at) => {}
            (None, _) => self.store.write(&entry.key, text),
            (Some(Ok(here)), Ok(journalled)) if journalled.header().revision <= here.header().revision => {}
            (Some(Ok(here)), Ok(journalled)) if !compare(&here, &journalled).is_news() => {
                self.store.write(&entry.key, text)
            }
            (Some(_), Ok(journalled)) => _ = self.keep(journalled, entry.at),
            (Some(_), Err(_)) => {}
        }
    }
}
