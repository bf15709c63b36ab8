//! What says which document a save or file is, and how recent.

use super::{Id, Lineage};

/// Milliseconds since 1970, or a length of time.
pub type Millis = i64;

/// A document's id, dates and history.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Header {
    pub id: Id,
    pub created: Option<Millis>,
    /// For lists and labels. Only the lineage says which of two copies is later.
    pub updated: Millis,
    pub lineage: Lineage,
}

impl Header {
    /// For a document that nothing has changed yet.
    pub fn new(id: Id, created: Option<Millis>) -> Self {
        Self { id, created, updated: created.unwrap_or(0), ..Self::default() }
    }

    /// Records that it was changed `now`.
    pub fn touch(&mut self, now: Millis) {
        self.updated = now;
    }
}
