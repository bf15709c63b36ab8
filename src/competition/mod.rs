//! Leagues and cups. A competition is how it opened and a log of the organiser's changes; all else is derived.
//!
//! `CompetitionBook` (what is kept) → `Competition` (teams and results) → `Standings` (fixtures, tables, draw) → `reports`.

mod apart;
mod boards;
mod book;
mod calendar;
mod change;
mod draw;
mod entrants;
mod fault;
mod fixtures;
mod late;
mod limits;
mod log;
mod merge;
mod organising;
mod plan;
mod questions;
mod replay;
pub mod reports;
mod result;
mod sighting;
mod slips;
mod spelling;
mod standings;
mod state;
mod table;
mod team;
pub mod team_list;
mod turns;

pub use book::CompetitionBook;
pub use calendar::{Calendar, Day, RoundId};
pub use change::{Change, Entry, StepId};
pub use draw::{Line, Pairing};
pub use fault::Fault;
pub use limits::{MOST_RESULTS, MOST_TEAMS};
pub use log::Log;
pub use plan::{Plan, Points, Shape, TieBreak};
pub use replay::Opening;
pub use result::{Fixture, Recorded, Score, Stage, Verdict};
pub use sighting::{Sighting, Sightings};
pub use slips::{BoardSlips, Return, Returns, Slip, Ticket};
pub use standings::Standings;
pub use state::{Adjustment, Competition, Status};
pub use table::Row;
pub use team::{TeamId, checked_teams};
