//! Matches as documents: how they are saved, listed and compared.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{Document, Index, Library, Merge, match_copies};
use crate::document::{Header, Id, Lineage, Millis, Writers};
use crate::engine::{MatchResult, Outcome, Rules, Team, TeamKey};
use crate::file::{Unreadable, match_reader, match_writer};
use crate::games::{Format, Game};
use crate::report::form::DieFigures;
use crate::report::words::isolated;
use crate::scorebook::{Scorebook, Setup, wording};

/// A backup is due when this many matches are not in one, or one has waited four weeks.
const BACKUP_AT: usize = 10;
const BACKUP_AFTER: Millis = 28 * 24 * 3_600_000;

/// What the start page and the records need of one match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchListing {
    game: String,
    format: String,
    /// Those that differ from the format's, in words.
    pub house_rules: String,
    /// The home team's name, and the away team's unless it is solo.
    pub teams: Vec<String>,
    pub created: Option<Millis>,
    /// The competition and round that it was set up for.
    pub fixture: Option<String>,
    /// The result in words, or else how the match stands.
    pub standing: String,
    pub result: MatchResult,
    pub dice: Vec<DieFigures>,
    /// For each team, the tallies of its game's choices, end to end.
    pub choices: Vec<Vec<i32>>,
}

impl MatchListing {
    pub fn format(&self) -> Option<&'static Format> {
        Game::find(&self.game)?.format(&self.format)
    }

    /// "Badgers v Otters".
    pub fn title(&self) -> String {
        wording::versus(self.teams.iter().map(String::as_str))
    }

    /// A team's name, as it was typed for this match.
    pub fn name(&self, team: Team) -> &str {
        self.teams.get(team as usize).map_or("", String::as_str)
    }

    /// The same, unless it only stands in for one that nobody typed.
    pub fn given_name(&self, team: Team) -> Option<&str> {
        let name = self.teams.get(team as usize)?;
        (name != self.format()?.stand_in_name(team)).then_some(name)
    }

    /// An abandoned match sets no best and is in no average, here or on the pad.
    pub fn counts(&self) -> bool {
        self.result.outcome != Some(Outcome::Abandoned)
    }

    /// Whether it is between the same teams as `earlier`, in the same format.
    pub fn is_rematch_of(&self, earlier: &Setup) -> bool {
        self.format() == Some(earlier.format) && self.title() == wording::title(earlier)
    }

    /// Whether its title has each of these `words`, in any order.
    pub fn is_found_by(&self, words: &TeamKey) -> bool {
        TeamKey::of(&self.title()).contains(words)
    }
}

impl Document for Scorebook {
    const KIND: &'static str = "match";
    // The fingerprint of the test cases' listings, which a test keeps true.
    const LISTING_VERSION: u64 = 17_380_583_195_213_643_505;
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
        let setup = self.setup();
        MatchListing {
            game: setup.game().id.to_owned(),
            format: setup.format.id.to_owned(),
            house_rules: setup.format.describe_house_rules(&setup.house_rules),
            teams: setup.format.teams().iter().map(|&team| setup.names.teams[team].clone()).collect(),
            created: self.header.created,
            fixture: self.fixture.as_deref().map(isolated),
            standing: self.report().standing(),
            result: self.state().result(),
            dice: self.report().die_figures(),
            choices: setup.format.teams().iter().map(|&team| self.report().choices(team).concat()).collect(),
        }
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
        match_copies::compare(self, here)
    }

    fn absorb(&self, incoming: &Self, merge: Merge, writers: &mut Writers) -> Option<Self> {
        match merge {
            Merge::Advanced => Some(match_copies::superseding(incoming.clone(), self, writers)),
            // Each reached the same state by itself. Knowing so saves a question later.
            Merge::Same if !self.header.lineage.includes(&incoming.header.lineage) => {
                Some(match_copies::superseding(self.clone(), incoming, writers))
            }
            _ => None,
        }
    }

    fn give_lineage(&mut self) {
        if self.header.lineage.is_empty() {
            self.header.lineage = Lineage::root(self.replay().fingerprint());
        }
    }

    fn write_changed(&mut self, writers: &mut Writers) -> String {
        match_writer::stamped_save(self, writers)
    }

    fn has_result(&self) -> bool {
        self.state().outcome().is_some()
    }

    fn follow(library: &mut Library, ids: &[Id]) {
        library.follow_matches(ids);
    }
}

impl Index<Scorebook> {
    /// Each match once, newest first. Of its rival versions, the one changed last stands for it.
    pub fn played(&self) -> Vec<(&Id, &MatchListing)> {
        let mut seen = HashSet::new();
        self.readable().filter(|&(id, _)| seen.insert(id.original())).collect()
    }

    /// The rematch of `earlier` that has been set up since, and is not over.
    pub fn rematch_of(&self, earlier: &Scorebook, library: &Library) -> Option<Scorebook> {
        let is_open = |listing: &MatchListing| listing.result.outcome.is_none() && listing.fixture.is_none();
        let later = self.readable().filter(|(_, listing)| {
            is_open(listing) && listing.is_rematch_of(earlier.setup()) && listing.created > earlier.header.created
        });
        let later: Vec<Scorebook> = library.load_readable(later.map(|(id, _)| id));
        later.into_iter().find(|later| *later.setup() == earlier.setup().rematch())
    }

    /// How many matches have changed since the backup at `backed_up`, once there are enough, or one is old enough, to ask for another.
    pub fn backup_due(&self, backed_up: Millis, now: Millis) -> Option<usize> {
        let saves = self.newest_first();
        let changed: Vec<Millis> = saves.iter().map(|save| save.updated).filter(|&at| at > backed_up).collect();
        let has_waited = changed.last().is_some_and(|oldest| now - oldest > BACKUP_AFTER);
        (changed.len() >= BACKUP_AT || has_waited).then_some(changed.len())
    }
}
