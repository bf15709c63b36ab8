//! Every match and competition in one file.

use serde_json::Value;

use super::competition::{self, OpenedCompetition};
use super::limits::{BACKUP_VERSION, MOST_SPELLINGS};
use super::match_reader::{self, Opened};
use super::problem::{Problem, Unreadable};
use super::spellings::{self, Spelling};
use super::{fields, match_writer, migrations};
use crate::competition::CompetitionBook;
use crate::scorebook::Scorebook;

/// How every backup that the app writes begins.
pub(super) const START: &str = "{\"version\":1,\"matches\":[";

/// The matches and competitions of a backup, each of which may be unreadable.
#[derive(Clone, Default)]
pub struct Backup {
    pub matches: Vec<Result<Opened, Unreadable>>,
    pub competitions: Vec<Result<OpenedCompetition, Problem>>,
    pub spellings: Vec<Spelling>,
    /// Why it ends early, if these are only what comes before a fault.
    pub fault: Option<Problem>,
}

/// A line for each.
pub fn write(scorebooks: &[Scorebook], books: &[CompetitionBook], spellings: &[Spelling]) -> String {
    let matches: Vec<String> = scorebooks.iter().map(match_writer::for_backup).collect();
    let competitions: Vec<String> = books.iter().map(competition::for_backup).collect();
    let mut more =
        if books.is_empty() { String::new() } else { format!(",\"competitions\":[\n{}]", competitions.join(",")) };
    if !spellings.is_empty() {
        more += &format!(",\"same_sides\":{}", serde_json::to_string(spellings).unwrap_or_default());
    }
    format!("{START}\n{}]{more}}}\n", matches.join(","))
}

/// As much of `file` as comes before any `fault`.
pub(super) fn open(file: &Value, fault: Option<Problem>) -> Result<Backup, Problem> {
    if let Err(problem) = fields::check_version(file, BACKUP_VERSION) {
        return Err(fault.unwrap_or(problem));
    }
    let spellings = [spellings::read(&file["same_sides"]), migrations::side_changes(file)].concat();
    if spellings.len() > MOST_SPELLINGS {
        return Err(Problem::ListTooLong("same_sides", MOST_SPELLINGS));
    }
    Ok(Backup {
        matches: fields::list(&file["matches"]).iter().map(|file| match_reader::incoming(file, None)).collect(),
        competitions: fields::list(&file["competitions"]).iter().map(competition::open).collect(),
        spellings,
        fault,
    })
}
