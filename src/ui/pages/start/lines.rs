//! What a list says of a match or a competition.

use crate::competition::CompetitionBook;
use crate::library::bin::{self, Deleted};
use crate::library::{CompetitionListing, Kind, Library, MatchListing};
use crate::platform::time;
use crate::scorebook::Scorebook;

/// What a card in a list says.
#[derive(Clone, PartialEq)]
pub struct Lines {
    pub title: String,
    pub standing: String,
    pub in_play: bool,
    pub notes: Vec<String>,
}

impl Lines {
    /// For one in the bin, if it can be opened.
    pub fn in_the_bin(library: &Library, kind: Kind, deleted: &Deleted) -> Option<Self> {
        Some(match kind {
            Kind::Match => Self::from(&bin::listed::<Scorebook>(library, deleted)?.contents.ok()?),
            Kind::Competition => Self::from(&bin::listed::<CompetitionBook>(library, deleted)?.contents.ok()?),
        })
    }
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
