//! Opens whatever was picked or pasted: a match, a competition, a backup, or text with a link in it.

use super::backup::{self, Backup};
use super::competition::{self, OpenedCompetition};
use super::limits::{BACKUP_BYTES, FILE_BYTES};
use super::match_reader::{self, Opened};
use super::problem::{Problem, Unreadable, excerpt};
use super::{fields, json, link};

/// What a file holds.
pub enum Contents {
    Match(Box<Result<Opened, Unreadable>>),
    Competition(Box<Result<OpenedCompetition, Problem>>),
    Backup(Backup),
}

impl From<Problem> for Contents {
    fn from(problem: Problem) -> Self {
        Self::Match(Box::new(Err(problem.into())))
    }
}

/// `decode` gives the text of some bytes, if they are text.
pub fn file(bytes: &[u8], decode: fn(&[u8]) -> Option<String>) -> Contents {
    match bytes.starts_with(backup::START.as_bytes()) {
        true if bytes.len() > BACKUP_BYTES => Problem::BackupTooLarge.into(),
        false if bytes.len() > FILE_BYTES => Problem::TooLarge.into(),
        _ => decode(bytes).map_or_else(|| Problem::NotText.into(), |text| contents(&text)),
    }
}

fn contents(text: &str) -> Contents {
    let (file, fault) = json::parse(text);
    if fields::word(&file, "kind").is_ok_and(|kind| kind == competition::KIND) {
        return Contents::Competition(Box::new(fault.map_or_else(|| competition::open(&file), Err)));
    }
    if !file["log"].is_null() {
        return Contents::Match(Box::new(match_reader::incoming(&file, fault)));
    }
    if let Some(packed) = fault.as_ref().and_then(|_| link::find(text)) {
        let opened = link::unpack(&packed).map(|scorebook| Opened { scorebook, ignored_house_rules: Vec::new() });
        return Contents::Match(Box::new(opened));
    }
    if file["matches"].is_array() {
        return backup::open(&file, fault).map_or_else(Contents::from, Contents::Backup);
    }
    if fault.is_none() && ["kind", "teams", "history"].iter().any(|&key| !file[key].is_null()) {
        let kind = fields::word(&file, "kind");
        return kind.map_or_else(|problem| problem, |kind| Problem::UnknownKind(excerpt(&kind))).into();
    }
    Contents::Match(Box::new(match_reader::incoming(&file, fault)))
}
