//! What the umpire is shown at one step of an amendment.

use super::{Amended, Answer};
use crate::games::Row;
use crate::report::table::Table;

/// How many entries a sentence names before it trails off.
pub(super) const MOST_NAMED: usize = 12;

/// One step of an amendment: what is asked, and the ways to answer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AmendPrompt {
    pub title: String,
    pub lines: Vec<String>,
    pub rows: Vec<Row>,
    pub answers: Vec<(String, Answer)>,
    pub tables: Vec<Table>,
    /// What would be done, once nothing is left to settle, unless that is nothing.
    pub amended: Option<Amended>,
}
