//! Competitions as documents, and the ties between them and their matches. A match is kept once.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::import::Imported;
use super::merge::WhenFull;
use super::{Deleted, Document, Index, Kept, Library, MatchListing, Merge, Open, ids};
use crate::competition::{Competition, Fixture, LinkedMatch, Score};
use crate::engine::{Rules, Team, TeamKey};
use crate::games::Game;
use crate::record::competition_book::read::{self, OpenedCompetition};
use crate::record::competition_book::{score_of, teams_of, write};
use crate::record::{CompetitionBook, Header, Lineage, Millis, Scorebook, Unreadable};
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
    const KIND: &'static str = "competition";
    const LISTING_VERSION: u64 = 1;
    type Listing = CompetitionListing;

    fn read(text: &str) -> Result<Self, Unreadable<Self>> {
        Ok(read::save(text)?)
    }

    fn write(&self) -> String {
        write::save(self)
    }

    fn title(&self) -> String {
        isolated(&self.competition.name)
    }

    fn listing(&self) -> CompetitionListing {
        CompetitionListing { name: self.title(), kind: self.competition.kind(), format: self.format.full_name() }
    }

    fn header(&self) -> &Header {
        &self.header
    }

    fn header_mut(&mut self) -> &mut Header {
        &mut self.header
    }

    fn fingerprint(&self) -> u64 {
        CompetitionBook::fingerprint(self)
    }

    fn compare_contents(&self, here: &Self) -> Merge {
        Merge::by_continuation(self.continues(here), here.continues(self))
    }
}

impl Index<Scorebook> {
    /// `competition` with the score that each of its matches has now, as far as they are listed.
    pub fn with_scores(&self, mut competition: Competition) -> Competition {
        let played: HashMap<&str, _> =
            self.played().into_iter().map(|(id, listing)| (ids::original(id), listing)).collect();
        competition.follow_matches(&|id, names| {
            let listing = played.get(ids::original(id))?;
            Some(score_of(&listing.result, [Team::Home, Team::Away].map(|side| listing.name(side)), names))
        });
        competition
    }

    /// The id under which the match `id` is found: that of its version that was changed last.
    pub fn version_that_counts(&self, id: &str) -> Option<String> {
        self.readable().find(|(other, _)| ids::original(other) == ids::original(id)).map(|(id, _)| id.to_owned())
    }

    /// The matches of `game` that could be the result of `fixture` and are not yet results, each with the fixture its way round.
    pub fn candidates(
        &self,
        competition: &Competition,
        game: &Game,
        fixture: Fixture,
    ) -> Vec<(Fixture, String, MatchListing)> {
        let keys = [fixture.home, fixture.away].map(|team| TeamKey::of(competition.team(team)));
        let linked = competition.results.iter().filter_map(|result| Some(ids::original(&result.linked.as_ref()?.id)));
        let linked: HashSet<&str> = linked.collect();
        let candidate = |(id, listing): (&str, &MatchListing)| {
            listing.format().filter(|format| format.game == game && !linked.contains(ids::original(id)))?;
            let home = keys.iter().position(|key| *key == TeamKey::of(listing.name(Team::Home)))?;
            let played = if home == 0 { fixture } else { fixture.reversed() };
            let fits = keys[1 - home] == TeamKey::of(listing.name(Team::Away))
                && competition.key(played) == competition.key(fixture);
            fits.then(|| (played, ids::original(id).to_owned(), listing.clone()))
        };
        self.played().into_iter().filter_map(candidate).collect()
    }
}

impl Library {
    /// The competitions in which a match is a result.
    pub fn competitions_of(&self, match_id: &str) -> Vec<CompetitionBook> {
        let match_id = ids::original(match_id);
        let mut ids = self.ids::<CompetitionBook>();
        ids.retain(|id| self.text::<CompetitionBook>(id).is_some_and(|text| text.contains(match_id)));
        let mut books: Vec<CompetitionBook> = self.load_readable(ids);
        books.retain(|book| book.match_ids().any(|id| ids::original(id) == match_id));
        books
    }

