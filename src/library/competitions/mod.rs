//! Competitions in the library, and their ties to its matches.

pub mod board;
mod document;
pub mod fixtures;
mod organising;
pub mod scores;
mod transfer;

pub use document::CompetitionListing;
pub use organising::{Proposal, delete, open, propose, start};
pub use transfer::{combine_versions, export, keep};
