//! The two kinds of thing that are kept, for the pages that treat them alike.

use crate::competition::CompetitionBook;
use crate::document::Id;
use crate::library::bin::{self, Deleted};
use crate::library::competitions::{self, fixtures};
use crate::library::{CompetitionListing, Document, Library, MatchListing, Stored};
use crate::platform::time;
use crate::scorebook::Scorebook;

/// A kind of [`Document`].
#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Kind {
    Match,
    Competition,
}

/// Calls a function that is generic over the document.
macro_rules! of_kind {
    ($kind:expr, $owner:ident::$function:ident($($argument:expr),*)) => {
        match $kind {
            Kind::Match => $owner::$function::<Scorebook>($($argument),*),
            Kind::Competition => $owner::$function::<CompetitionBook>($($argument),*),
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
        of_kind!(self, Library::text(library, id))
    }

    /// Moves one to the bin, and says what else there is to know about that.
    pub fn delete(self, library: &mut Library, id: &Id) -> Option<(Deleted, String)> {
        if self == Self::Competition {
            return Some((competitions::delete(library, id, time::now())?, "Its matches are kept.".to_owned()));
        }
        let (deleted, competitions) = fixtures::delete_match(library, id, time::now())?;
        let remark = match library.other_version::<Scorebook>(id) {
            _ if competitions.is_empty() => String::new(),
            Some(_) => format!("Its other version counts in {}.", competitions.join(" and ")),
            None => format!("Its result stays in {}.", competitions.join(" and ")),
        };
        Some((deleted, remark))
    }

    /// Those in the bin, latest first.
    pub fn deleted(self, library: &Library) -> Vec<Deleted> {
        of_kind!(self, bin::contents(library))
    }

    /// What a list shows of one in the bin, if it can be opened.
    pub fn deleted_lines(self, library: &Library, deleted: &Deleted) -> Option<Lines> {
        Some(match self {
            Self::Match => Lines::from(&bin::listed::<Scorebook>(library, deleted)?.contents.ok()?),
            Self::Competition => Lines::from(&bin::listed::<CompetitionBook>(library, deleted)?.contents.ok()?),
        })
    }

    pub fn restore(self, library: &mut Library, deleted: &Deleted) -> Option<Stored> {
        of_kind!(self, bin::restore(library, deleted))
    }

    pub fn empty_bin(self, library: &mut Library) {
        of_kind!(self, bin::empty(library));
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
            Some(time::date(listing.played)),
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
