//! What the library needs of anything that it keeps.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Library, Merge};
use crate::document::{Header, Id, Writers};
use crate::file::Unreadable;

/// A kind of thing that is saved, listed, merged and deleted.
pub trait Document: Clone + Send + Sync + 'static {
    /// What one is called, and its part of a storage key: `rowl-call:KIND:ID`.
    const KIND: &'static str;
    /// Changes whenever the same save would be listed differently, so that a stored index is rebuilt.
    const LISTING_VERSION: u64;
    /// What lists need of it.
    type Listing: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync;

    /// Opens a save.
    fn read(text: &str) -> Result<Self, Unreadable<Self>>;
    /// Its save.
    fn write(&self) -> String;
    /// What a message calls this one.
    fn title(&self) -> String;
    fn listing(&self) -> Self::Listing;
    fn header(&self) -> &Header;
    fn header_mut(&mut self) -> &mut Header;
    /// Whether the two differ in nothing worth asking about.
    fn is_like(&self, other: &Self) -> bool;
    /// How it stands to the copy `here`.
    fn compare(&self, here: &Self) -> Merge;
    /// What is to be kept in its place on meeting `incoming`, which stands to it as `merge` says. `None` for no change.
    fn absorb(&self, incoming: &Self, merge: Merge, writers: &mut Writers) -> Option<Self>;
    /// Starts its history, if it has none.
    fn give_lineage(&mut self) {}
    /// Its save after this tab has changed it, which its history may need to record.
    fn write_changed(&mut self, _writers: &mut Writers) -> String {
        self.write()
    }
    /// Whether it has a result that a competition may be counting.
    fn has_result(&self) -> bool {
        false
    }
    /// Brings up to date whatever depends on the saves `ids`, which have just changed.
    fn follow(library: &mut Library, ids: &[Id]);
}

/// What comes before the id in the keys of this kind's saves.
pub(super) fn prefix<D: Document>() -> String {
    format!("rowl-call:{}:", D::KIND)
}

/// The key of one save.
pub(super) fn key<D: Document>(id: &Id) -> String {
    format!("{}{id}", prefix::<D>())
}
