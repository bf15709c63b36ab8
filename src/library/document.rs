//! What the library needs of anything that it keeps.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Merge;
use crate::record::{Header, Unreadable};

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
    /// Equal for two copies that differ in nothing worth asking about.
    fn fingerprint(&self) -> u64;
    /// How it stands to the copy `here`, going by their contents alone.
    fn compare_contents(&self, here: &Self) -> Merge;
}

/// What comes before the id in the keys of this kind's saves.
pub(super) fn prefix<D: Document>() -> String {
    format!("rowl-call:{}:", D::KIND)
}

/// The key of one save.
pub(super) fn key<D: Document>(id: &str) -> String {
    prefix::<D>() + id
}
