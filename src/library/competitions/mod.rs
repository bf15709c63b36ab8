//! Competitions in the library, and their ties to its matches.

pub mod board;
mod document;
pub mod fixtures;
mod keeping;
mod organising;
pub mod scores;
mod transfer;

pub use document::CompetitionListing;
pub use keeping::{delete, open, start};
pub use organising::{Organising, Progress, Request};
pub use transfer::{combination, combine_versions, export};
