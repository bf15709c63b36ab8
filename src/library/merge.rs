//! What to do with an incoming document that may already be here. No work is ever lost.

use super::document::key;
use super::{Document, Failure, Library};
use crate::document::{Id, Millis};

/// How an incoming copy stands to what is here.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Merge {
    New,
    Same,
    /// It comes after the one here, and replaces it.
    Advanced,
    /// The one here has taken in its changes, and kept its own.
    Combined,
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

    /// Of several copies here, the incoming one is merged with the least distant.
    fn distance(self) -> u8 {
        match self {
            Self::Same => 0,
            Self::Older => 1,
            Self::Advanced | Self::Combined => 2,
            Self::Conflict => 3,
            Self::New | Self::Diverged => 4,
        }
    }
}

/// What became of an incoming document, and the id under which it is found.
#[derive(Clone, Debug, PartialEq)]
pub struct Stored {
    pub merge: Merge,
    pub id: Id,
}

/// What to do with a document that full storage will not take.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum WhenFull {
    Wait,
    Refuse,
}

impl Library {
    /// Keeps a document from elsewhere. If storage will not take it, it waits in memory.
    pub fn keep<D: Document>(&mut self, incoming: D, now: Millis) -> Stored {
        let (kept, _) = self.keep_among(incoming, &mut self.ids::<D>(), WhenFull::Wait, now);
        D::follow(self, std::slice::from_ref(&kept.id));
        kept
    }

    /// Keeps one of many, given the ids that are `taken`, and says whether there was room. The caller follows them all.
    pub(super) fn keep_among<D: Document>(
        &mut self,
        incoming: D,
        taken: &mut Vec<Id>,
        when_full: WhenFull,
        now: Millis,
    ) -> (Stored, bool) {
        let own_id = incoming.header().id.clone();
        let kin: Vec<D> = self.load_readable(taken.iter().filter(|id| id.is_kin_of(&own_id)));
        let verdicts = kin.iter().map(|here| (incoming.compare(here), here));
        let closest = verdicts.min_by_key(|(merge, here)| (merge.distance(), here.header().id != own_id));
        let (merge, id, document) = match closest {
            None => (Merge::New, own_id.for_copy(taken), Some(incoming)),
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
        header.revision = kin.iter().map(|here| here.header().revision + 1).fold(header.revision, i64::max);
        header.updated = if header.updated == 0 { now } else { header.updated };

        let key = key::<D>(&kept.id);
        let text = document.write();
        match self.buffer.try_write(&key, &text) {
            Err(Failure::Full) if when_full == WhenFull::Refuse => return (kept, !merge.is_news()),
            Err(_) => self.buffer.write(&key, &text),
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
        others.sort();
        others.iter().find_map(|other| self.load(other)?.ok())
    }
}
