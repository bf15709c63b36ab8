//! What the library needs of anything that it keeps.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::document::{Header, Id, Writers};
use crate::file::Unreadable;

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
    /// Both have been changed since they parted, or it would change a title or a draw. Both are kept, and the person is asked.
    Conflict,
}

impl Merge {
    /// Whether the incoming copy has something that is not here.
    pub fn is_news(self) -> bool {
        !matches!(self, Self::Same | Self::Older)
    }

    /// Of several copies here, the incoming one is merged with the least distant.
    pub(super) fn distance(self) -> u8 {
        match self {
            Self::Same => 0,
            Self::Older => 1,
            Self::Advanced | Self::Combined => 2,
            Self::Conflict => 3,
            Self::New | Self::Diverged => 4,
        }
    }
}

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
    /// Records in its history that this tab has changed it, if the change has not done so itself.
    fn record_change(&mut self, _writers: &mut Writers) {}
}

/// What comes before the id in the keys of this kind's saves.
pub fn prefix<D: Document>() -> String {
    format!("rowl-call:{}:", D::KIND)
}

/// The key of one save.
pub fn key<D: Document>(id: &Id) -> String {
    format!("{}{id}", prefix::<D>())
}
