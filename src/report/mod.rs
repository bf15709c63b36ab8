//! Readings of a match as plain data: the pad, the scoreboard, the sheet, charts and records.
//!
//! Each game fills in the same shapes through [`Report`], so the pages need not know which it is.

pub mod amending;
pub mod board;
pub mod chart;
mod its_not_cricket;
pub mod pad;
mod pocket_cricket;
pub mod records;
pub mod sheet;
pub mod table;
mod umpire;
pub mod words;

use board::Board;
use chart::Chart;
use pad::{Key, Pad, Power};
use sheet::{Body, Extent};
use table::Table;

use crate::record::{Record, Setup, Step};
use crate::rules::{Game, PerTeam, Rules, Team};

pub trait Report {
    fn board(&self) -> Board;
    fn pad(&self) -> Pad;
    fn powers(&self) -> Vec<Power>;
    /// An entry in a few words, whenever it was made.
    fn describe(&self, entry: &str) -> String;
    /// What the latest entry brought about.
    fn consequence(&self, entry: &str) -> String;
    /// The result in words, or else how the match stands.
    fn standing(&self) -> String;
    /// Each team's total in each innings.
    fn totals(&self) -> Table;
    fn sheet(&self, extent: Extent) -> Body;
    fn charts(&self) -> Vec<Chart>;
    /// The team and score of each leg that is over.
    fn leg_scores(&self) -> Vec<(Team, i32)>;
    fn guide(&self) -> Guide;
}

/// A game's page of rules.
pub struct Guide {
    pub tables: Vec<Table>,
    /// Our own markup: it holds nothing that a user typed.
    pub html: &'static str,
}

/// One game's match, with the names to tell it by.
struct Telling<'a, M> {
    game: &'a M,
    teams: PerTeam<String>,
}

pub fn report<'a>(game: &'a Game, setup: &Setup) -> Box<dyn Report + 'a> {
    let teams = PerTeam::from_fn(|team| words::isolated(&setup.names.teams[team]));
    match game {
        Game::ItsNotCricket(game) => Box::new(Telling { game, teams }),
        Game::PocketCricket(game) => Box::new(Telling { game, teams }),
    }
}

pub fn of(record: &Record) -> Box<dyn Report + '_> {
    report(record.game(), &record.setup)
}

/// What an undo or a redo would take back or put back.
pub fn step_label(report: &dyn Report, step: Step) -> String {
    match step {
        Step::Entry(entry) => report.describe(entry),
        Step::Correction(label) => label.to_owned(),
    }
}

impl<M: Rules> Telling<'_, M> {
    fn briefly(&self) -> Self {
        Self { game: self.game, teams: PerTeam::from_fn(|team| words::shortened(&self.teams[team])) }
    }

    fn key(&self, entry: &str, label: &str, tone: &'static str) -> Key {
        Key::new(self.game, entry, label, tone)
    }
}
