//! Why a file, link or save cannot be opened.

use super::limits::{BACKUP_MEGABYTES, ENTRIES, FILE_MEGABYTES, NAME_CHARS, NESTING, RESULTS};
use super::{Scorebook, VERSION};
use crate::competition::Fault;
use crate::games::Refusal;

/// The cause, in a sentence for the umpire.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Problem {
    #[error("It is too large: the limit is {FILE_MEGABYTES} MB.")]
    TooLarge,
    #[error("It is empty.")]
    Empty,
    #[error("It is not text in UTF-8 or UTF-16. If it is a match file, save it again as UTF-8.")]
    NotText,
    #[error("It is not a match file: its JSON is broken at line {line}, column {column}.")]
    NotJson { line: usize, column: usize },
    #[error("It is cut short: its JSON ends too soon.")]
    CutShort,
    #[error("Its lists and objects are nested too deeply: the limit is {NESTING} levels.")]
    TooDeep,
    #[error("It is JSON, but not a match file, a competition or a backup.")]
    NotAMatch,
    #[error(
        "It is from a newer Rowl Call (file version {0}; this one reads {VERSION}). Update the app to open it whole."
    )]
    Newer(i64),
    #[error("Its “{0}” field is missing.")]
    Missing(&'static str),
    #[error("Its “{0}” field must be {1}.")]
    WrongType(&'static str, &'static str),
    #[error("Its {0}, “{1}”, is not one that Rowl Call knows.")]
    Unknown(&'static str, String),
    #[error("The house rule “{0}” must be true or false.")]
    NotASwitch(&'static str),
    #[error("The house rule “{0}” must be a whole number from {1} to {2}.")]
    OutOfRange(&'static str, i32, i32),
    #[error("Each side needs a name.")]
    NoName,
    #[error("A name is too long: the limit is {NAME_CHARS} characters.")]
    NameTooLong,
    #[error("Two teams cannot share a name.")]
    SameName,
    #[error("It has too many entries: the limit is {ENTRIES} a match.")]
    TooManyEntries,
    #[error("It is too large: the limit for a backup is {BACKUP_MEGABYTES} MB.")]
    BackupTooLarge,
    #[error("Entry {0} of its log is not text.")]
    EntryNotText(usize),
    #[error("Entry {number} of its log, “{entry}” ({place}), is refused. {refusal}")]
    Illegal { number: usize, entry: String, place: String, refusal: Refusal },
    #[error("The link is incomplete or damaged. Ask for it again, and copy all of it.")]
    BrokenLink,
    #[error("The link unpacks to more than 1 MB, which is the limit.")]
    LinkTooLarge,
    #[error("Its “{0}” list is too long: the limit is {RESULTS}.")]
    ListTooLong(&'static str),
    #[error(transparent)]
    Competition(#[from] Fault),
    /// A fault in one part of a file, which it names.
    #[error("{0}: {1}")]
    Within(String, Box<Problem>),
}

/// What stopped a match from opening, and as much of it as is sound.
#[derive(Clone)]
pub struct Unreadable<Document = Scorebook> {
    pub problem: Problem,
    pub beginning: Option<Box<Document>>,
}

impl<Document> From<Problem> for Unreadable<Document> {
    fn from(problem: Problem) -> Self {
        Self { problem, beginning: None }
    }
}

/// The start of some input, short enough to quote in a message.
pub(super) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => [&text[..end], "…"].concat(),
        None => text.to_owned(),
    }
}
