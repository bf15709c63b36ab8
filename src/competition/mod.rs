//! Leagues, cups and clubs. A competition is how it opened and a log of the organiser's changes; all else is derived.
//!
//! `CompetitionBook` (what is kept) → `Competition` (teams and results) → `Standings` (fixtures, tables, draw) → `reports`.
//! The organiser's `commands` read the standings too, and give the next change.

mod boards;
pub mod club;
pub mod commands;
mod fault;
mod limits;
mod log;
mod match_score;
mod noting;
mod placing;
pub mod reports;
mod result;
mod schedule;
mod setup;
pub mod standings;
mod state;
pub mod typed_runs;
mod words_in_files;

pub use boards::hand_in::{HandIn, Receipt, SlipScore};
pub use boards::slips::{BoardSlips, Slip};
pub use fault::Fault;
pub use limits::{MOST_BOARDS, MOST_IN_A_ROUND, MOST_MEMBERS, MOST_MINUTES, MOST_RESULTS};
pub use log::book::CompetitionBook;
pub use log::change::{Change, Entry, StepId};
pub use log::notes::Notes;
pub use log::steps::{Log, Step};
pub use match_score::MatchScore;
pub use result::{Fixture, FixtureResult, Meeting, Score, Stage, Verdict};
pub use schedule::draw::{Line, Pairing};
pub use setup::calendar::{Calendar, Day, RoundId};
pub use setup::opening::Opening;
pub use setup::plan::{Plan, Points, Shape, TieBreak};
pub use setup::team::{TeamId, checked_teams};
pub use setup::team_list;
pub use standings::Standings;
pub use standings::table::Row;
pub use state::{Adjustment, ClubRound, Competition, Status};
