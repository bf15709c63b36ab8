//! The games. Each folder is all of one game: its rules, its reports, its guide and how it is amended.

mod catalogue;
mod cause;
mod dispatch;
pub mod guide;
pub mod its_not_cricket;
mod lessons;
pub mod pocket_cricket;
mod reporter;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
pub mod tests;
mod umpire;

pub use catalogue::{Format, Game, Person};
pub use cause::{Cause, Without};
pub use lessons::{Lesson, Lessons};
pub use reporter::Report;
pub use umpire::ruling_footnote;

dispatch::games! {
    ItsNotCricket in its_not_cricket,
    PocketCricket in pocket_cricket,
}

pub type Key = crate::report::pad::Key<Entry>;
pub type Row = crate::report::pad::Row<Entry>;
pub type Menu = crate::report::pad::Menu<Entry>;
pub type Pad = crate::report::pad::Pad<Entry>;
pub type Power = crate::report::pad::Power<Entry>;

impl Entry {
    /// The same, but taking no more off the clock than is on it. `None` if there is nothing to take.
    pub fn within_the_clock(self, seconds_left: i32) -> Option<Self> {
        use its_not_cricket::rules::{ClockChange, Entry::Clock};
        match self {
            Self::ItsNotCricket(Clock(change)) if change.get() < -seconds_left => {
                (seconds_left > 0).then(|| Clock(ClockChange::clamped(-seconds_left)).into())
            }
            other => Some(other),
        }
    }
}
