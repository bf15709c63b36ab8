//! The two kinds of thing that are kept, for whatever treats them alike.

use super::bin::{self, Deleted};
use super::competitions::{self, fixtures};
use super::{Document, Library, Stored};
use crate::competition::CompetitionBook;
use crate::document::{Id, Millis};
use crate::report::words::{count, listed};
use crate::scorebook::Scorebook;

/// A kind of [`Document`].
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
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
    pub fn delete(self, library: &mut Library, id: &Id, now: Millis) -> Option<(Deleted, String)> {
        if self == Self::Competition {
            return Some((competitions::delete(library, id, now)?, "Its matches are kept.".to_owned()));
        }
        let (deleted, competitions) = fixtures::delete_match(library, id, now)?;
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

    /// All that is in the bin, of both kinds.
    pub fn all_deleted(library: &Library) -> Vec<(Self, Deleted)> {
        let of_kind = |kind: Self| kind.deleted(library).into_iter().map(move |deleted| (kind, deleted));
        Self::ALL.into_iter().flat_map(of_kind).collect()
    }

    /// "3 matches and 1 competition", given how many there are of each.
    pub fn in_words(how_many: impl Fn(Self) -> usize) -> String {
        let held = [Self::Match, Self::Competition].into_iter().filter(|&kind| how_many(kind) > 0);
        listed(held.map(|kind| count(how_many(kind) as i32, kind.noun())).collect())
    }

    pub fn restore(self, library: &mut Library, deleted: &Deleted) -> Option<Stored> {
        of_kind!(self, bin::restore(library, deleted))
    }

    /// Deletes these for good.
    pub fn erase(self, library: &mut Library, doomed: &[Deleted]) {
        of_kind!(self, bin::erase(library, doomed));
    }
}
