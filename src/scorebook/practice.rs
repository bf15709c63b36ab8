//! A practice leg: how far the learner has got through a format's lessons, judged by the log alone.

use super::{Names, Scorebook, Setup};
use crate::document::Header;
use crate::engine::{HouseRules, PerTeam, Team};
use crate::games::{Entry, Format, Lesson, Pad};

const ASTRAY: &str = "That is another key. No harm done: tap Undo.";

/// A learner's place in the lessons.
#[derive(Clone, Copy, PartialEq)]
pub struct Practice {
    pub format: &'static Format,
    pub done: usize,
    /// The log has something in it that no lesson asked for.
    astray: bool,
}

impl Practice {
    pub fn new(format: &'static Format) -> Self {
        Self { format, done: 0, astray: false }
    }

    /// The match to practise on.
    pub fn scorebook(self) -> Scorebook {
        let teams = PerTeam { home: "Badgers".to_owned(), away: "Otters".to_owned() };
        let names = Names::of_teams(teams);
        Scorebook::new(Header::default(), Setup::new(self.format, Team::Home, names, HouseRules::default()))
    }

    pub fn lessons(self) -> &'static [Lesson] {
        self.format.practice.lessons
    }

    /// Where the learner is once the log has become `log`: a lesson on, back at an earlier one, or astray.
    pub fn follow(self, log: &[Entry]) -> Self {
        let spelt: Vec<String> = log.iter().map(Entry::to_string).collect();
        let reached = (0..=self.lessons().len().min(self.done + 1)).rfind(|&done| self.log_after(done) == spelt);
        Self { done: reached.unwrap_or(self.done), astray: reached.is_none(), ..self }
    }

    /// What to say now. There is nothing once every lesson is done.
    pub fn advice(self) -> Option<&'static str> {
        if self.astray { Some(ASTRAY) } else { self.lessons().get(self.done).map(|lesson| lesson.says) }
    }

    pub fn wants_undo(self) -> bool {
        self.astray || self.lessons().get(self.done).is_some_and(|lesson| lesson.entry.is_none())
    }

    /// Points at the key that is wanted. Astray, only Undo will do; and at the end there are no keys.
    pub fn guide(self, pad: &mut Pad) {
        match self.lessons().get(self.done) {
            _ if self.astray => pad.switch_off(|_| true, ASTRAY),
            Some(lesson) => {
                pad.keys_mut().for_each(|key| key.wanted = lesson.entry == Some(&key.entry.to_string()));
            }
            None => *pad = Pad::default(),
        }
    }

    fn log_after(self, done: usize) -> Vec<&'static str> {
        let mut log = Vec::new();
        for lesson in self.lessons().iter().take(done) {
            match lesson.entry {
                Some(entry) => log.push(entry),
                None => _ = log.pop(),
            }
        }
        log
    }
}
