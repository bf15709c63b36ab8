//! Opens match files, backups and saves.

use serde_json::Value;

use super::limits::{BACKUP_MATCHES, ENTRIES};
use super::problem::excerpt;
use super::{Declined, Millis, Problem, Record, Setup, Unreadable, VERSION, fields, salvage, text};
use crate::rules::umpire;

/// The matches of a file: one, or all those of a backup.
pub struct Contents {
    pub matches: Vec<Result<Record, Unreadable>>,
    pub is_backup: bool,
    /// Named in the file, but not rules of its game.
    pub ignored_house_rules: Vec<String>,
}

pub fn file(bytes: &[u8]) -> Contents {
    let single = |opened| Contents { matches: vec![opened], is_backup: false, ignored_house_rules: Vec::new() };
    let file = match text::decode(bytes).map_err(Unreadable::from).and_then(|text| parse(&text)) {
        Ok(file) => file,
        Err(unreadable) => return single(Err(unreadable)),
    };
    let Some(matches) = file["matches"].as_array().filter(|_| file["log"].is_null()) else {
        let opened = record(&file);
        let ignored =
            opened.as_ref().map(|record| fields::unknown_house_rules(&file, &record.setup)).unwrap_or_default();
        return Contents { ignored_house_rules: ignored, ..single(opened) };
    };
    match check_version(&file) {
        Err(problem) => single(Err(problem.into())),
        Ok(()) if matches.len() > BACKUP_MATCHES => single(Err(Problem::TooManyMatches.into())),
        Ok(()) => {
            Contents { matches: matches.iter().map(record).collect(), is_backup: true, ignored_house_rules: Vec::new() }
        }
    }
}

/// Opens the text of one match.
pub fn save(text: &str) -> Result<Record, Unreadable> {
    record(&parse(text)?)
}

/// When a save last changed, found without reading its log.
pub fn last_changed(text: &str) -> Option<Millis> {
    let (_, rest) = text.split_once("\"updated\":")?;
    rest.split_once(',')?.0.parse().ok()
}

pub(super) fn json(text: &str) -> Result<Value, Problem> {
    serde_json::from_str(text).map_err(|error| match error.is_eof() {
        true => Problem::CutShort,
        false => Problem::NotJson { line: error.line(), column: error.column() },
    })
}

fn parse(text: &str) -> Result<Value, Unreadable> {
    let text = text.trim_start_matches('\u{FEFF}');
    if text.trim().is_empty() {
        return Err(Problem::Empty.into());
    }
    json(text).map_err(|problem| {
        let mended = salvage::close_after_log(text).and_then(|mended| json(&mended).ok());
        Unreadable { problem, beginning: mended.and_then(|file| beginning(&file)) }
    })
}

fn check_version(file: &Value) -> Result<(), Problem> {
    match fields::required(file, "version")?.as_i64() {
        Some(version) if version == i64::from(VERSION) => Ok(()),
        Some(version) if version > i64::from(VERSION) => Err(Problem::Newer(version)),
        _ => Err(Problem::WrongType("version", "a whole number with no quotes or point, such as 1")),
    }
}

pub(super) fn record(file: &Value) -> Result<Record, Unreadable> {
    if ["game", "log", "version"].iter().all(|&key| file[key].is_null()) {
        return Err(Problem::NotAMatch.into());
    }
    check_version(file).map_err(|problem| Unreadable { problem, beginning: beginning(file) })?;
    replay(file)
}

/// As much of `file` as is a sound match, whatever version it claims.
fn beginning(file: &Value) -> Option<Box<Record>> {
    replay(file).map_or_else(|unreadable| unreadable.beginning, |record| Some(Box::new(record)))
}

fn replay(file: &Value) -> Result<Record, Unreadable> {
    let setup = fields::setup(file)?;
    let log = fields::required(file, "log")?.as_array().ok_or(Problem::WrongType("log", "a list of entries"))?;
    if log.len() > ENTRIES {
        return Err(Problem::TooManyEntries.into());
    }
    let mut record = Record::new(id(file, &setup), setup, fields::time(&file["created"]));
    for (index, entry) in log.iter().enumerate() {
        if let Err(problem) = append(&mut record, index + 1, entry) {
            return Err(Unreadable { problem, beginning: Some(Box::new(record)) });
        }
    }
    record.updated = fields::time(&file["updated"]).unwrap_or(record.updated);
    record.revision = fields::time(&file["revision"]).unwrap_or(0);
    record.corrections = fields::corrections(file, &record.setup, log.len());
    record.undone = fields::undone(file, &record.setup);
    record.clocks = fields::clocks(file);
    Ok(record)
}

fn append(record: &mut Record, number: usize, entry: &Value) -> Result<(), Problem> {
    let entry = entry.as_str().ok_or(Problem::EntryNotText(number))?;
    record.append(umpire::canonical(entry)).map_err(|declined| {
        let Declined::Refused(refusal) = declined else { return Problem::TooManyEntries };
        let (words, next) = (record.setup.game, record.game.place().next);
        let place = match record.game.outcome() {
            Some(_) => "after the result".to_owned(),
            None => format!("{} {}, {} {}", words.leg_word, next.leg + 1, words.delivery_word, next.number + 1),
        };
        Problem::Illegal { number, entry: excerpt(entry), place, refusal }
    })
}

/// The file's own id or, where it has no usable one, one that the same set-up always gets.
fn id(file: &Value, setup: &Setup) -> String {
    let given = file["id"].as_str().unwrap_or_default();
    if (1..=48).contains(&given.len())
        && given.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_~".contains(&byte))
    {
        return given.to_owned();
    }
    let parts =
        [given, setup.game.id, setup.format.id, setup.first.word(), &setup.names.teams.home, &setup.names.teams.away];
    let fnv1a = parts
        .join("\n")
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3));
    format!("f{}", fnv1a >> 16)
}
