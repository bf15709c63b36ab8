//! The journal: a second copy of each recent change, for when the browser dies before storage reaches its disk.

use serde::{Deserialize, Serialize};

use super::bin::BIN_PREFIX;
use super::document::prefix;
use super::saving::parse;
use super::{Document, Library};
use crate::competition::CompetitionBook;
use crate::document::{Id, Millis};
use crate::scorebook::Scorebook;

/// By when storage has surely written a change to disk. Chromium takes about a minute.
const SETTLED_AFTER: Millis = 10 * 60 * 1000;

/// The latest change to one key.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JournalEntry {
    pub key: String,
    /// `None` where it was removed.
    #[serde(skip_serializing)]
    pub text: Option<String>,
    pub at: Millis,
    /// Storage's count of removals at the time. Storage that has counted as far has seen this entry.
    #[serde(default)]
    removals: u64,
    /// Storage had no room for it.
    #[serde(default)]
    was_waiting: bool,
}

impl Library {
    /// Whether [`Self::take_changes`] has any to give.
    pub fn has_changes(&self) -> bool {
        !self.buffer.changed_keys().is_empty()
    }

    /// What has changed since this was last asked, for the journal.
    pub fn take_changes(&mut self, now: Millis) -> Vec<JournalEntry> {
        let removals = self.buffer.removals();
        let keys = self.buffer.take_changed_keys();
        let entry = |key: String| JournalEntry {
            text: self.buffer.read(&key),
            was_waiting: self.buffer.is_waiting(&key),
            key,
            at: now,
            removals,
        };
        keys.into_iter().map(entry).collect()
    }

    /// Takes back changes that the journal failed to write, so that they are given to it again.
    pub fn retake_changes(&mut self, unwritten: Vec<JournalEntry>) {
        self.buffer.mark_changed(unwritten.into_iter().map(|entry| entry.key));
    }

    /// Puts back whatever `journal` has that storage has lost. Gives the keys that the journal can now forget.
    pub fn recover(&mut self, journal: &[JournalEntry], now: Millis) -> Vec<String> {
        let on_disk = self.buffer.removals();
        self.recover_kind::<Scorebook>(journal, on_disk);
        self.recover_kind::<CompetitionBook>(journal, on_disk);
        if let Some(latest) =
            journal.iter().map(|entry| entry.removals).max().filter(|&latest| latest > self.buffer.removals())
        {
            self.buffer.count_removals(latest);
        }
        let settled =
            |entry: &&JournalEntry| now - entry.at > SETTLED_AFTER && !self.buffer.changed_keys().contains(&entry.key);
        journal.iter().filter(settled).map(|entry| entry.key.clone()).collect()
    }

    /// `on_disk` is the count of removals that storage had at launch.
    fn recover_kind<D: Document>(&mut self, journal: &[JournalEntry], on_disk: u64) {
        let prefix = prefix::<D>();
        let bin = format!("{BIN_PREFIX}{}:", D::KIND);
        for entry in journal {
            let stored = self.buffer.read(&entry.key);
            let id = entry.key.strip_prefix(&prefix).map(Id::from);
            if stored == entry.text || id.is_none() && !entry.key.starts_with(&bin) {
                continue;
            }
            let changed_here = self.buffer.changed_keys().contains(&entry.key);
            match (&id, &entry.text) {
                // The journal was slow to answer, and play has gone on from the save that storage had.
                (Some(id), Some(text)) if changed_here && stored.is_some() => {
                    _ = parse::<D>(id, text).map(|journalled| self.keep(journalled, entry.at));
                }
                _ if changed_here => {}
                (Some(id), Some(text)) => self.recover_save::<D>(id, text, entry),
                (None, Some(text)) if entry.removals >= on_disk || entry.was_waiting => {
                    self.buffer.write(&entry.key, text)
                }
                // Where storage has seen a removal, whatever it has under that key came afterwards.
                (_, None) if entry.removals > on_disk && !self.changed_since::<D>(id.as_ref(), entry.at) => {
                    self.buffer.remove(&entry.key);
                }
                _ => {}
            }
        }
    }

    fn changed_since<D: Document>(&self, id: Option<&Id>, time: Millis) -> bool {
        id.and_then(|id| self.load::<D>(id)?.ok()).is_some_and(|here| here.header().updated > time)
    }

    fn recover_save<D: Document>(&mut self, id: &Id, text: &str, entry: &JournalEntry) {
        match (self.load::<D>(id), parse::<D>(id, text)) {
            (None, _) if self.deleted::<D>().iter().any(|deleted| deleted.id == *id && deleted.at > entry.at) => {}
            (None, _) => self.buffer.write(&entry.key, text),
            (Some(Ok(here)), Ok(journalled)) if journalled.header().revision <= here.header().revision => {}
            (Some(Ok(here)), Ok(journalled)) if !here.compare(&journalled).is_news() => {
                self.buffer.write(&entry.key, text)
            }
            (Some(_), Ok(journalled)) => _ = self.keep(journalled, entry.at),
            (Some(_), Err(_)) => {}
        }
    }
}
