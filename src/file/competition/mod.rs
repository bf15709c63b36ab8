//! The competition file: how things stand, for any program, and the history that led there, for merging.

mod aligning;
mod complaints;
mod history;
mod reader;
mod snapshot;
mod summary;
mod without_history;
mod writer;

pub use aligning::aligned;
pub(super) use reader::open;
pub use reader::{OpenedCompetition, open_save};
pub use writer::{KIND, export, for_backup, save};
