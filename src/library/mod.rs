//! Everything that is kept on a device, over any [`Storage`]: saves, their index, merging, the bin and records.

mod aliases;
mod bin;
mod boards;
mod buffer;
mod competitions;
mod document;
mod fixtures;
pub mod import;
mod index;
pub mod match_copies;
mod matches;
mod merge;
mod open;
mod recovery;
mod saving;
mod storage;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub mod tests;

pub use aliases::Aliases;
pub use bin::Deleted;
pub use competitions::{CompetitionListing, Proposal};
pub use document::Document;
pub use fixtures::Candidate;
pub use index::{Damage, Index, Listed};
pub use matches::MatchListing;
pub use merge::{Merge, Stored};
pub use open::{Open, Refresh};
pub use recovery::JournalEntry;
pub use storage::{Failure, Storage};

use crate::document::Writers;
use buffer::Buffer;

/// One tab's way into storage. It never overwrites what it has not seen, and holds what it cannot write.
pub struct Library {
    buffer: Buffer,
    random: fn() -> u64,
    writers: Writers,
}

impl Library {
    /// `random` makes the ids of new documents and writers.
    pub fn new(storage: Box<dyn Storage>, random: fn() -> u64) -> Self {
        Self { buffer: Buffer::new(storage), random, writers: Writers::new(random) }
    }

    /// Tries again to write whatever is waiting, and says why if saving is not working.
    pub fn flush(&mut self) -> Option<Failure> {
        self.buffer.flush()
    }

    /// Finds out, before anything needs saving, whether storage is full.
    pub fn check_room(&mut self) {
        self.buffer.check_room();
    }

    /// Whether closing this tab now would leave something out of storage.
    pub fn has_unsaved(&self) -> bool {
        self.buffer.waiting_keys().next().is_some()
    }
}
