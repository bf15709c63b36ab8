//! What the index of matches can answer.

use std::collections::HashSet;

use tiny_sort::stable;

use super::listing::MatchListing;
use super::versions;
use crate::document::Id;
use crate::engine::TeamKey;
use crate::library::documents::index::{Index, Listed};
use crate::library::{Aliases, Library};
use crate::scorebook::Scorebook;

impl Index<Scorebook> {
    /// Each match once, newest first. Of its rival versions, the one that counts stands for it.
    pub fn played(&self) -> Vec<(&Id, &MatchListing)> {
        let mut played: Vec<_> = self.readable().collect();
        let mut ranked = played.clone();
        stable::sort_by_key(&mut ranked, |&(id, listing)| versions::rank(id, listing.result.outcome));
        let mut seen = HashSet::new();
        let counting: HashSet<&Id> =
            ranked.into_iter().map(|(id, _)| id).filter(|id| seen.insert(id.original())).collect();
        played.retain(|(id, _)| counting.contains(id));
        played
    }

    /// The latest match that is still in play.
    pub fn to_resume(&self) -> Option<(&Id, &MatchListing)> {
        self.played().into_iter().find(|(_, listing)| listing.result.outcome.is_none())
    }

    /// The last match to end that was no fixture, unless its sides are already playing another like it.
    pub fn to_play_again(&self) -> Option<(&Id, &MatchListing)> {
        let friendlies = self.played().into_iter().filter(|(_, listing)| listing.fixture.is_none());
        let (ended, in_play): (Vec<_>, Vec<_>) = friendlies.partition(|(_, listing)| listing.result.outcome.is_some());
        let is_like =
            |one: &MatchListing, other: &MatchListing| one.teams == other.teams && one.format() == other.format();
        ended.into_iter().next().filter(|(_, last)| !in_play.iter().any(|(_, other)| is_like(last, other)))
    }

    /// Any that are damaged and then the latest, each once, but for the one to resume.
    pub fn lately(&self, most: usize) -> Vec<&Listed<MatchListing>> {
        let resumed = self.to_resume().map(|(id, _)| id).filter(|id| !self.with_rivals().contains(&id.original()));
        let counting: HashSet<&Id> = self.played().into_iter().map(|(id, _)| id).collect();
        let is_shown = |save: &&Listed<MatchListing>| {
            save.contents.is_err() || counting.contains(&save.id) && Some(&save.id) != resumed
        };
        self.damaged_first().into_iter().filter(is_shown).take(most).collect()
    }

    /// The first so many that have each of `words` in a name. A damaged save may have any.
    pub fn found_by(&self, words: &str, aliases: &Aliases, most: usize) -> Vec<&Listed<MatchListing>> {
        let key = TeamKey::of(words);
        let is_found = |save: &&Listed<MatchListing>| {
            words.is_empty() || save.contents.as_ref().map_or(true, |listing| listing.is_found_by(&key, aliases))
        };
        self.damaged_first().into_iter().filter(is_found).take(most).collect()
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
