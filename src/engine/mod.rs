//! What any game is: two teams, the umpire's entries, rules that accept or refuse an entry, and a result.

mod amendable;
pub mod entry;
mod house_rules;
pub mod line_up;
pub mod numbers;
mod performance;
mod result;
mod rules;
mod scoring;
mod team;
mod team_key;
pub mod umpire;
pub mod words;

pub use amendable::{Amendable, DeliveryId, Facing, Place, Role};
pub use entry::Refusal;
pub use house_rules::{HouseRule, HouseRules, Kind, Lookup, RuleFault, Setting};
pub use line_up::{LineUps, Piece, Player};
pub use performance::Performance;
pub use result::{LegScore, MatchResult, Outcome};
pub use rules::{ClockPhase, Rules, Timing};
pub use scoring::{Scoring, running_totals};
pub use team::{PerTeam, Team};
pub use team_key::{NAME_CHARS, TeamKey, typed_name};
