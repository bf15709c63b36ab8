//! Competitions as documents: how they are saved, listed, merged and sent.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::import::Imported;
use super::merge::WhenFull;
use super::{Document, Library, Merge, Open, Stored};
use crate::competition::{Change, CompetitionBook, Fault, Standings, StepId};
use crate::document::{Header, Id, Millis, Writers};
use crate::engine::TeamKey;
use crate::file::Unreadable;
use crate::file::competition::{self as file, OpenedCompetition};
use crate::report::words::isolated;
use crate::scorebook::Scorebook;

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

    fn follow(library: &mut Library, ids: &[Id]) {
        ids.iter().for_each(|id| library.refresh_scores(id));
    }
}

impl Library {
    /// `book` with one more change, and how it then stands. It is not saved.
    pub fn propose(
        &self,
        book: &CompetitionBook,
        before: &Standings,
        change: Change,
        now: Millis,
    ) -> Result<Proposal, Fault> {
        let step = self.new_step();
        let has_new_match = change.match_id().is_some_and(|id| !book.sightings.contains_key(id));
        let (mut book, mut standings) = book.with(before, step, change, now)?;
        if has_new_match && self.look_at_matches(&mut book) {
            standings = book.standings();
        }
        Ok(Proposal { step, book, standings })
    }

    /// Saves a new competition. A team that was in the `last_season` keeps its players.
    pub fn start_competition(
        &mut self,
        mut book: CompetitionBook,
        last_season: Option<&CompetitionBook>,
        now: Millis,
    ) -> Id {
        for entrant in last_season.map(|last| last.competition().teams).unwrap_or_default() {
            let same = book.opening.founders().find(|(_, name)| TeamKey::of(name) == TeamKey::of(&entrant.name));
            if let Some((team, _)) = same.filter(|_| !entrant.players.is_empty()) {
                book.log.push(self.new_step(), Change::Players { team, names: entrant.players }, Vec::new(), now);
            }
        }
        self.create(now, |header| CompetitionBook { header, ..book })
    }

    pub(super) fn new_step(&self) -> StepId {
        StepId::new((self.random)())
    }

    /// Opens a competition with the scores that its matches have now.
    pub fn open_competition(&mut self, id: &Id) -> Option<Result<Open<CompetitionBook>, Unreadable<CompetitionBook>>> {
        let mut opened = self.open(id)?;
        if let Ok(open) = &mut opened
            && self.look_at_matches(&mut open.document)
        {
            self.save(open);
        }
        Some(opened)
    }

    /// A competition's file, which holds its matches whole.
    pub fn export_competition(&self, book: &CompetitionBook) -> String {
        let versions = self.match_versions();
        let whole = |id: &Id| Some((id.clone(), self.counting_version(versions.get(id)?)?));
        let matches: HashMap<Id, Scorebook> = book.match_ids().filter_map(whole).collect();
        file::export(book, &matches)
    }

    /// Keeps a competition from elsewhere, and its matches. It also gives what became of each of those.
    pub fn keep_competition(&mut self, opened: OpenedCompetition, now: Millis) -> (Stored, Imported) {
        let OpenedCompetition { mut book, matches, .. } = opened;
        let mut taken = self.ids::<Scorebook>();
        let mut kept_matches = Imported::of(Scorebook::KIND);
        let mut written = Vec::new();
        for scorebook in matches {
            let title = scorebook.title();
            let own_id = scorebook.header.id.original();
            let (kept, _) = self.keep_among(scorebook, &mut taken, WhenFull::Wait, now);
            // A different match here had its id, so it is kept under another.
            if !kept.id.is_version_of(&own_id) {
                book.relink(&own_id, &kept.id.original());
            }
            written.push(kept.id.clone());
            kept_matches.add(kept, title);
        }
        let kept = self.keep(book, now);
        self.follow_matches(&written);
        (kept, kept_matches)
    }

    /// Puts two rival versions together under the earlier id. The later goes to the bin as it was.
    pub fn combine_versions(&mut self, one: &Id, other: &Id, now: Millis) -> Option<Id> {
        let [first, second]: [CompetitionBook; 2] =
            self.load_readable([one.min(other), one.max(other)]).try_into().ok()?;
        let mut merged = first.merged(&second)?;
        merged.header.touch(now);
        self.put(&merged);
        self.delete::<CompetitionBook>(&second.header.id, now);
        Some(first.header.id)
    }
}

/// A change that has been worked out, and is yet to be saved.
#[derive(Clone)]
pub struct Proposal {
    pub step: StepId,
    pub book: CompetitionBook,
    pub standings: Standings,
}
