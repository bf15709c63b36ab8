//! Opens match files, competition files, backups and saves.

use serde_json::Value;

use super::competition_book::read::{OpenedCompetition, competition};
use super::limits::{BACKUP_BYTES, ENTRIES, FILE_BYTES, FIXTURE_CHARS};
use super::problem::excerpt;
use super::write::BACKUP_START;
use super::{Declined, Problem, Replay, Scorebook, Unreadable, VERSION, competition_book, fields, link, salvage, text};
use crate::engine::entry::one_line;
use crate::engine::{Amendable, Rules};
use crate::games::Refusal;

/// What a file holds.
pub enum Contents {
    Match(Box<Result<Opened, Unreadable>>),
    Competition(Box<Result<OpenedCompetition, Problem>>),
    Backup(Backup),
}

/// The matches and competitions of a backup, each of which may be unreadable.
#[derive(Clone, Default)]
pub struct Backup {
    pub matches: Vec<Result<Opened, Unreadable>>,
    pub competitions: Vec<Result<OpenedCompetition, Problem>>,
    /// Why it ends early, if these are only what comes before a fault.
    pub fault: Option<Problem>,
}

/// A match from a file.
#[derive(Clone)]
pub struct Opened {
    pub scorebook: Scorebook,
    /// Named in the file, but not rules of its game.
    pub ignored_house_rules: Vec<String>,
}

impl From<Problem> for Contents {
    fn from(problem: Problem) -> Self {
        Self::Match(Box::new(Err(problem.into())))
    }
}

/// Opens a file: a match, a competition, a backup, or text with a link in it.
pub fn file(bytes: &[u8]) -> Contents {
    match bytes.starts_with(BACKUP_START.as_bytes()) {
        true if bytes.len() > BACKUP_BYTES => Problem::BackupTooLarge.into(),
        false if bytes.len() > FILE_BYTES => Problem::TooLarge.into(),
        _ => text::decode(bytes).map_or_else(Contents::from, |text| contents(&text)),
    }
}

fn contents(text: &str) -> Contents {
    let (file, fault) = parse(text);
    if fields::word(&file, "kind").is_ok_and(|kind| kind == competition_book::KIND) {
        return Contents::Competition(Box::new(fault.map_or_else(|| competition(&file), Err)));
    }
    if fault.is_some()
        && file["log"].is_null()
        && let Some(packed) = link::find(text)
    {
        let opened = link::unpack(&packed).map(|scorebook| Opened { scorebook, ignored_house_rules: Vec::new() });
        return Contents::Match(Box::new(opened));
    }
    match (file["matches"].as_array().filter(|_| file["log"].is_null()), check_version(&file)) {
        (None, _) => Contents::Match(Box::new(incoming(&file, fault))),
        (Some(_), Err(problem)) => fault.unwrap_or(problem).into(),
        (Some(matches), Ok(())) => Contents::Backup(Backup {
            matches: matches.iter().map(|file| incoming(file, None)).collect(),
            competitions: fields::list(&file["competitions"]).iter().map(competition).collect(),
            fault,
        }),
    }
}

/// A match from elsewhere. Its file can wait for an update, so no part of a newer version is offered.
pub(super) fn incoming(file: &Value, fault: Option<Problem>) -> Result<Opened, Unreadable> {
    match scorebook(file, fault) {
        Ok(scorebook) => {
            Ok(Opened { ignored_house_rules: fields::unknown_house_rules(file, scorebook.setup().format), scorebook })
        }
        Err(unreadable) if check_version(file).is_err() => Err(unreadable.problem.into()),
        Err(unreadable) => Err(unreadable),
    }
}

/// Opens the text of one stored match.
pub fn save(text: &str) -> Result<Scorebook, Unreadable> {
    let (file, fault) = parse(text);
    scorebook(&file, fault)
}

/// As much of the JSON as is sound, and the fault that ends it early.
pub(super) fn parse(text: &str) -> (Value, Option<Problem>) {
    let text = text.trim_start_matches('\u{FEFF}');
    let fault = match serde_json::from_str(text) {
        Ok(file) => return (file, None),
        Err(_) if text.trim().is_empty() => Problem::Empty,
        Err(error) if error.is_eof() => Problem::CutShort,
        // serde_json gives this fault no category of its own.
        Err(error) if error.to_string().starts_with("recursion limit") => Problem::TooDeep,
        Err(error) => Problem::NotJson { line: error.line(), column: error.column() },
    };
    (salvage::sound_beginning(text), Some(fault))
}

pub(super) fn check_version(file: &Value) -> Result<(), Problem> {
    match fields::required(file, "version")?.as_i64() {
        Some(version) if version == i64::from(VERSION) => Ok(()),
        Some(version) if version > i64::from(VERSION) => Err(Problem::Newer(version)),
        _ => Err(Problem::WrongType("version", "a whole number with no quotes or point, such as 1")),
    }
}

fn scorebook(file: &Value, fault: Option<Problem>) -> Result<Scorebook, Unreadable> {
    let is_match = ["game", "log", "version"].iter().any(|&key| !file[key].is_null());
    let version = if is_match { check_version(file) } else { Err(Problem::NotAMatch) };
    let Some(problem) = fault.or(version.clone().err()) else { return replay(file) };
    let beginning = match version {
        Ok(()) | Err(Problem::Newer(_)) => {
            replay(file).map_or_else(|failed| failed.beginning, |all| Some(Box::new(all)))
        }
        Err(_) => None,
    };
    Err(Unreadable { problem, beginning })
}

fn replay(file: &Value) -> Result<Scorebook, Unreadable> {
    let setup = fields::setup(file)?;
    let log = fields::required(file, "log")?.as_array().ok_or(Problem::WrongType("log", "a list of entries"))?;
    if log.len() > ENTRIES {
        return Err(Problem::TooManyEntries.into());
    }
    let teams = &setup.names.teams;
    let header =
        fields::header(file, &[setup.game().id, setup.format.id, setup.first.word(), &teams.home, &teams.away]);
    let mut scorebook = Scorebook::new(header, setup);
    scorebook.fixture =
        file["fixture"].as_str().map(one_line).filter(|name| (1..=FIXTURE_CHARS).contains(&name.chars().count()));
    for (index, line) in log.iter().enumerate() {
        if let Err(problem) = push(&mut scorebook.replay, index + 1, line) {
            return Err(Unreadable { problem, beginning: Some(Box::new(scorebook)) });
        }
    }
    scorebook.header.lineage = fields::lineage(file, scorebook.replay.fingerprint());
    scorebook.corrections = fields::corrections(file, &scorebook.replay);
    scorebook.undone = fields::undone(file, &scorebook.replay);
    scorebook.clocks = fields::clocks(file);
    Ok(scorebook)
}

fn push(replay: &mut Replay, number: usize, line: &Value) -> Result<(), Problem> {
    let line = line.as_str().ok_or(Problem::EntryNotText(number))?;
    let entry = replay.state().parse(line).map_err(|unknown| Declined::from(Refusal::from(unknown)));
    entry.and_then(|entry| replay.push(entry)).map_err(|declined| {
        let Declined::Refused(refusal) = declined else { return Problem::TooManyEntries };
        let place = match replay.state().outcome() {
            Some(_) => "after the result".to_owned(),
            None => super::wording::place(replay, replay.state().place().next).to_ascii_lowercase(),
        };
        Problem::Illegal { number, entry: excerpt(line), place, refusal }
    })
}
