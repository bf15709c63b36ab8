//! The scoreboard: what is always in view while a match is scored.

use super::sheet::Mark;
use super::table::Table;
use crate::rules::Outcome;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Board {
    pub sides: Vec<Side>,
    /// Where the match has got to.
    pub stage: String,
    /// What is needed to win, or the result.
    pub situation: String,
    pub facts: Vec<Fact>,
    /// This round or over, with room for the deliveries to come.
    pub strip: Vec<Mark>,
    /// Limits that are about to bite.
    pub flags: Vec<String>,
    /// At a break, the sums to read aloud.
    pub sums: Option<Table>,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Side {
    pub name: String,
    pub score: String,
    pub note: String,
    /// Whether it stands out: it is batting, or has won.
    pub lit: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fact {
    pub label: &'static str,
    pub value: String,
}

impl Board {
    pub fn fact(&mut self, label: &'static str, value: String) {
        self.facts.push(Fact { label, value });
    }
}
