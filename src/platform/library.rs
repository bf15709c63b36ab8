//! The matches on this device: opening, keeping and changing them without ever losing an entry.

use super::{device, store, time};
use crate::record::merge::{self, Merge};
use crate::record::{Record, Setup, Unreadable, read, write};

/// The key says which match a save is: a copy's text may still hold its original's id.
fn parse(id: &str, text: &str) -> Result<Record, Unreadable> {
    let mut record = read::save(text)?;
    id.clone_into(&mut record.id);
    Ok(record)
}

pub fn load(id: &str) -> Option<Result<Record, Unreadable>> {
    store::read(id).map(|text| parse(id, &text))
}

pub fn load_readable(ids: &[String]) -> Vec<Record> {
    ids.iter().filter_map(|id| load(id)?.ok()).collect()
}

/// Every id, with the match changed last at the end.
pub fn ids_by_age() -> Vec<String> {
    let (mut ids, mut times) = (Vec::new(), Vec::new());
    for id in store::ids() {
        let changed = store::read_head(&id).and_then(|head| read::last_changed(&head)).unwrap_or(0);
        let at = times.partition_point(|&other| other <= changed);
        times.insert(at, changed);
        ids.insert(at, id);
    }
    ids
}

fn family_ids(id: &str) -> Vec<String> {
    let mut ids = store::ids();
    ids.retain(|other| merge::family(other) == merge::family(id));
    ids
}

fn save(record: &Record) -> String {
    let text = write::save(record);
    store::write(&record.id, &text);
    text
}

/// Saves a new match and gives its id.
pub fn create(setup: Setup) -> String {
    let record = Record::new(time::new_id(), setup, Some(time::now()));
    save(&record);
    device::ask_to_persist();
    record.id
}

/// Keeps a match from elsewhere, and says what became of it and under which id.
pub fn keep(mut incoming: Record) -> (Merge, String) {
    let ids = family_ids(&incoming.id);
    let kin = load_readable(&ids);
    let (verdict, id) = merge::plan(&incoming, &kin, &ids);
    if verdict.stores() {
        incoming.id.clone_from(&id);
        incoming.revision = kin.iter().map(|here| here.revision + 1).fold(incoming.revision, i64::max);
        if incoming.updated == 0 {
            incoming.updated = time::now();
        }
        save(&incoming);
        device::ask_to_persist();
    }
    (verdict, id)
}

/// A match being scored, and the save that this tab last read or wrote.
pub struct OpenMatch {
    pub record: Record,
    seen: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Refresh {
    Current,
    /// Another tab had changed the match, and this one has caught up.
    CaughtUp,
    /// The save is now unreadable, or has gone another way. It is left alone, and this match goes on under a new id.
    Moved,
}

impl OpenMatch {
    pub fn open(id: &str) -> Option<Result<Self, Unreadable>> {
        let seen = store::read(id)?;
        Some(parse(id, &seen).map(|record| Self { record, seen }))
    }

    pub fn save(&mut self) {
        self.seen = save(&self.record);
    }

    /// Call before any change, so that a stale tab never overwrites newer entries.
    pub fn refresh(&mut self) -> Refresh {
        // A match deleted elsewhere is simply saved again at its next change.
        let Some(text) = store::read(&self.record.id).filter(|text| *text != self.seen) else {
            return Refresh::Current;
        };
        match parse(&self.record.id, &text) {
            Ok(theirs) if !self.was_overtaken_by(&theirs) => {
                (self.record, self.seen) = (theirs, text);
                Refresh::CaughtUp
            }
            _ => {
                self.record.id = self.kept_copy().unwrap_or_else(|| merge::free_id(&self.record.id, &store::ids()));
                self.save();
                Refresh::Moved
            }
        }
    }

    /// Whether `theirs` lacks entries of ours because its tab never saw them, and not because it undid them.
    /// Tabs cannot lock storage, and one that cannot save falls behind unseen.
    fn was_overtaken_by(&self, theirs: &Record) -> bool {
        merge::compare(&self.record, theirs).stores()
            && (theirs.revision <= self.record.revision || self.kept_copy().is_some())
    }

    /// The id under which [`store::flush`] kept this tab's version, if it had to.
    fn kept_copy(&self) -> Option<String> {
        let copies = family_ids(&self.record.id);
        copies.into_iter().find(|id| store::read(id).as_ref() == Some(&self.seen))
    }
}
