//! The one way in for whatever comes from elsewhere: a file, a backup, pasted text, a link or a code.
//!
//! Each function keeps what it is given, and returns what there is to say and where to go.

mod codes;
mod files;
mod keeping;
mod single;
mod tally;

pub use codes::{Received, code};
pub use files::{Source, file, refusal, sound_part};
pub use single::{how_it_stands, one_match};

use super::Kind;
use crate::competition::reports::Remedy;
use crate::document::Id;
use crate::file::backup::Backup;
use crate::scorebook::Scorebook;

/// What came of an import.
pub enum Intake {
    /// One thing has come, and is to be looked at.
    Leads(Destination, Option<Message>),
    /// What became of several, or why there is nothing to look at.
    Told(Vec<Message>),
}

/// Where something that has come is to be seen.
#[derive(Clone, Debug, PartialEq)]
pub enum Destination {
    Document(Kind, Id),
    Versions(Kind, Id),
    /// This phone's board in this competition.
    Board(Id),
    /// A packed match that is to be shown, and kept only if asked.
    Shared(String),
}

/// Something to tell, perhaps with one thing to do about it.
#[derive(Clone)]
pub struct Message {
    pub text: String,
    pub offer: Option<Offer>,
}

#[derive(Clone)]
pub enum Offer {
    /// As much of a damaged match as is sound, for [`one_match`].
    Beginning(Box<Scorebook>),
    /// As much of a damaged backup of this name as is sound, for [`sound_part`].
    SoundPart {
        label: String,
        name: String,
        backup: Box<Backup>,
    },
    Versions(Kind, Id),
    /// What would make a score count in this competition.
    Remedy(Id, Box<Remedy>),
}

impl Message {
    /// It leaves out any of the `sentences` that is empty.
    fn of(sentences: &[&str]) -> Self {
        let sentences: Vec<&str> = sentences.iter().copied().filter(|sentence| !sentence.is_empty()).collect();
        Self { text: sentences.join(" "), offer: None }
    }
}
