//! Recently deleted documents, which wait in storage until the bin is emptied.

use super::document::key;
use super::documents::parse;
use super::store::CACHE_PREFIX;
use super::{Document, Kept, Library, Listed, Merge, ids};
use crate::record::Millis;

pub(super) const BIN_PREFIX: &str = "rowl-call:bin:";

/// One deletion.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Deleted {
    pub at: Millis,
    pub id: String,
}

impl Deleted {
    fn key<D: Document>(&self) -> String {
        format!("{BIN_PREFIX}{}:{}:{}", D::KIND, self.at, self.id)
    }
}

fn restored_key() -> String {
    format!("{CACHE_PREFIX}restored")
}

impl Library {
    /// Moves a save to the bin.
    pub fn delete<D: Document>(&mut self, id: &str, now: Millis) -> Option<Deleted> {
        let text = self.text::<D>(id)?;
        // In this order it needs no room to spare.
        self.store.remove(&key::<D>(id));
        Some(self.put_in_bin::<D>(id, &text, now))
    }

    /// Puts the text of a save in the bin.
    pub fn put_in_bin<D: Document>(&mut self, id: &str, text: &str, now: Millis) -> Deleted {
        let mut deleted = Deleted { at: now, id: id.to_owned() };
        while self.store.read(&deleted.key::<D>()).is_some() {
            deleted.at += 1;
        }
        self.store.write(&deleted.key::<D>(), text);
        deleted
    }

    /// What is in the bin, latest first.
    pub fn deleted<D: Document>(&self) -> Vec<Deleted> {
        let read = |key: &String| {
            let (at, id) = key.split_once(':')?;
            Some(Deleted { at: at.parse().ok()?, id: id.to_owned() })
        };
        let mut deleted: Vec<Deleted> =
            self.store.keys_under(&format!("{BIN_PREFIX}{}:", D::KIND)).iter().filter_map(read).collect();
        deleted.sort_unstable_by(|one, other| other.cmp(one));
        deleted
    }

    /// What lists show of something in the bin.
    pub fn list_deleted<D: Document>(&self, deleted: &Deleted) -> Option<Listed<D::Listing>> {
        self.store.read(&deleted.key::<D>()).map(|text| Listed::of::<D>(&deleted.id, &text))
    }

    /// Brings a document back from the bin. If it is here again already, the two are merged.
    pub fn restore<D: Document>(&mut self, deleted: &Deleted, now: Millis) -> Option<Kept> {
        let text = self.store.read(&deleted.key::<D>())?;
        self.store.remove(&deleted.key::<D>());
        self.store.write_cache(&restored_key(), &now.to_string());
        let taken = self.ids::<D>();
        if let Ok(document) = parse::<D>(&deleted.id, &text) {
            let kin: Vec<D> = self.load_readable(taken.iter().filter(|id| ids::family(id) == ids::family(&deleted.id)));
            // Any other copy was here beside it before, and is no reason to merge.
            let is_back = |here: &D| here.header().id == deleted.id || here.fingerprint() == document.fingerprint();
            if kin.iter().any(is_back) {
                return Some(self.keep(document, now));
            }
        }
        let id = ids::for_copy(&deleted.id, &taken);
        self.store.write(&key::<D>(&id), &text);
        Some(Kept { merge: Merge::New, id })
    }

    /// When anything was last brought back. The journal may still hold its deletion.
    pub(super) fn last_restored(&self) -> Option<Millis> {
        self.store.read(&restored_key())?.parse().ok()
    }

    /// Deletes for good everything in the bin.
    pub fn empty_bin<D: Document>(&mut self) {
        for deleted in self.deleted::<D>() {
            self.store.remove(&deleted.key::<D>());
        }
    }
}
