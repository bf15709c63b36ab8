//! One match: its replay, undo, clock, amendments and practice.

pub mod amend;
mod book;
pub mod calls;
mod clock;
mod correction;
mod footnote;
pub mod lining_up;
mod names;
pub mod parting;
mod practice;
mod reopening;
mod replay;
mod setup;
mod sheet;
pub mod story;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
pub mod tests;
mod verdict;
pub mod wording;

pub use book::{Parts, Scorebook, UndoStep, Undone};
pub use clock::{Clock, ClockFace, Clocks};
pub use correction::{Correction, Touched};
pub use names::{NameFault, Names};
pub use practice::Practice;
pub use replay::{Declined, MOST_ENTRIES, Replay};
pub use setup::Setup;
pub use sheet::{blank_sheet, named_blank_sheet};
