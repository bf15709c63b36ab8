//! Why a file, link or save cannot be opened.

use super::limits::{BACKUP_MEGABYTES, FILE_MEGABYTES, NESTING};
use crate::competition::Fault;
use crate::engine::RuleFault;
use crate::games::Refusal;
use crate::scorebook::{MOST_ENTRIES, NameFault, Scorebook};

/// The cause, in a sentence for the umpire.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Problem {
    #[error("It is too large: the limit is {FILE_MEGABYTES} MB.")]
    TooLarge,
    #[error("It is empty.")]
    Empty,
    #[error("It is not text in UTF-8 or UTF-16. If it is a match file, save it again as UTF-8.")]
    NotText,
    #[error(
        "It is only text, and not a match file or a Rowl Call link. Ask for the link or the file, and use all of it."
    )]
    OnlyWords,
    #[error("It has been damaged or edited, and stops making sense at line {line}, column {column}. Ask for it again.")]
    Damaged { line: usize, column: usize },
    #[error("It is cut short: the end is missing. Ask for it again.")]
    CutShort,
    #[error("Its lists and objects are nested too deeply: the limit is {NESTING} levels.")]
    TooDeep,
    #[error("It is not a match file, a competition or a backup.")]
    NotAMatch,
    #[error("It is from a newer Rowl Call (file version {0}; this one reads {1}). Update the app to open it whole.")]
    Newer(i64, u32),
    #[error("Its “{0}” field is missing.")]
    Missing(&'static str),
    #[error("Its “{0}” field must be {1}.")]
    WrongType(&'static str, &'static str),
    #[error("Its {0}, “{1}”, is not one that Rowl Call knows.")]
    Unknown(&'static str, String),
    #[error("Its kind, “{0}”, is not one that Rowl Call knows. A competition’s is “competition”.")]
    UnknownKind(String),
    #[error(transparent)]
    HouseRule(#[from] RuleFault),
    #[error(transparent)]
    Name(#[from] NameFault),
    #[error("It has too many entries: the limit is {MOST_ENTRIES} a match.")]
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
    #[error("Its “{0}” list is too long: the limit is {1}.")]
    ListTooLong(&'static str, usize),
    #[error(transparent)]
    Competition(#[from] Fault),
    /// A fault in one part of a file, which it names.
    #[error("{0}: {1}")]
    Within(String, Box<Problem>),
}

impl Problem {
    /// The same, within the item at `place` of a list of things called `what`.
    pub(super) fn within(self, what: &str, place: usize) -> Self {
        Self::Within(format!("{what} {}", place + 1), Box::new(self))
    }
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
