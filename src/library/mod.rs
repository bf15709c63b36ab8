//! Everything that is kept on a device.
//!
//! The `store` keeps text by key, and `documents` says what happens when two copies of one meet. Three pieces
//! do what people do, and return outcomes for a page to show: [`Scoring`], [`Organising`] and [`importing`].

pub mod aliases;
pub mod backups;
pub mod competitions;
mod documents;
pub mod importing;
mod kind;
pub mod matches;
mod recovery;
mod scoring;
pub mod settings;
mod store;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
pub mod tests;

pub use aliases::Aliases;
pub use competitions::{CompetitionListing, Organising};
pub use documents::bin;
pub use documents::document::{Document, Merge};
pub use documents::index::{Damage, Index, Listed};
pub use documents::merge::Stored;
pub use documents::open::{Open, Refresh};
pub use kind::Kind;
pub use matches::{Headline, MatchListing};
pub use scoring::{Scoring, Tap, Tapped};
pub use store::{Failure, JournalEntry, Storage, Store};

use crate::competition::StepId;
use crate::document::Writers;

/// One tab's way into storage. It never overwrites what it has not seen, and holds what it cannot write.
pub struct Library {
    pub store: Store,
    random: fn() -> u64,
    writers: Writers,
}

impl Library {
    /// `random` makes the ids of new documents, writers and steps.
    pub fn new(storage: Box<dyn Storage>, random: fn() -> u64) -> Self {
        Self { store: Store::new(storage), random, writers: Writers::new(random) }
    }

    fn new_step(&self) -> StepId {
        StepId::new((self.random)())
    }
}
