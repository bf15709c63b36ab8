//! What to do with an incoming document that may already be here. No work is ever lost.

use super::document::key;
use super::documents::give_lineage;
use super::{Document, Failure, Library, ids};
use crate::record::{Millis, is_derived_id};

/// How an incoming copy stands to what is here.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Merge {
    New,
    Same,
    /// It comes after the one here, and replaces it.
    Advanced,
    /// The one here comes after it.
    Older,
    /// Each has something that the other lacks, and their history is not known. Both are kept.
    Diverged,
    /// Both have been changed since they parted. Both are kept, and the umpire is asked.
    Conflict,
}

impl Merge {
    /// Whether the incoming copy has something that is not here.
    pub fn is_news(self) -> bool {
        !matches!(self, Self::Same | Self::Older)
    }

    /// From whether the incoming copy continues the one here, and whether that continues it.
    pub(super) fn by_continuation(continues: bool, is_continued: bool) -> Self {
        match (continues, is_continued) {
            (true, true) => Self::Same,
            (true, false) => Self::Advanced,
            (false, true) => Self::Older,
            (false, false) => Self::Diverged,
        }
    }

    /// Of several copies here, the incoming one is merged with the least distant.
    fn distance(self) -> u8 {
        match self {
            Self::Same => 0,
            Self::Older => 1,
            Self::Advanced => 2,
            Self::Conflict => 3,
            Self::New | Self::Diverged => 4,
        }
    }
}

/// What became of an incoming document, and the id under which it is found.
#[derive(Clone, Debug, PartialEq)]
pub struct Kept {
    pub merge: Merge,
    pub id: String,
}

/// What to do with a document that full storage will not take.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum WhenFull {
    Wait,
    Refuse,
}

/// How `incoming` stands to the copy `here`.
pub fn compare<D: Document>(incoming: &D, here: &D) -> Merge {
    let (theirs, ours) = (&incoming.header().lineage, &here.header().lineage);
    if theirs.is_empty() {
        return incoming.compare_contents(here);
    }
    let (their_contents, our_contents) = (incoming.fingerprint(), here.fingerprint());
    let same_contents = their_contents == our_contents;
    match (theirs.includes(ours), ours.includes(theirs)) {
        (true, true) if same_contents => return Merge::Same,
        (true, false) => return Merge::Advanced,
        (false, true) => return if same_contents { Merge::Same } else { Merge::Older },
        _ => {}
    }
    // A copy that is as it was where they parted, after an entry and its undo, has not really changed.
    let parting = theirs.shared_with(ours);
    match same_contents {
        true if incoming.header().updated > here.header().updated => Merge::Advanced,
        true => Merge::Same,
        false if parting.ends_in(our_contents) => Merge::Advanced,
        false if parting.ends_in(their_contents) => Merge::Older,
        false if !parting.is_empty() && theirs.has_changes() && ours.has_changes() => Merge::Conflict,
        false => incoming.compare_contents(here),
    }
}

impl Library {
    /// Keeps a document from elsewhere. If storage will not take it, it waits in memory.
    pub fn keep<D: Document>(&mut self, incoming: D, now: Millis) -> Kept {
        let (kept, _) = self.keep_among(incoming, &mut self.ids::<D>(), WhenFull::Wait, now);
        kept
    }

    /// [`Self::keep`] for one of many, given the ids that are `taken`. It also says whether there was room.
    pub(super) fn keep_among<D: Document>(
        &mut self,
        incoming: D,
        taken: &mut Vec<String>,
        when_full: WhenFull,
        now: Millis,
    ) -> (Kept, bool) {
        let family = ids::family(&incoming.header().id);
        let kin: Vec<D> = self.load_readable(taken.iter().filter(|id| ids::family(id) == family));
        let verdicts = kin.iter().map(|here| (compare(&incoming, here), here));
        let closest = verdicts.min_by_key(|(merge, here)| (merge.distance(), here.header().id != incoming.header().id));
        let (merge, id) = match closest {
            None => (Merge::New, ids::for_copy(&incoming.header().id, taken)),
            // Files that had no id may be different matches between the same teams.
            Some((Merge::Diverged, _)) if is_derived_id(family) => (Merge::Diverged, ids::for_copy(family, taken)),
            Some((merge @ (Merge::Diverged | Merge::Conflict), here)) => {
                (merge, ids::for_version(&here.header().id, taken))
            }
            Some((merge, here)) => (merge, here.header().id.clone()),
        };
        let mut document = match closest {
            Some((Merge::Advanced, here)) => self.superseding(incoming, here),
            // Each reached the same state by itself. Knowing so saves a question later.
            Some((Merge::Same, here)) if !here.header().lineage.includes(&incoming.header().lineage) => {
                self.superseding(here.clone(), &incoming)
            }
            _ if merge.is_news() => incoming,
            _ => return (Kept { merge, id }, true),
        };
        give_lineage(&mut document);
        let header = document.header_mut();
        header.id.clone_from(&id);
        header.revision = kin.iter().map(|here| here.header().revision + 1).fold(header.revision, i64::max);
        header.updated = if header.updated == 0 { now } else { header.updated };

        let (key, text) = (key::<D>(&id), document.write());
        match self.store.try_write(&key, &text) {
            Err(Failure::Full) if when_full == WhenFull::Refuse => return (Kept { merge, id }, !merge.is_news()),
            Err(_) => self.store.write(&key, &text),
            Ok(()) => {}
        }
        taken.extend((!taken.contains(&id)).then(|| id.clone()));
        (Kept { merge, id }, true)
    }

    /// Settles a conflict. The version `chosen` takes the original's id, and the other goes to the bin.
    pub fn choose_version<D: Document>(&mut self, chosen: &str, other: &str, now: Millis) -> Option<String> {
        let (winner, mut loser) = (self.load::<D>(chosen)?.ok()?, self.load::<D>(other)?.ok()?);
        let (kept_id, binned_id) = if other == ids::original(other) { (other, chosen) } else { (chosen, other) };
        let parting = loser.header().lineage.shared_with(&winner.header().lineage);
        let mut winner = self.superseding(winner, &loser);
        let header = winner.header_mut();
        kept_id.clone_into(&mut header.id);
        header.revision = header.revision.max(loser.header().revision) + 1;
        header.updated = now;

        // If it is brought back, it must be a rival again, and not something that the winner comes after.
        loser.header_mut().lineage = parting;
        self.stamp(&mut loser);
        self.store.remove(&key::<D>(binned_id));
        self.put_in_bin::<D>(binned_id, &loser.write(), now);
        self.put(&winner);
        Some(kept_id.to_owned())
    }

    /// Another readable version of the document `id`: the original, if that is here.
    pub fn other_version<D: Document>(&self, id: &str) -> Option<D> {
        let mut others = self.ids::<D>();
        others.retain(|other| other != id && ids::original(other) == ids::original(id));
        others.sort_unstable();
        others.iter().find_map(|other| self.load(other)?.ok())
    }

    /// `document`, known from now on to come after `earlier` too.
    fn superseding<D: Document>(&mut self, mut document: D, earlier: &D) -> D {
        let lineage = &mut document.header_mut().lineage;
        if !lineage.includes(&earlier.header().lineage) {
            lineage.join(&earlier.header().lineage);
            self.stamp(&mut document);
        }
        document
    }
}
