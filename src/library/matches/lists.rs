//! What the index of matches can answer.

use std::collections::HashSet;

use super::listing::MatchListing;
use super::versions;
use crate::document::Id;
use crate::library::Library;
use crate::library::documents::index::Index;
use crate::scorebook::Scorebook;

impl Index<Scorebook> {
    /// Each match once, newest first. Of its rival versions, the one that counts stands for it.
    pub fn played(&self) -> Vec<(&Id, &MatchListing)> {
        let mut played: Vec<_> = self.readable().collect();
        let mut ranked = played.clone();
        ranked.sort_by_key(|&(id, listing)| versions::rank(id, listing.result.outcome));
        let mut seen = HashSet::new();
        let counting: HashSet<&Id> =
            ranked.into_iter().map(|(id, _)| id).filter(|id| seen.insert(id.original())).collect();
        played.retain(|(id, _)| counting.contains(id));
        played
    }

    /// The rematch of `earlier` that has been set up since, and is not over.
    pub fn rematch_of(&self, earlier: &Scorebook, library: &Library) -> Option<Scorebook> {
        let is_open = |listing: &MatchListing| listing.result.outcome.is_none() && listing.fixture.is_none();
        let later = self.readable().filter(|(_, listing)| {
            is_open(listing) && listing.is_rematch_of(earlier.setup()) && listing.created > earlier.header.created
        });
        let later: Vec<Scorebook> = library.load_readable(later.map(|(id, _)| id));
        later.into_iter().find(|later| later.setup().is_rematch_of(earlier.setup()))
    }
}
