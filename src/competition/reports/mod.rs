//! A competition as plain data for its pages, its picture and its spreadsheet.

mod bulletin;
mod cards;
mod certificates;
mod choices;
pub mod csv;
mod history;
mod league_table;
mod preview;
mod room;
mod sitting;
pub mod wording;

pub use cards::{Block, BracketRound, Card, Slot};
pub use certificates::Certificate;
pub use choices::{FixtureChoices, TeamChoices};
pub use history::{Asked, HistoryLine, Offered};
pub use league_table::{COLUMNS, LeagueRow, LeagueTable};
pub use preview::Preview;
pub use room::{BoardLine, Screen};
