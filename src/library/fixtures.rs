//! The ties between competitions and their matches. A match is kept once, and its score is copied in one place.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::{Deleted, Document, Index, Library, MatchListing, Open};
use crate::competition::{CompetitionBook, Fault, Fixture, Sighting, Standings};
use crate::document::{Id, Lineage, Millis, fingerprint};
use crate::engine::{PerTeam, Team, TeamKey};
use crate::file::competition::sighting_of;
use crate::scorebook::{Names, Scorebook, Setup};

/// A match that was set up by itself, and could be the result of a fixture.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    /// With home and away as the match has them.
    pub fixture: Fixture,
    pub id: Id,
    pub listing: MatchListing,
}

impl Index<Scorebook> {
    /// The matches that could be the result of `fixture`, and are not on file already.
    pub fn candidates(&self, standings: &Standings, fixture: Fixture) -> Vec<Candidate> {
        let competition = &standings.competition;
        let keys = |fixture: Fixture| PerTeam::from_fn(|side| TeamKey::of(competition.team(fixture.team(side))));
        let ways = [fixture, fixture.reversed()]
            .into_iter()
            .filter(|&way| competition.plan.key(way) == competition.plan.key(fixture));
        let ways: Vec<_> = ways.map(|way| (way, keys(way))).collect();
        let candidate = |(id, listing): (&Id, &MatchListing)| {
            listing.format().filter(|format| format.game == competition.format.game)?;
            let own = PerTeam::from_fn(|side| TeamKey::of(listing.name(side)));
            let &(fixture, _) = ways.iter().find(|(_, keys)| *keys == own)?;
            let is_on_file =
                competition.results.iter().any(|result| result.match_id().is_some_and(|each| each.is_version_of(id)));
            (!is_on_file).then(|| Candidate { fixture, id: id.original(), listing: listing.clone() })
        };
        self.played().into_iter().filter_map(candidate).collect()
    }
}

impl Library {
    /// The competitions in which a match is on file as a result.
    pub fn competitions_of(&self, match_id: &Id) -> Vec<CompetitionBook> {
        let mut books: Vec<CompetitionBook> =
            self.load_readable(&self.competitions_naming(std::slice::from_ref(match_id)));
        let is_it = |id: &Id| id.is_version_of(match_id);
        books.retain(|book| book.competition().results.iter().any(|result| result.match_id().is_some_and(is_it)));
        books
    }

    /// Saves a new match for `fixture`, as its result, and gives the match's id.
    pub fn start_fixture(
        &mut self,
        open: &mut Open<CompetitionBook>,
        fixture: Fixture,
        first: Team,
        now: Millis,
    ) -> Result<Id, Fault> {
        let book = &open.document;
        let standings = book.standings();
        let teams = PerTeam::from_fn(|side| standings.competition.team(fixture.team(side)).to_owned());
        let setup = Setup::new(book.format, first, Names { teams, people: Vec::new() }, book.house_rules.clone());
        let mut scorebook = Scorebook::new(self.new_header(now), setup);
        scorebook.fixture = Some(standings.occasion(fixture));
        scorebook.give_lineage();
        open.document = self.propose(book, &standings, standings.play(fixture, &scorebook.header.id), now)?.book;
        self.put(&scorebook);
        self.look_at_matches(&mut open.document);
        self.save(open);
        Ok(scorebook.header.id)
    }

    /// Makes `first` first in the match `id`, unless it has begun.
    pub fn settle_first(&mut self, id: &Id, first: Team, now: Millis) {
        if let Some(Ok(mut open)) = self.open::<Scorebook>(id)
            && open.document.setup().first != first
            && open.document.set_first(first, now).is_ok()
        {
            self.save(&mut open);
        }
    }

    /// Moves a match to the bin. Each competition that it is in keeps its score, and is named in the answer.
    pub fn delete_match(&mut self, id: &Id, now: Millis) -> Option<(Deleted, Vec<String>)> {
        let deleted = self.delete::<Scorebook>(id, now)?;
        let mut books = self.competitions_of(id);
        if self.other_version::<Scorebook>(id).is_some() {
            for book in &mut books {
                // The version that is left has the say, even if it is behind this one.
                book.sightings.entry(id.original()).and_modify(|seen| seen.lineage = Lineage::default());
                self.look_at_matches(book);
                self.put(book);
            }
        }
        Some((deleted, books.iter().map(Document::title).collect()))
    }

    /// The version of the match `id` that counts, if any can be opened.
    pub fn match_that_counts(&self, id: &Id) -> Option<Scorebook> {
        self.counting_version(self.match_versions().get(&id.original())?)
    }

    /// Gives each competition that has any of these matches their scores as they are now.
    pub(super) fn follow_matches(&mut self, ids: &[Id]) {
        self.competitions_naming(ids).iter().for_each(|id| self.refresh_scores(id));
    }

    /// Saves the competition `id` with its matches' scores as they are now. That is no change to its history.
    pub fn refresh_scores(&mut self, id: &Id) {
        if let Some(Ok(mut book)) = self.load::<CompetitionBook>(id)
            && self.look_at_matches(&mut book)
        {
            self.put(&book);
        }
    }

    /// Takes in the score of each match whose saves have changed, and says whether that is worth saving.
    pub(super) fn look_at_matches(&self, book: &mut CompetitionBook) -> bool {
        let versions = self.match_versions();
        let mut is_worth_saving = false;
        for id in book.match_ids().cloned().collect::<Vec<Id>>() {
            let seen = book.sightings.entry(id.clone()).or_default();
            let Some(own) = versions.get(&id) else { continue };
            let texts: String = own.iter().filter_map(|id| self.text::<Scorebook>(id)).collect();
            let source = Some(fingerprint(&texts) as u32);
            if seen.source == source {
                continue;
            }
            let readable: Vec<Scorebook> = self.load_readable(own);
            let is_known_here = readable.iter().any(|each| each.header.lineage.includes(&seen.lineage));
            let here = changed_last(readable).as_ref().map(sighting_of);
            let latest = here.filter(|here| is_known_here || here.is_later_than(seen)).unwrap_or_else(|| seen.clone());
            is_worth_saving |= latest.score.outcome.or(seen.score.outcome).is_some() || latest.unbegun != seen.unbegun;
            *seen = Sighting { source, created: seen.created, ..latest };
        }
        book.header.revision += i64::from(is_worth_saving);
        is_worth_saving
    }

    /// The ids of every match's versions, in order, by its original's.
    pub(super) fn match_versions(&self) -> HashMap<Id, Vec<Id>> {
        let mut ids = self.ids::<Scorebook>();
        ids.sort();
        let mut versions: HashMap<Id, Vec<Id>> = HashMap::new();
        for id in ids {
            versions.entry(id.original()).or_default().push(id);
        }
        versions
    }

    pub(super) fn counting_version(&self, versions: &[Id]) -> Option<Scorebook> {
        changed_last(self.load_readable(versions))
    }

    /// The competitions whose saves mention any of these matches.
    fn competitions_naming(&self, matches: &[Id]) -> Vec<Id> {
        let spelt: Vec<String> = matches.iter().map(|id| id.original().to_string()).collect();
        let mut ids = self.ids::<CompetitionBook>();
        ids.retain(|id| {
            self.text::<CompetitionBook>(id).is_some_and(|text| spelt.iter().any(|each| text.contains(each)))
        });
        ids
    }
}

/// As in the index.
fn changed_last(versions: Vec<Scorebook>) -> Option<Scorebook> {
    versions.into_iter().min_by_key(|version| Reverse(version.header.updated))
}
