//! Keeps text by key, in storage and in a journal, without knowing what any of it means.

mod buffer;
mod journal;
mod storage;

pub use buffer::{CACHE_PREFIX, Displaced, Store};
pub use journal::JournalEntry;
pub use storage::{Failure, Storage};
