//! Pocket Cricket, reported.

mod board;
mod charts;
mod commentary;
mod innings_sheet;
mod pad;
mod sheet;

use super::board::Board;
use super::chart::Chart;
use super::pad::{Pad, Power};
use super::sheet::{Body, Extent};
use super::table::Table;
use super::{Guide, Report};
use crate::rules::Team;
use crate::rules::pocket_cricket::Match;

type Telling<'a> = super::Telling<'a, Match>;

impl Report for Telling<'_> {
    fn board(&self) -> Board {
        board::board(self)
    }

    fn pad(&self) -> Pad {
        pad::pad(&self.briefly())
    }

    fn powers(&self) -> Vec<Power> {
        pad::powers(self)
    }

    fn describe(&self, entry: &str) -> String {
        commentary::describe(self, entry)
    }

    fn consequence(&self, entry: &str) -> String {
        commentary::consequence(self, entry)
    }

    fn standing(&self) -> String {
        commentary::standing(self)
    }

    fn totals(&self) -> Table {
        sheet::totals(self)
    }

    fn sheet(&self, extent: Extent) -> Body {
        sheet::body(self, extent)
    }

    fn charts(&self) -> Vec<Chart> {
        charts::charts(self)
    }

    fn leg_scores(&self) -> Vec<(Team, i32)> {
        self.game.innings[..self.game.innings_over()].iter().map(|innings| (innings.team, innings.runs)).collect()
    }

    fn guide(&self) -> Guide {
        Guide { tables: Vec::new(), html: include_str!("guide.html") }
    }
}
