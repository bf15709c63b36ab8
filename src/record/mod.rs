//! A match as it is kept: its set-up and log, with replay, undo, amendments, files and links.

pub mod amend;
mod clock;
mod correction;
mod fields;
pub mod limits;
pub mod link;
pub mod merge;
mod problem;
pub mod read;
mod salvage;
mod scorebook;
mod setup;
mod text;
pub mod write;

pub use clock::{ClockFace, Millis};
pub use problem::{Problem, Unreadable};
pub use scorebook::{Declined, Record, Step};
pub use setup::{Lookup, Names, Setup};

/// The version of the match file that this release writes.
const VERSION: u32 = 1;
