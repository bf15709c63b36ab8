//! A match in hand: its log, the state that the log replays to, and undo and redo.

use serde::Serialize;

use super::clock::{ClockFace, Clocks, Millis};
use super::correction::Correction;
use super::limits::ENTRIES;
use super::{Names, Setup};
use crate::rules::{Game, Refusal, Role, umpire};

#[derive(Clone)]
pub struct Record {
    pub id: String,
    pub created: Option<Millis>,
    pub updated: Millis,
    /// Counts changes, undos too, so that two tabs can tell which of them is behind.
    pub revision: Millis,
    pub setup: Setup,
    pub(super) log: Vec<String>,
    /// For each correction made, oldest first, the one that reverses it.
    pub(super) corrections: Vec<Correction>,
    pub(super) undone: Vec<Undone>,
    pub(super) clocks: Clocks,
    /// Always what `log` replays to.
    pub(super) game: Game,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Undone {
    Entry(String),
    Correction(Correction),
}

/// What one undo or redo would do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step<'a> {
    Entry(&'a str),
    /// An amendment or a renaming, by its label.
    Correction(&'a str),
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Declined {
    #[error("{0}")]
    Refused(#[from] Refusal),
    #[error("A match can hold at most {ENTRIES} entries.")]
    Full,
    #[error("That step does not fit this match’s log.")]
    Misfit,
}

impl Record {
    pub fn new(id: String, setup: Setup, created: Option<Millis>) -> Self {
        Self {
            id,
            created,
            updated: created.unwrap_or(0),
            revision: 0,
            game: setup.start(),
            setup,
            log: Vec::new(),
            corrections: Vec::new(),
            undone: Vec::new(),
            clocks: Clocks::default(),
        }
    }

    pub fn log(&self) -> &[String] {
        &self.log
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn correction_labels(&self) -> impl Iterator<Item = &str> {
        self.corrections.iter().map(|correction| correction.label.as_str())
    }

    pub(super) fn append(&mut self, entry: String) -> Result<(), Declined> {
        if self.log.len() >= ENTRIES {
            return Err(Declined::Full);
        }
        self.game.enter(&entry)?;
        self.log.push(entry);
        Ok(())
    }

    /// Adds what the umpire tapped or typed. A symbol also starts the clock.
    pub fn enter(&mut self, typed: &str, now: Millis) -> Result<(), Declined> {
        let entry = umpire::canonical(typed);
        let (role, before) = (self.game.role(&entry), self.game.timing());
        self.append(entry)?;
        self.undone.clear();
        // Clocks of later legs were kept only for a redo.
        self.clocks.0.truncate(before.map_or(0, |timing| timing.leg + 1));
        match (before, self.game.timing()) {
            (Some(before), Some(after)) if after.seconds > before.seconds => self.clocks.forgive_overrun(before, now),
            (Some(before), _) if role == Role::Symbol => self.clocks.switch(before.leg, true),
            _ => {}
        }
        self.touch(now);
        Ok(())
    }

    pub fn clock(&self, now: Millis) -> Option<ClockFace> {
        self.game.timing().map(|timing| self.clocks.face(timing, now))
    }

    pub fn switch_clock(&mut self, on: bool, now: Millis) {
        if let Some(timing) = self.game.timing() {
            self.clocks.switch(timing.leg, on);
            self.touch(now);
        }
    }

    /// Replaces the log as one undo step.
    pub fn amend(&mut self, label: String, log: &[String], now: Millis) -> Result<(), Declined> {
        self.correct(&Correction::between(label, &self.log, log, None), now)
    }

    pub fn rename(&mut self, label: String, names: Names, now: Millis) -> Result<(), Declined> {
        self.correct(&Correction::between(label, &self.log, &self.log, Some(names)), now)
    }

    fn correct(&mut self, correction: &Correction, now: Millis) -> Result<(), Declined> {
        let reverse = self.apply(correction)?;
        self.corrections.push(reverse);
        self.undone.clear();
        self.touch(now);
        Ok(())
    }

    /// Makes a correction, or changes nothing, and gives the one that reverses it.
    fn apply(&mut self, correction: &Correction) -> Result<Correction, Declined> {
        let log =
            correction.applied(&self.log).filter(|_| correction.length == self.log.len()).ok_or(Declined::Misfit)?;
        self.game = replay(&self.setup, &log)?;
        let names = correction.names.clone().map(|names| std::mem::replace(&mut self.setup.names, names));
        let reverse = Correction::between(correction.label.clone(), &log, &self.log, names);
        self.log = log;
        Ok(reverse)
    }

    fn correction_to_undo(&self) -> Option<&Correction> {
        self.corrections.last().filter(|correction| correction.length == self.log.len())
    }

    pub fn next_undo(&self) -> Option<Step<'_>> {
        match self.correction_to_undo() {
            Some(correction) => Some(Step::Correction(&correction.label)),
            None => self.log.last().map(|entry| Step::Entry(entry)),
        }
    }

    pub fn next_redo(&self) -> Option<Step<'_>> {
        self.undone.last().map(|undone| match undone {
            Undone::Entry(entry) => Step::Entry(entry),
            Undone::Correction(correction) => Step::Correction(&correction.label),
        })
    }

    pub fn undo(&mut self, now: Millis) -> Result<(), Declined> {
        let undone = if let Some(correction) = self.correction_to_undo().cloned() {
            let again = self.apply(&correction)?;
            self.corrections.pop();
            Undone::Correction(again)
        } else {
            let (_, earlier) = self.log.split_last().ok_or(Declined::Misfit)?;
            self.game = replay(&self.setup, earlier)?;
            Undone::Entry(self.log.pop().unwrap_or_default())
        };
        self.undone.push(undone);
        self.touch(now);
        Ok(())
    }

    pub fn redo(&mut self, now: Millis) -> Result<(), Declined> {
        match self.undone.last().cloned().ok_or(Declined::Misfit)? {
            Undone::Entry(entry) => self.append(entry)?,
            Undone::Correction(correction) => {
                let reverse = self.apply(&correction)?;
                self.corrections.push(reverse);
            }
        }
        self.undone.pop();
        self.touch(now);
        Ok(())
    }

    fn touch(&mut self, now: Millis) {
        self.clocks.follow(self.game.timing(), now);
        self.updated = now;
        self.revision += 1;
    }
}

pub fn replay(setup: &Setup, log: &[String]) -> Result<Game, Declined> {
    if log.len() > ENTRIES {
        return Err(Declined::Full);
    }
    let mut game = setup.start();
    for entry in log {
        game.enter(entry)?;
    }
    Ok(game)
}