    /// Saves a new match for `fixture`, as its result, and gives the match's id.
    pub fn start_fixture(
        &mut self,
        open: &mut Open<CompetitionBook>,
        fixture: Fixture,
        first: Team,
        now: Millis,
    ) -> String {
        let id = self.create(now, |header| open.document.match_for(fixture, first, header));
        let mut competition = open.document.competition.clone();
        competition.link(fixture, LinkedMatch { id: id.clone(), score: Score::default() });
        open.document.change(competition, now);
        self.save(open);
        id
    }

    /// Makes `first` first in the match `id`, unless it has begun.
    pub fn settle_first(&mut self, id: &str, first: Team, now: Millis) {
        if let Some(Ok(mut open)) = self.open::<Scorebook>(id)
            && open.document.setup().first != first
            && open.document.set_first(first, now).is_ok()
        {
            self.save(&mut open);
        }
    }

    /// A competition's file, which holds its matches whole.
    pub fn export_competition(&self, book: &CompetitionBook) -> String {
        let (all, mut book) = (self.ids::<Scorebook>(), book.clone());
        let mut matches = HashMap::new();
        for id in book.match_ids() {
            matches.extend(self.counting_version(id, &all).map(|scorebook| (id.to_owned(), scorebook)));
        }
        book.competition.follow_matches(&|id, names| Some(score(matches.get(id)?, names)));
        write::export(&book, &|id| matches.get(id).cloned())
    }

    /// Keeps a competition from elsewhere, and its matches. It also gives what became of each of those.
    pub fn keep_competition(&mut self, opened: OpenedCompetition, now: Millis) -> (Kept, Imported) {
        let OpenedCompetition { mut book, matches, .. } = opened;
        let (mut taken, mut kept_matches) = (self.ids::<Scorebook>(), Imported::of(Scorebook::KIND));
        for (place, scorebook) in matches {
            let title = scorebook.title();
            let (kept, _) = self.keep_among(scorebook, &mut taken, WhenFull::Wait, now);
            let linked = book.competition.results.get_mut(place).and_then(|result| result.linked.as_mut());
            // A different match here had its id, so it is kept under another.
            if let Some(linked) = linked.filter(|linked| ids::original(&linked.id) != ids::original(&kept.id)) {
                linked.id.clone_from(&kept.id);
                book.header.lineage = Lineage::default();
            }
            kept_matches.add(kept, title);
        }
        (self.keep(book, now), kept_matches)
    }

    /// Moves a match to the bin. Each competition that it is in keeps its score, and is named in the answer.
    pub fn delete_match(&mut self, id: &str, now: Millis) -> Option<(Deleted, Vec<String>)> {
        let books = self.competitions_of(id);
        let titles = books.iter().map(Document::title).collect();
        books.into_iter().for_each(|book| self.note_scores(book, &|other| ids::original(other) == ids::original(id)));
        Some((self.delete::<Scorebook>(id, now)?, titles))
    }

    /// Moves a competition to the bin, with its matches' scores in case they are deleted too. The matches stay.
    pub fn delete_competition(&mut self, id: &str, now: Millis) -> Option<Deleted> {
        if let Some(Ok(book)) = self.load(id) {
            self.note_scores(book, &|_| true);
        }
        self.delete::<CompetitionBook>(id, now)
    }

    /// Saves `book` with the present score of each match that is `wanted`. That is no change to its history.
    fn note_scores(&mut self, mut book: CompetitionBook, wanted: &dyn Fn(&str) -> bool) {
        let (all, before) = (self.ids::<Scorebook>(), book.competition.clone());
        book.competition
            .follow_matches(&|id, names| Some(score(&wanted(id).then(|| self.counting_version(id, &all))??, names)));
        if book.competition != before {
            book.header.revision += 1;
            self.put(&book);
        }
    }

    /// Of a match's rival versions among `all`, the one that was changed last, as in the index.
    fn counting_version(&self, id: &str, all: &[String]) -> Option<Scorebook> {
        let versions: Vec<Scorebook> =
            self.load_readable(all.iter().filter(|other| ids::original(other) == ids::original(id)));
        versions.into_iter().min_by_key(|version| (-version.header.updated, version.header.id.clone()))
    }
}

fn score(scorebook: &Scorebook, names: [&str; 2]) -> Score {
    score_of(&scorebook.state().result(), teams_of(scorebook.replay()), names)
}
