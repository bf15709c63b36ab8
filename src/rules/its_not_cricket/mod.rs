//! It's Not Cricket!: Willows, Rowlers and a chain of dice.

mod challenge;
mod delivery;
mod entry;
mod format;
mod leg;
mod pieces;
mod refusal;
mod result;
mod rowl_out;
mod rowlers;
mod state;
mod wicket;

pub use challenge::{Challenge, PENALTY_RUNS};
pub use delivery::{Chain, Delivery, Die, Ending};
pub use entry::{Entry, MAX_TOKENS, Spin, Symbol};
pub use format::{Conditions, GAME};
pub use leg::{DELIVERIES, Leg, LegEnd, ROUND};
pub use pieces::{Rowler, Willow};
pub use refusal::{Breach, Refusal};
pub use result::{Award, AwardKind, SHOUT_OUT_RUNS, Summary};
pub use rowl_out::THROWS_EACH;
pub use rowlers::SPELL_CAP;
pub use state::Match;
