//! The games. Each folder is all of one game: its rules, its reports, its guide and how it is amended.

mod catalogue;
mod dispatch;
pub mod its_not_cricket;
mod lessons;
pub mod pocket_cricket;
mod reporter;
mod umpire;

pub use catalogue::{Format, Game, Person};
pub use lessons::{Lesson, Lessons};
pub use reporter::Report;

use reporter::Reporter;

dispatch::games! {
    ItsNotCricket in its_not_cricket,
    PocketCricket in pocket_cricket,
}

pub type Key = crate::report::pad::Key<Entry>;
pub type Row = crate::report::pad::Row<Entry>;
pub type Menu = crate::report::pad::Menu<Entry>;
pub type Pad = crate::report::pad::Pad<Entry>;
pub type Power = crate::report::pad::Power<Entry>;
