//! Recently deleted documents, which wait in storage until the bin is emptied.

use tiny_sort::stable;

use super::document::{Document, Merge, key};
use super::index::{Index, Listed};
use super::merge::Stored;
use super::saving::parse;
use crate::document::{Id, Millis};
use crate::library::Library;

const PREFIX: &str = "rowl-call:bin:";

/// One deletion.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Deleted {
    pub at: Millis,
    pub id: Id,
}

impl Deleted {
    fn key<D: Document>(&self) -> String {
        format!("{PREFIX}{}:{}:{}", D::KIND, self.at, self.id)
    }
}

/// Moves a save to the bin.
pub(in crate::library) fn delete<D: Document>(library: &mut Library, id: &Id, now: Millis) -> Option<Deleted> {
    let text = library.text::<D>(id)?;
    // In this order it needs no room to spare.
    library.store.remove(&key::<D>(id));
    Some(put::<D>(library, id, &text, now))
}

/// Puts the text of a save in the bin.
pub fn put<D: Document>(library: &mut Library, id: &Id, text: &str, now: Millis) -> Deleted {
    let mut deleted = Deleted { at: now, id: id.clone() };
    while library.store.read(&deleted.key::<D>()).is_some() {
        deleted.at += 1;
    }
    library.store.write(&deleted.key::<D>(), text);
    deleted
}

/// What is in the bin, latest first.
pub fn contents<D: Document>(library: &Library) -> Vec<Deleted> {
    let read = |key: &String| {
        let (at, id) = key.split_once(':')?;
        Some(Deleted { at: at.parse().ok()?, id: id.into() })
    };
    let mut deleted: Vec<Deleted> =
        library.store.keys_under(&format!("{PREFIX}{}:", D::KIND)).iter().filter_map(read).collect();
    stable::sort_by(&mut deleted, |one, other| other.cmp(one));
    deleted
}

/// What lists show of something in the bin.
pub fn listed<D: Document>(library: &Library, deleted: &Deleted) -> Option<Listed<D::Listing>> {
    library.store.read(&deleted.key::<D>()).map(|text| Listed::of::<D>(&deleted.id, &text))
}

/// Brings a document back from the bin. If it is here again already, the two are merged.
pub fn restore<D: Document>(library: &mut Library, deleted: &Deleted) -> Option<Stored> {
    let text = library.store.read(&deleted.key::<D>())?;
    library.store.remove(&deleted.key::<D>());
    let taken = library.ids::<D>();
    if let Ok(document) = parse::<D>(&deleted.id, &text) {
        let kin: Vec<D> = library.load_readable(taken.iter().filter(|id| id.is_kin_of(&deleted.id)));
        // Any other copy was here beside it before, and is no reason to merge.
        if kin.iter().any(|here| here.header().id == deleted.id || here.is_like(&document)) {
            let mut kept = library.keep_own(document);
            if kept.merge == Merge::Conflict && kept.id.is_version_of(&deleted.id) {
                swap::<D>(library, &kept.id, &deleted.id);
                kept.id = deleted.id.clone();
            }
            return Some(kept);
        }
    }
    let id = deleted.id.for_copy(&taken);
    library.store.write(&key::<D>(&id), &text);
    Some(Stored { merge: Merge::New, id })
}

/// Gives each of two rival versions the other's id, which is what says which was here first.
fn swap<D: Document>(library: &mut Library, one: &Id, other: &Id) {
    let Ok(both) = <[D; 2]>::try_from(library.load_readable([one, other])) else { return };
    for (mut document, id) in both.into_iter().zip([other, one]) {
        document.header_mut().id = id.clone();
        library.put(&document);
    }
}

/// Deletes these for good, with whatever the stored index still has of them.
pub fn erase<D: Document>(library: &mut Library, doomed: &[Deleted]) {
    doomed.iter().for_each(|deleted| library.store.remove(&deleted.key::<D>()));
    Index::<D>::load(library).store(library);
}
