//! What is done in the same way for matches and for competitions: saving, merging, listing and deleting.

pub mod bin;
pub mod document;
pub mod index;
pub mod merge;
pub mod open;
pub mod saving;
