//! A set-up and a log, with the state that they lead to. It is all that is needed to look at a match.

use super::{Names, Setup};
use crate::document::fingerprint;
use crate::engine::Rules;
use crate::games::{Entry, MatchState, Refusal, Report};

pub const MOST_ENTRIES: usize = 20_000;

/// Why a change to a match is not made.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Declined {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("A match can hold at most {MOST_ENTRIES} entries.")]
    Full,
    #[error("Time has run out. Call time, or rule that play goes on.")]
    OutOfTime,
    #[error("There is no time left to take.")]
    NoTimeToTake,
    #[error("That step does not fit this match’s log.")]
    Misfit,
}

/// A log whose every entry the rules have accepted.
#[derive(Clone, PartialEq)]
pub struct Replay {
    setup: Setup,
    log: Vec<Entry>,
    state: MatchState,
}

impl Replay {
    /// A match with no entry yet.
    pub fn new(setup: Setup) -> Self {
        Self { state: setup.start(), setup, log: Vec::new() }
    }

    /// Plays the whole of `log`.
    pub fn of(setup: Setup, log: impl IntoIterator<Item = Entry>) -> Result<Self, Declined> {
        let mut replay = Self::new(setup);
        log.into_iter().try_for_each(|entry| replay.push(entry))?;
        Ok(replay)
    }

    /// Adds `entry`, or declines it and changes nothing.
    pub fn push(&mut self, entry: Entry) -> Result<(), Declined> {
        if self.log.len() >= MOST_ENTRIES {
            return Err(Declined::Full);
        }
        self.state.enter(&entry)?;
        self.log.push(entry);
        Ok(())
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    pub fn state(&self) -> &MatchState {
        &self.state
    }

    /// The match in words and figures.
    pub fn report(&self) -> Box<dyn Report + '_> {
        self.setup.report(&self.state)
    }

    /// Reads the report of only the play that counts, which is all that a result speaks of.
    pub(super) fn as_counted<T>(&self, read: impl FnOnce(&dyn Report) -> T) -> T {
        let counted = self.state.as_counted();
        read(&*self.setup.report(counted.as_ref().unwrap_or(&self.state)))
    }

    /// What the latest entry brought about.
    pub fn consequence(&self) -> String {
        self.log.last().map(|latest| self.report().consequence(latest)).unwrap_or_default()
    }

    /// Gives the match other names, and returns those that it had.
    pub(super) fn rename(&mut self, names: Names) -> Names {
        std::mem::replace(&mut self.setup.names, names)
    }

    /// A number that stands for the set-up and the log. Lineages in files depend on how it is made.
    pub fn fingerprint(&self) -> u64 {
        let Setup { format, first, house_rules, names, take_turns } = &self.setup;
        let contents = (format.game.id, format.id, first, &house_rules.0, names, &self.log);
        let turns = if *take_turns { "take_turns" } else { "" };
        fingerprint(&(serde_json::to_string(&contents).unwrap_or_default() + turns))
    }
}
