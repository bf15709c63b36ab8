//! A competition as a document. Two copies merge by putting their changes together.

use serde::{Deserialize, Serialize};

use crate::competition::CompetitionBook;
use crate::document::{Header, Writers};
use crate::file::{Unreadable, competition as file};
use crate::library::documents::document::{Document, Merge};
use crate::report::words::isolated;

/// What the start page needs of one competition.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CompetitionListing {
    pub name: String,
    /// Its shape and its number of teams.
    pub kind: String,
    pub format: String,
}

impl Document for CompetitionBook {
    const KIND: &'static str = file::KIND;
    const LISTING_VERSION: u64 = 1;
    type Listing = CompetitionListing;

    fn read(text: &str) -> Result<Self, Unreadable<Self>> {
        Ok(file::open_save(text)?)
    }

    fn write(&self) -> String {
        file::save(self)
    }

    fn title(&self) -> String {
        isolated(&self.competition().name)
    }

    fn listing(&self) -> CompetitionListing {
        let competition = self.competition();
        CompetitionListing {
            name: isolated(&competition.name),
            kind: competition.kind(),
            format: self.format.full_name(),
        }
    }

    fn header(&self) -> &Header {
        &self.header
    }

    fn header_mut(&mut self) -> &mut Header {
        &mut self.header
    }

    fn is_like(&self, other: &Self) -> bool {
        self.log == other.log && self.competition() == other.competition()
    }

    fn compare(&self, here: &Self) -> Merge {
        let Some(merged) = here.merged(self) else { return Merge::Diverged };
        match (merged.is_like(here), self.competition() == here.competition()) {
            (true, true) => Merge::Same,
            (true, false) => Merge::Older,
            (false, _) => Merge::Combined,
        }
    }

    fn absorb(&self, incoming: &Self, _: Merge, _: &mut Writers) -> Option<Self> {
        self.merged(incoming).filter(|merged| merged != self)
    }
}
