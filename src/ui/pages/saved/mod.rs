//! What the lists of matches and of competitions share: a save's row, deleting it, and the bin.

mod bin;
mod damaged;
mod deleting;
mod lines;
mod row;

pub use bin::DeletedPage;
pub use deleting::{DeleteSome, Deleting, use_delete};
pub use lines::Lines;
pub use row::{Saved, SavedList};
