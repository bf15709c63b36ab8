//! The one place where two copies of a document meet, whether from a tab, a file, a link, the bin or the journal.

use tiny_sort::stable;

use super::document::{Document, Merge, key};
use crate::document::{Id, Millis};
use crate::library::Library;
use crate::library::store::Failure;

/// What became of an incoming document, and the id under which it is found.
#[derive(Clone, Debug, PartialEq)]
pub struct Stored {
    pub merge: Merge,
    pub id: Id,
}

/// What to do with a document that full storage will not take.
#[derive(Clone, Copy, PartialEq)]
pub enum WhenFull {
    Wait,
    Refuse,
}

impl Library {
    /// Keeps a document from elsewhere. If storage will not take it, it waits in memory.
    pub fn keep<D: Document>(&mut self, incoming: D, now: Millis) -> Stored {
        self.keep_among(incoming, &mut self.ids::<D>(), WhenFull::Wait, now).0
    }

    /// The same, for a copy that is this device's own, and so has its date.
    pub(in crate::library) fn keep_own<D: Document>(&mut self, document: D) -> Stored {
        let updated = document.header().updated;
        self.keep(document, updated)
    }

    /// What would become of `incoming` if it were kept.
    pub fn compare<D: Document>(&self, incoming: &D) -> Merge {
        self.closest(incoming, &self.ids::<D>()).map_or(Merge::New, |(merge, _)| merge)
    }

    /// The copy here that `incoming` is to be merged with, and how it stands to that.
    fn closest<D: Document>(&self, incoming: &D, taken: &[Id]) -> Option<(Merge, D)> {
        let own_id = &incoming.header().id;
        let kin: Vec<D> = self.load_readable(taken.iter().filter(|id| id.is_kin_of(own_id)));
        kin.into_iter().map(|here| (incoming.compare(&here), here)).min_by_key(|(merge, here)| {
            let is_another = here.header().id != *own_id;
            (is_another || merge.is_news(), merge.distance(), is_another)
        })
    }

    /// Keeps one of many, given the ids that are `taken`, and says whether there was room.
    pub(in crate::library) fn keep_among<D: Document>(
        &mut self,
        incoming: D,
        taken: &mut Vec<Id>,
        when_full: WhenFull,
        now: Millis,
    ) -> (Stored, bool) {
        let own_id = incoming.header().id.clone();
        let (merge, id, document) = match self.closest(&incoming, taken) {
            // A save that cannot be opened is never written over. As a version of it, this one still has its fixture.
            None if taken.contains(&own_id) => (Merge::New, own_id.for_version(taken), Some(incoming)),
            None => (Merge::New, own_id, Some(incoming)),
            // Files that had no id may be different matches between the same teams.
            Some((Merge::Diverged, _)) if own_id.is_derived() => {
                (Merge::Diverged, own_id.family().for_copy(taken), Some(incoming))
            }
            Some((merge @ (Merge::Diverged | Merge::Conflict), here)) => {
                (merge, here.header().id.for_version(taken), Some(incoming))
            }
            Some((merge, here)) => (merge, here.header().id.clone(), here.absorb(&incoming, merge, &mut self.writers)),
        };
        let kept = Stored { merge, id };
        let Some(mut document) = document else { return (kept, true) };
        document.give_lineage();
        let header = document.header_mut();
        header.id = kept.id.clone();
        header.updated = if header.updated == 0 { now } else { header.updated };

        let key = key::<D>(&kept.id);
        let text = document.write();
        match self.store.try_write(&key, &text) {
            Err(Failure::Full) if when_full == WhenFull::Refuse => return (kept, !merge.is_news()),
            Err(_) => self.store.write(&key, &text),
            Ok(()) => {}
        }
        if !taken.contains(&kept.id) {
            taken.push(kept.id.clone());
        }
        (kept, true)
    }

    /// Another readable version of the document `id`: the original, if that is here.
    pub fn other_version<D: Document>(&self, id: &Id) -> Option<D> {
        let mut others = self.ids::<D>();
        others.retain(|other| other != id && other.is_version_of(id));
        stable::sort(&mut others);
        others.iter().find_map(|other| self.load(other)?.ok())
    }
}
