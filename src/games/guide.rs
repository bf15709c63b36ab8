//! A game's Rules page: two drawings, and its topics.

use super::MatchState;
use crate::report::Icon;
use crate::report::legend::Legend;

/// Where a section has the picture key.
pub const PICTURE_KEY: &str = "<!-- picture key -->";

/// None of its markup holds anything that a user typed.
pub struct Guide {
    pub table: Diagram,
    pub delivery: Diagram,
    /// From its `guide.md`.
    pub topics: &'static [Topic],
    /// The picture key.
    pub legends: fn() -> Vec<Legend>,
    /// What is happening in one of its game's matches.
    pub happening: fn(&MatchState) -> Happening,
}

/// A drawing. Its words are outside it, so that they keep their size on any screen.
pub struct Diagram {
    pub title: &'static str,
    /// It is as wide as it is drawn, and has no words of its own.
    pub svg: &'static str,
    /// What it shows, for someone who cannot see it.
    pub description: &'static str,
    /// Each row of labels shares the drawing's width equally.
    pub above: &'static [&'static str],
    pub beneath: &'static [&'static str],
    pub note: &'static str,
}

pub struct Topic {
    pub title: &'static str,
    pub icon: Icon,
    pub sections: &'static [Section],
}

pub struct Section {
    /// The first of a topic has the topic's own.
    pub title: &'static str,
    pub html: &'static str,
}

/// The part of a guide that a match has reached.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Happening {
    SettingUp,
    Delivery,
    /// By its title.
    Section(&'static str),
}

impl Guide {
    pub fn sections(&self) -> impl Iterator<Item = &'static Section> {
        self.topics.iter().flat_map(|topic| topic.sections)
    }

    pub fn section(&self, title: &str) -> Option<&'static Section> {
        self.sections().find(|section| section.title == title)
    }
}
