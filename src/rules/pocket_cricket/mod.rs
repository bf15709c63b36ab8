//! Pocket Cricket: six coloured dice and ten wickets.

mod ball;
mod entry;
mod format;
mod innings;
mod refusal;
mod result;
mod review;
mod state;

pub use ball::{Ball, Ending, Stage};
pub use entry::{Die, Entry, Face};
pub use format::{Conditions, GAME};
pub use innings::{Innings, OVER, WICKETS};
pub use refusal::Refusal;
pub use result::Summary;
pub use review::{FAILURES_ALLOWED, Review};
pub use state::Match;
