//! A match as a document.

use super::copies;
use super::listing::MatchListing;
use crate::document::{Header, Lineage, Writers};
use crate::file::{Unreadable, match_reader, match_writer};
use crate::library::documents::document::{Document, Merge};
use crate::scorebook::{Scorebook, wording};

impl Document for Scorebook {
    const KIND: &'static str = "match";
    // The fingerprint of the test cases' listings, which a test keeps true.
    const LISTING_VERSION: u64 = 12_020_840_297_175_436_350;
    type Listing = MatchListing;

    fn read(text: &str) -> Result<Self, Unreadable> {
        match_reader::save(text)
    }

    fn write(&self) -> String {
        match_writer::save(self)
    }

    fn title(&self) -> String {
        wording::title(self.setup())
    }

    fn listing(&self) -> MatchListing {
        MatchListing::of(self)
    }

    fn header(&self) -> &Header {
        &self.header
    }

    fn header_mut(&mut self) -> &mut Header {
        &mut self.header
    }

    fn is_like(&self, other: &Self) -> bool {
        self.replay().fingerprint() == other.replay().fingerprint()
    }

    fn compare(&self, here: &Self) -> Merge {
        copies::compare(self, here)
    }

    fn absorb(&self, incoming: &Self, merge: Merge, writers: &mut Writers) -> Option<Self> {
        match merge {
            Merge::Advanced => Some(copies::superseding(incoming.clone(), self, writers)),
            // Each reached the same state by itself. Knowing so saves a question later.
            Merge::Same if !self.header.lineage.includes(&incoming.header.lineage) => {
                Some(copies::superseding(self.clone(), incoming, writers))
            }
            _ => None,
        }
    }

    fn give_lineage(&mut self) {
        if self.header.lineage.is_empty() {
            self.header.lineage = Lineage::root(self.replay().fingerprint());
        }
    }

    fn record_change(&mut self, writers: &mut Writers) {
        copies::stamp(self, writers);
    }
}
