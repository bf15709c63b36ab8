//! Every match and competition in one file.

use serde_json::Value;

use super::competition::{self, OpenedCompetition};
use super::limits::{MATCH_VERSION, MOST_SAME_SIDES};
use super::match_reader::{self, Opened};
use super::problem::{Problem, Unreadable};
use super::{fields, match_writer};
use crate::competition::CompetitionBook;
use crate::engine::NAME_CHARS;
use crate::scorebook::Scorebook;

/// How every backup that the app writes begins.
pub(super) const START: &str = "{\"version\":1,\"matches\":[";

/// The matches and competitions of a backup, each of which may be unreadable.
#[derive(Clone, Default)]
pub struct Backup {
    pub matches: Vec<Result<Opened, Unreadable>>,
    pub competitions: Vec<Result<OpenedCompetition, Problem>>,
    /// Each other spelling of a side, with that side.
    pub same_sides: Vec<(String, String)>,
    /// Why it ends early, if these are only what comes before a fault.
    pub fault: Option<Problem>,
}

/// A line for each.
pub fn write(scorebooks: &[Scorebook], books: &[CompetitionBook], same_sides: &[(String, String)]) -> String {
    let matches: Vec<String> = scorebooks.iter().map(match_writer::export).collect();
    let competitions: Vec<String> = books.iter().map(competition::for_backup).collect();
    let mut more =
        if books.is_empty() { String::new() } else { format!(",\"competitions\":[\n{}]", competitions.join(",")) };
    if !same_sides.is_empty() {
        more += &format!(",\"same_sides\":{}", serde_json::to_string(same_sides).unwrap_or_default());
    }
    format!("{START}\n{}]{more}}}\n", matches.join(","))
}

/// As much of `file` as comes before any `fault`.
pub(super) fn open(file: &Value, fault: Option<Problem>) -> Result<Backup, Problem> {
    if let Err(problem) = fields::check_version(file, MATCH_VERSION) {
        return Err(fault.unwrap_or(problem));
    }
    Ok(Backup {
        matches: fields::list(&file["matches"]).iter().map(|file| match_reader::incoming(file, None)).collect(),
        competitions: fields::list(&file["competitions"]).iter().map(competition::open).collect(),
        same_sides: same_sides(&file["same_sides"]),
        fault,
    })
}

/// The pairs of names in `list`. Anything else in it is passed over.
pub fn same_sides(list: &Value) -> Vec<(String, String)> {
    let name = |value: &Value| Some(value.as_str().filter(|name| name.chars().count() <= NAME_CHARS)?.to_owned());
    fields::list(list).iter().take(MOST_SAME_SIDES).filter_map(|pair| name(&pair[0]).zip(name(&pair[1]))).collect()
}
