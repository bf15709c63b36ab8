//! Recently deleted documents, which wait in storage until the bin is emptied.

use super::document::key;
use super::saving::parse;
use super::{Document, Library, Listed, Merge, Stored};
use crate::document::{Id, Millis};

pub(super) const BIN_PREFIX: &str = "rowl-call:bin:";

/// One deletion.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Deleted {
    pub at: Millis,
    pub id: Id,
}

impl Deleted {
    fn key<D: Document>(&self) -> String {
        format!("{BIN_PREFIX}{}:{}:{}", D::KIND, self.at, self.id)
    }
}

impl Library {
    /// Moves a save to the bin.
    pub fn delete<D: Document>(&mut self, id: &Id, now: Millis) -> Option<Deleted> {
        D::follow(self, std::slice::from_ref(id));
        let text = self.text::<D>(id)?;
        // In this order it needs no room to spare.
        self.buffer.remove(&key::<D>(id));
        Some(self.put_in_bin::<D>(id, &text, now))
    }

    /// Puts the text of a save in the bin.
    pub fn put_in_bin<D: Document>(&mut self, id: &Id, text: &str, now: Millis) -> Deleted {
        let mut deleted = Deleted { at: now, id: id.clone() };
        while self.buffer.read(&deleted.key::<D>()).is_some() {
            deleted.at += 1;
        }
        self.buffer.write(&deleted.key::<D>(), text);
        deleted
    }

    /// What is in the bin, latest first.
    pub fn deleted<D: Document>(&self) -> Vec<Deleted> {
        let read = |key: &String| {
            let (at, id) = key.split_once(':')?;
            Some(Deleted { at: at.parse().ok()?, id: id.into() })
        };
        let mut deleted: Vec<Deleted> =
            self.buffer.keys_under(&format!("{BIN_PREFIX}{}:", D::KIND)).iter().filter_map(read).collect();
        deleted.sort_by(|one, other| other.cmp(one));
        deleted
    }

    /// What lists show of something in the bin.
    pub fn list_deleted<D: Document>(&self, deleted: &Deleted) -> Option<Listed<D::Listing>> {
        self.buffer.read(&deleted.key::<D>()).map(|text| Listed::of::<D>(&deleted.id, &text))
    }

    /// Brings a document back from the bin. If it is here again already, the two are merged.
    pub fn restore<D: Document>(&mut self, deleted: &Deleted, now: Millis) -> Option<Stored> {
        let text = self.buffer.read(&deleted.key::<D>())?;
        self.buffer.remove(&deleted.key::<D>());
        let taken = self.ids::<D>();
        if let Ok(document) = parse::<D>(&deleted.id, &text) {
            let kin: Vec<D> = self.load_readable(taken.iter().filter(|id| id.is_kin_of(&deleted.id)));
            // Any other copy was here beside it before, and is no reason to merge.
            if kin.iter().any(|here| here.header().id == deleted.id || here.is_like(&document)) {
                let mut kept = self.keep(document, now);
                if kept.merge == Merge::Conflict && kept.id.is_version_of(&deleted.id) {
                    self.swap::<D>(&kept.id, &deleted.id);
                    kept.id = deleted.id.clone();
                }
                return Some(kept);
            }
        }
        let id = deleted.id.for_copy(&taken);
        self.buffer.write(&key::<D>(&id), &text);
        D::follow(self, std::slice::from_ref(&id));
        Some(Stored { merge: Merge::New, id })
    }

    /// Gives each of two rival versions the other's id, which is what says which was here first.
    fn swap<D: Document>(&mut self, one: &Id, other: &Id) {
        let both: Vec<D> = self.load_readable([one, other]);
        let revision = both.iter().map(|each| each.header().revision + 1).max().unwrap_or(0);
        let Ok(both) = <[D; 2]>::try_from(both) else { return };
        for (mut document, id) in both.into_iter().zip([other, one]) {
            let header = document.header_mut();
            header.id = id.clone();
            header.revision = revision;
            self.put(&document);
        }
    }

    /// Deletes for good everything in the bin.
    pub fn empty_bin<D: Document>(&mut self) {
        for deleted in self.deleted::<D>() {
            self.buffer.remove(&deleted.key::<D>());
        }
    }
}
