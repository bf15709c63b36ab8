//! A competition as a document. Two copies merge by putting their changes together.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use crate::competition::reports::Preview;
use crate::competition::reports::wording;
use crate::competition::{CompetitionBook, Fixture, Standings, Verdict};
use crate::document::{Header, Id, Millis, Writers};
use crate::engine::{Outcome, PerTeam};
use crate::file::{Unreadable, competition as file};
use crate::games::Game;
use crate::library::documents::document::{Document, Merge};
use crate::library::documents::index::Index;
use crate::library::matches::MatchListing;
use crate::report::words::isolated;

/// What the start page and Records need of one competition.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CompetitionListing {
    pub name: String,
    /// Its shape and its number of teams.
    pub kind: String,
    pub format: String,
    /// How far it has got, or who won it.
    pub progress: String,
    /// Its game and its format, by their ids.
    format_ids: (String, String),
    /// Its teams' names, which those results refer to by their places here.
    teams: Vec<String>,
    is_club: bool,
    on_paper: Vec<PaperResult>,
}

/// A result that counts, and has no match: its teams, how it ended, any runs, and when it was entered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct PaperResult([usize; 2], Outcome, Option<[i32; 2]>, Option<Millis>);

impl Index<CompetitionBook> {
    /// Each result from paper, as Records lists a match, with its competition's id. Of rival versions, one is counted.
    pub fn paper_results(&self) -> Vec<(Id, MatchListing)> {
        let mut seen = HashSet::new();
        let each_once = self.readable().filter(|(id, _)| seen.insert(id.original()));
        each_once
            .flat_map(|(id, listing)| listing.paper_results().into_iter().map(|result| (id.clone(), result)))
            .collect()
    }

    /// The names of every club's members.
    pub fn members(&self) -> Vec<String> {
        self.readable().filter(|(_, listing)| listing.is_club).flat_map(|(_, listing)| listing.teams.clone()).collect()
    }
}

impl CompetitionListing {
    /// When each result from paper was entered, where that is known.
    pub(in crate::library) fn paper_times(&self) -> impl Iterator<Item = Option<Millis>> {
        self.on_paper.iter().map(|&PaperResult(.., at)| at)
    }

    fn paper_results(&self) -> Vec<MatchListing> {
        let Some(format) = Game::find(&self.format_ids.0).and_then(|game| game.format(&self.format_ids.1)) else {
            return Vec::new();
        };
        let listing = |PaperResult(teams, outcome, runs, at): &PaperResult| {
            let teams = teams.iter().map(|&place| self.teams.get(place).cloned()).collect::<Option<_>>()?;
            Some(MatchListing::on_paper(
                format,
                teams,
                *outcome,
                runs.map(|[home, away]| PerTeam { home, away }),
                *at,
                &self.name,
            ))
        };
        self.on_paper.iter().filter_map(listing).collect()
    }
}

/// A walkover was not played, so it is in no one's form.
fn paper_results(book: &CompetitionBook, standings: &Standings) -> Vec<PaperResult> {
    let times = book.result_times();
    let place = |team| standings.competition.teams.iter().position(|entrant| entrant.id == team);
    let result = |fixture: Fixture| {
        let score =
            standings.result(fixture).filter(|result| result.linked.is_none() && !result.walkover)?.score_for(fixture);
        let outcome =
            score.winner().map(Outcome::Won).or((score.outcome == Some(Verdict::Tie)).then_some(Outcome::Tied))?;
        let at = times.get(&book.opening.plan.key(fixture)).copied().or(book.header.created);
        Some(PaperResult(
            [place(fixture.home)?, place(fixture.away)?],
            outcome,
            score.runs.map(|runs| [runs.home, runs.away]),
            at,
        ))
    };
    standings.fixtures().filter_map(result).collect()
}

impl Document for CompetitionBook {
    const KIND: &'static str = file::KIND;
    const LISTING_VERSION: u64 = 4;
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
        let standings = self.standings();
        let competition = &standings.competition;
        CompetitionListing {
            name: isolated(&competition.name),
            kind: competition.kind(),
            format: self.format.full_name(),
            progress: wording::progress(&standings),
            format_ids: (self.format.game.id.to_owned(), self.format.id.to_owned()),
            teams: competition.teams.iter().map(|entrant| entrant.name.clone()).collect(),
            is_club: competition.plan.is_club(),
            on_paper: paper_results(self, &standings),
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
        let Some(merged) = combined(here, self) else { return Merge::Diverged };
        match merged.is_like(here) {
            true if self.competition() == here.competition() => Merge::Same,
            true => Merge::Older,
            false if Preview::of_upset(&here.standings(), &merged.standings()).is_some() => Merge::Conflict,
            false => Merge::Combined,
        }
    }

    fn absorb(&self, incoming: &Self, _: Merge, _: &mut Writers) -> Option<Self> {
        combined(self, incoming).filter(|merged| merged != self)
    }
}

/// Every change of both copies, if they can be put together.
pub(super) fn combined(here: &CompetitionBook, incoming: &CompetitionBook) -> Option<CompetitionBook> {
    let [here, incoming] = file::aligned(here, incoming)?;
    here.merged(&incoming)
}
