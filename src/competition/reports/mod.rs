//! A competition as plain data for its pages, its picture and its spreadsheet.

mod asked;
pub mod bulletin;
pub mod cards;
pub mod certificates;
pub mod choices;
pub mod csv;
mod history;
pub mod league_table;
pub mod now;
mod objection;
mod pace;
mod preview;
pub mod room;
pub mod sitting;
pub mod tasks;
pub mod turns;
mod upset;
pub mod wording;

pub use asked::{Asked, Offered};
pub use cards::{Block, BracketRound, Card, Slot};
pub use certificates::Certificate;
pub use choices::{FixtureChoices, TeamChoices, TeamLine};
pub use history::HistoryLine;
pub use league_table::{Column, LeagueRow, LeagueTable};
pub use objection::{Arrival, Objection, Remedy};
pub use preview::Preview;
pub use room::BoardLine;
pub use tasks::Task;
pub use turns::SheetToPrint;
