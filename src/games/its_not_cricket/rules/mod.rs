//! The rules, as a pure state machine.

mod award;
mod challenge;
mod conditions;
mod delivery;
mod ending;
mod entry;
mod leg;
mod pieces;
mod players;
mod refusal;
mod result;
mod rowl_out;
mod rowlers;
mod state;
mod wicket;

pub use award::{Award, AwardKind, SHOUT_OUT_RUNS};
pub use challenge::{Challenge, PENALTY_RUNS};
pub use conditions::{BANG_BANG_CRUMBLE, Conditions, DELIVERIES, HOLY_MOLY, QUICK_INC, ROWLY_POLY};
pub use delivery::{Chain, Delivery, Die};
pub use ending::Ending;
pub use entry::{ClockChange, Entry, Rowled, Spin, Symbol};
pub use leg::{FLING_FOR_FIFTY, Leg, LegEnd, ROUND};
pub use pieces::{Rowler, Willow, pieces};
pub use refusal::{Breach, Refusal};
pub use result::Summary;
pub use rowl_out::THROWS_EACH;
pub use rowlers::SPELL_CAP;
pub use state::Match;
pub use wicket::FACED_BEFORE_TAG;
