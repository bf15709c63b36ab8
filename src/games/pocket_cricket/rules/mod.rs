//! The rules, as a pure state machine.

mod ball;
mod conditions;
mod entry;
mod innings;
mod order;
mod refusal;
mod result;
mod review;
mod scorecard;
mod state;

pub use ball::{Ball, Stage};
pub use conditions::{ASHES, Conditions, FAILURES_ALLOWED, SOLO, STANDARD};
pub use entry::{Die, Entry, Face, PLAYERS, PlayerNumber, Runs};
pub use innings::{Innings, OVER, WICKETS};
pub use order::Order;
pub use refusal::Refusal;
pub use result::Summary;
pub use review::Review;
pub use scorecard::{Batting, Bowling, Scorecard};
pub use state::Match;
