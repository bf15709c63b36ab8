//! The two kinds of thing that are kept, for the pages that treat them alike.

use crate::competition::CompetitionBook;
use crate::document::Id;
use crate::library::{CompetitionListing, Deleted, Document, Library, MatchListing, Stored};
use crate::platform::time;
use crate::scorebook::Scorebook;

/// A kind of [`Document`].
#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Kind {
    Match,
    Competition,
}

/// Calls a method of the library that is generic over the document.
macro_rules! of_kind {
    ($kind:expr, $library:ident.$method:ident($($argument:expr),*)) => {
        match $kind {
            Kind::Match => $library.$method::<Scorebook>($($argument),*),
            Kind::Competition => $library.$method::<CompetitionBook>($($argument),*),
        }
    };
}

impl Kind {
    pub const ALL: [Self; 2] = [Self::Competition, Self::Match];

    /// "match" or "competition".
    pub fn noun(self) -> &'static str {
        match self {
            Self::Match => Scorebook::KIND,
            Self::Competition => CompetitionBook::KIND,
        }
    }

    /// A save exactly as it is stored.
    pub fn text(self, library: &Library, id: &Id) -> Option<String> {
        of_kind!(self, library.text(id))
    }

    /// Moves one to the bin, and says what else there is to know about that.
    pub fn delete(self, library: &mut Library, id: &Id) -> Option<(Deleted, String)> {
        if self == Self::Competition {
            return Some((library.delete::<CompetitionBook>(id, time::now())?, "Its matches are kept.".to_owned()));
        }
        let (deleted, competitions) = library.delete_match(id, time::now())?;
        let remark = match library.other_version::<Scorebook>(id) {
            _ if competitions.is_empty() => String::new(),
            Some(_) => format!("Its other version counts in {}.", competitions.join(" and ")),
            None => format!("Its result stays in {}.", competitions.join(" and ")),
        };
        Some((deleted, remark))
    }

    /// Those in the bin, latest first.
    pub fn deleted(self, library: &Library) -> Vec<Deleted> {
        of_kind!(self, library.deleted())
    }

    /// What a list shows of one in the bin, if it can be opened.
    pub fn deleted_lines(self, library: &Library, deleted: &Deleted) -> Option<Lines> {
        Some(match self {
            Self::Match => Lines::from(&library.list_deleted::<Scorebook>(deleted)?.contents.ok()?),
            Self::Competition => Lines::from(&library.list_deleted::<CompetitionBook>(deleted)?.contents.ok()?),
        })
    }

    pub fn restore(self, library: &mut Library, deleted: &Deleted) -> Option<Stored> {
        of_kind!(self, library.restore(deleted, time::now()))
    }

    pub fn empty_bin(self, library: &mut Library) {
        of_kind!(self, library.empty_bin());
    }
}

/// What a card in a list says.
#[derive(Clone, PartialEq)]
pub struct Lines {
    pub title: String,
    pub standing: String,
    pub in_play: bool,
    pub notes: Vec<String>,
}

impl From<&MatchListing> for Lines {
    fn from(listing: &MatchListing) -> Self {
        let notes = [
            listing.format().map(|format| format.full_name()),
            Some(time::date(listing.created)),
            listing.fixture.clone(),
        ];
        Self {
            title: listing.title(),
            standing: listing.standing.clone(),
            in_play: listing.result.outcome.is_none(),
            notes: notes.into_iter().flatten().collect(),
        }
    }
}

impl From<&CompetitionListing> for Lines {
    fn from(listing: &CompetitionListing) -> Self {
        Self {
            title: listing.name.clone(),
            standing: listing.kind.clone(),
            in_play: false,
            notes: vec![listing.format.clone()],
        }
    }
}
