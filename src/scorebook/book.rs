//! A match that is being scored: its replay, with undo, redo, corrections and the clock.

use serde::Serialize;

use super::amend::Amended;
use super::clock::{ClockFace, Clocks};
use super::correction::{self, Correction};
use super::{Declined, Names, Replay, Setup};
use crate::document::{Header, Millis};
use crate::engine::{Amendable, ClockPhase, Role, Rules, Team, Timing};
use crate::games::{Entry, MatchState, Pad, Report};
use crate::report::prompt::Prompt;

/// Everything that is kept of one match.
#[derive(Clone, PartialEq)]
pub struct Scorebook {
    pub header: Header,
    /// The competition and round that it was set up for, in words.
    pub fixture: Option<String>,
    /// When it first came to its end. Nothing that is done to it afterwards moves this.
    pub ended: Option<Millis>,
    replay: Replay,
    parts: Parts,
}

/// What a match keeps beside its log.
#[derive(Clone, Default, PartialEq)]
pub struct Parts {
    /// For each correction made, oldest first, the one that reverses it.
    pub corrections: Vec<Correction>,
    pub undone: Vec<Undone>,
    pub clocks: Clocks,
}

/// A step that can be redone.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Undone {
    Entry(Entry),
    Correction(Box<Correction>),
}

