//! A match, told so that a child can read it. The result, its picture, its link and its poster all tell this.

use super::chart::Chart;
use super::honours::Honours;
use super::table::Table;
use crate::engine::Team;

#[derive(Clone, Debug, PartialEq)]
pub struct Story {
    pub standing: Standing,
    pub honours: Honours,
    /// At most two: who scored most, and what decided it.
    pub sentences: Vec<String>,
    /// Each innings, where there was more than one a side.
    pub innings: Option<Table>,
    /// That of the last innings, if anyone scored in it.
    pub chase: Option<Chart>,
}

/// Who won, and the score. Until the match is over, it is how things stand.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub headline: String,
    pub winner: Option<Team>,
    pub scores: Vec<Score>,
    /// The format and the date.
    pub occasion: String,
}

/// The one figure that a side is judged by.
#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub team: Team,
    pub name: String,
    pub figure: String,
    /// What the figure leaves unsaid: "innings won", "all out" or "70 & 90".
    pub note: String,
}
