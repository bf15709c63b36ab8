//! What is kept: a match, with its replay, undo, clock, amendments, files and links; and a competition, with its file.

pub mod amend;
mod clock;
pub mod competition_book;
mod correction;
mod fields;
mod footnote;
mod header;
pub mod limits;
mod lineage;
pub mod link;
mod names;
pub mod parting;
mod practice;
mod problem;
pub mod read;
mod replay;
mod salvage;
mod scorebook;
mod setup;
mod sheet;
mod text;
pub mod wording;
pub mod write;

pub use clock::{ClockFace, Millis};
pub use competition_book::CompetitionBook;
pub use footnote::Touched;
pub use header::{Header, is_derived_id};
pub use lineage::{Lineage, fingerprint};
pub use names::Names;
pub use practice::Practice;
pub use problem::{Problem, Unreadable};
pub use replay::{Declined, Replay};
pub use scorebook::{Scorebook, Step};
pub use setup::{Lookup, Setup};
pub use sheet::blank_sheet;

/// The version of the match file, and of the competition file, that this release writes.
const VERSION: u32 = 1;