/// What one undo or redo would do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum UndoStep<'a> {
    Entry(&'a Entry),
    /// An amendment or a renaming, by its label.
    Correction(&'a str),
}

impl Scorebook {
    /// A match with no entry yet.
    pub fn new(header: Header, setup: Setup) -> Self {
        Self::resumed(header, Replay::new(setup), Parts::default())
    }

    /// A match as it was left.
    pub fn resumed(header: Header, replay: Replay, parts: Parts) -> Self {
        Self { header, fixture: None, ended: None, replay, parts }
    }

    /// When it was played: its first end, or else its latest play, or else when it was set up.
    pub fn played(&self) -> Option<Millis> {
        let is_in_play = !self.log().is_empty() && self.state().outcome().is_none();
        self.ended.or(self.header.created.map(|created| if is_in_play { self.header.updated } else { created }))
    }

    pub fn parts(&self) -> &Parts {
        &self.parts
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn setup(&self) -> &Setup {
        self.replay.setup()
    }

    pub fn log(&self) -> &[Entry] {
        self.replay.log()
    }

    pub fn state(&self) -> &MatchState {
        self.replay.state()
    }

    /// The match in words and figures.
    pub fn report(&self) -> Box<dyn Report + '_> {
        self.replay.report()
    }

    /// The pad at `now`. Once time is overdue, the keys that would carry play on are off.
    pub fn pad(&self, now: Millis) -> Pad {
        let mut pad = self.report().pad();
        pad.prompt = pad.prompt.after_the_news();
        if self.is_overdue(now) {
            pad.prompt = Prompt::new("", "is time up?");
            pad.tips.clear();
            pad.switch_off(|entry| self.carries_play_on(entry), &Declined::OutOfTime.to_string());
        }
        pad
    }

    /// Adds what the umpire tapped. A symbol also starts the clock.
    pub fn enter(&mut self, entry: Entry, now: Millis) -> Result<(), Declined> {
        if self.is_overdue(now) && self.carries_play_on(&entry) {
            return Err(Declined::OutOfTime);
        }
        let entry = match self.clock(now).filter(|face| face.phase != ClockPhase::Over) {
            Some(face) => entry.within_the_clock(face.seconds_left).ok_or(Declined::NoTimeToTake)?,
            None => entry,
        };
        let is_symbol = self.state().role(&entry) == Role::Symbol;
        let before = self.state().timing();
        let was_in_play = self.state().outcome().is_none();
        self.replay.push(entry)?;
        if was_in_play && self.state().outcome().is_some() {
            self.ended.get_or_insert(now);
        }
        self.parts.undone.clear();
        self.parts.clocks.stop(before, now);
        self.parts.clocks.entered(before, self.state().timing(), is_symbol);
        self.changed(before, now);
        Ok(())
    }

    /// Settles who is first, which can be done only before the first entry.
    pub fn set_first(&mut self, first: Team, now: Millis) -> Result<(), Declined> {
        if !self.log().is_empty() {
            return Err(Declined::Misfit);
        }
        self.replay = Replay::new(Setup { first, ..self.setup().clone() });
        self.parts.undone.clear();
        self.changed(None, now);
        Ok(())
    }

    /// What the clock of the latest leg shows, in a timed match.
    pub fn clock(&self, now: Millis) -> Option<ClockFace> {
        self.state().timing().map(|timing| self.parts.clocks.face(timing, now))
    }

    /// Starts or pauses the clock.
    pub fn switch_clock(&mut self, on: bool, now: Millis) {
        if let Some(timing) = self.state().timing() {
            self.parts.clocks.switch(timing, on);
            self.changed(Some(timing), now);
        }
    }

    /// A copy for another phone, with its clock paused as it stood `now`. The next symbol starts it again.
    pub fn paused_at(&self, now: Millis) -> Self {
        let mut copy = self.clone();
        copy.parts.clocks.pause(self.state().timing(), now);
        copy
    }

    /// Its corrections, with labels that give away no name which has since been changed or removed.
    pub fn corrections_for_others(&self) -> Vec<Correction> {
        correction::without_former_names(&self.parts.corrections, &self.setup().names)
    }

    /// Keeps the clock running true after the device's own time was set back `by` so much.
    pub fn follow_time_back(&mut self, by: Millis, now: Millis) {
        self.parts.clocks.follow_time_back(by);
        self.changed(self.state().timing(), now);
    }

    /// How far the running clock was started after `now`: it would stand still for that long.
    pub fn clock_ahead_of(&self, now: Millis) -> Millis {
        self.parts.clocks.ahead_of(now)
    }

    /// Replaces the log as one undo step.
    pub fn amend(&mut self, amended: &Amended, now: Millis) -> Result<(), Declined> {
        let correction = Correction::between(amended.label.clone(), self.log(), &amended.log, None);
        self.correct(&Correction { touched: Some(amended.touched.clone()), ..correction }, now)
    }

    /// Replaces the names as one undo step.
    pub fn rename(&mut self, label: String, names: Names, now: Millis) -> Result<(), Declined> {
        self.correct(&Correction::between(label, self.log(), self.log(), Some(names)), now)
    }

    /// What undo would take back.
    pub fn next_undo(&self) -> Option<UndoStep<'_>> {
        match self.correction_to_undo() {
            Some(correction) => Some(UndoStep::Correction(&correction.label)),
            None => self.log().last().map(UndoStep::Entry),
        }
    }

    /// What redo would put back.
    pub fn next_redo(&self) -> Option<UndoStep<'_>> {
        self.parts.undone.last().map(|undone| match undone {
            Undone::Entry(entry) => UndoStep::Entry(entry),
            Undone::Correction(correction) => UndoStep::Correction(&correction.label),
        })
    }

    /// A step in a few words.
    pub fn describe(&self, step: UndoStep) -> String {
        match step {
            UndoStep::Entry(entry) => self.report().describe(entry),
            UndoStep::Correction(label) => label.to_owned(),
        }
    }

    /// Takes back the latest entry or correction.
    pub fn undo(&mut self, now: Millis) -> Result<(), Declined> {
        let before = self.state().timing();
        let undone = if let Some(correction) = self.correction_to_undo().cloned() {
            let again = self.apply(&correction)?;
            self.parts.corrections.pop();
            Undone::Correction(Box::new(again))
        } else {
            let (last, earlier) = self.log().split_last().ok_or(Declined::Misfit)?;
            let undone = Undone::Entry(last.clone());
            self.replay = Replay::of(self.setup().clone(), earlier.iter().cloned())?;
            undone
        };
        self.parts.undone.push(undone);
        self.changed(before, now);
        Ok(())
    }

    /// Puts back what undo took last.
    pub fn redo(&mut self, now: Millis) -> Result<(), Declined> {
        let before = self.state().timing();
        match self.parts.undone.last().cloned().ok_or(Declined::Misfit)? {
            Undone::Entry(entry) => self.replay.push(entry)?,
            Undone::Correction(correction) => {
                let reverse = self.apply(&correction)?;
                self.parts.corrections.push(reverse);
            }
        }
        self.parts.undone.pop();
        self.changed(before, now);
        Ok(())
    }

    /// Whether undoing far enough would reach `earlier`.
    pub fn continues(&self, earlier: &Self) -> bool {
        let Some(since) = self.parts.corrections.strip_prefix(earlier.parts.corrections.as_slice()) else {
            return false;
        };
        let mut log = self.log().to_vec();
        let mut names = &self.setup().names;
        for reverse in since.iter().rev() {
            let Some(before) = reverse.applied(&log) else { return false };
            log = before;
            names = reverse.names.as_ref().unwrap_or(names);
        }
        log.starts_with(earlier.log()) && *names == earlier.setup().names
    }

    fn is_overdue(&self, now: Millis) -> bool {
        self.clock(now).is_some_and(|face| face.overdue)
    }

    fn carries_play_on(&self, entry: &Entry) -> bool {
        matches!(self.state().role(entry), Role::Symbol | Role::Arrival | Role::Tag | Role::Rowler)
    }

    fn correct(&mut self, correction: &Correction, now: Millis) -> Result<(), Declined> {
        let before = self.state().timing();
        let reverse = self.apply(correction)?;
        self.parts.corrections.push(reverse);
        self.parts.undone.clear();
        self.changed(before, now);
        Ok(())
    }

    /// Makes a correction, or changes nothing, and gives the one that reverses it.
    fn apply(&mut self, correction: &Correction) -> Result<Correction, Declined> {
        let log = correction.applied(self.log()).filter(|_| correction.length == self.log().len());
        let mut replay = Replay::of(self.setup().clone(), log.ok_or(Declined::Misfit)?)?;
        let names = correction.names.clone().map(|names| replay.rename(names));
        let reverse = Correction::between(correction.label.clone(), replay.log(), self.log(), names);
        self.replay = replay;
        Ok(Correction { touched: correction.touched.clone(), ..reverse })
    }

    fn correction_to_undo(&self) -> Option<&Correction> {
        self.parts.corrections.last().filter(|correction| correction.length == self.log().len())
    }

    /// Ends every change. The time that has run is counted by the timing from `before` it.
    fn changed(&mut self, before: Option<Timing>, now: Millis) {
        self.parts.clocks.stop(before, now);
        self.parts.clocks.run(self.state().timing(), now);
        self.header.touch(now);
    }
}
