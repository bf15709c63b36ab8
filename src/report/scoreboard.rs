//! The scoreboard: what is always in view while a match is scored.

use tiny_sort::stable;

use super::Icon;
use super::news::News;
use super::pad::Lives;
use super::sheet::Mark;
use super::table::Table;
use super::words::capitalised;
use crate::engine::{DeliveryId, Outcome};

/// The scoreboard of one match.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scoreboard {
    pub sides: Vec<Side>,
    /// The place among them of the side that is batting, or is about to.
    pub featured: usize,
    /// What that side has left, or has used: "11 lives", "3.2 overs".
    pub in_hand: String,
    /// Where the match has got to.
    pub stage: String,
    /// What is needed to win, or the result. At a break, a sentence to read out.
    pub situation: String,
    /// In a chase: how the other side stood by now, or why play goes on.
    pub aside: String,
    /// The striker, and then any partner.
    pub crease: Vec<Batter>,
    /// What is one tap away.
    pub facts: Vec<Fact>,
    /// The pieces that wait to come in, by name.
    pub pavilion: Vec<(&'static str, Icon, Lives)>,
    /// This round or over, with room for the deliveries to come.
    pub deliveries: Vec<Mark>,
    /// What to do with the pieces and dice, to keep the table in step.
    pub cue: String,
    pub news: News,
    /// Limits and bonuses that are about to matter.
    pub flags: Vec<String>,
    pub interval: Option<Interval>,
    /// At a break, the sums. At the end, every innings.
    pub sums: Option<Table>,
    pub outcome: Option<Outcome>,
}

/// Someone who is in.
#[derive(Clone, Debug, PartialEq)]
pub struct Batter {
    /// The person's, if there is one.
    pub name: String,
    /// Their piece, or their runs.
    pub note: String,
    pub portrait: Portrait,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Portrait {
    Piece(Icon),
    Initial,
    Number(usize),
}

/// What a break between two legs or innings says.
#[derive(Clone, Debug, PartialEq)]
pub struct Interval {
    /// "Otters made".
    pub lead_in: String,
    pub total: String,
    /// What is needed now, or how the match stands.
    pub outlook: String,
    /// Where the total came from.
    pub sums: Vec<Fact>,
    /// Who scored most, and how many.
    pub best: Option<(Batter, i32)>,
    /// "Badgers to bat".
    pub way_on: String,
}

impl Interval {
    /// Whose `scores` add up to more than anyone else's, and more than nothing.
    pub fn sole_best(scores: impl Iterator<Item = (Batter, i32)>) -> Option<(Batter, i32)> {
        let mut scorers: Vec<(Batter, i32)> = Vec::new();
        for (batter, runs) in scores {
            match scorers.iter_mut().find(|(scorer, _)| scorer.name == batter.name) {
                Some((_, so_far)) => *so_far += runs,
                None => scorers.push((batter, runs)),
            }
        }
        stable::sort_by_key(&mut scorers, |&(_, runs)| runs);
        scorers.pop().filter(|&(_, most)| most > scorers.last().map_or(0, |&(_, runs)| runs))
    }
}

/// One team's name and score.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Side {
    pub name: String,
    /// What it is called at the table.
    pub short_name: String,
    pub score: String,
    pub note: String,
    /// Its totals in earlier innings.
    pub earlier: Vec<String>,
    /// Whether it stands out: it is batting, or has won.
    pub lit: bool,
}

impl Side {
    /// Its notes and its earlier totals, on one line.
    pub fn notes(&self) -> String {
        let earlier = (!self.earlier.is_empty()).then(|| format!("earlier {}", self.earlier.join(", ")));
        self.note.lines().chain(earlier.as_deref()).collect::<Vec<_>>().join(" · ")
    }

    /// Its score in its latest innings alone.
    pub fn latest_score(&self) -> &str {
        self.score.rsplit(" & ").next().unwrap_or_default()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fact {
    pub label: String,
    pub value: String,
}

impl Fact {
    pub fn new(label: &str, value: impl ToString) -> Self {
        Self { label: label.to_owned(), value: value.to_string() }
    }
}

impl Scoreboard {
    pub fn fact(&mut self, label: &str, value: String) {
        self.facts.push(Fact::new(label, value));
    }

    /// The situation, for beside the featured side's name. A break's has a screen of its own.
    pub fn brief_situation(&self) -> String {
        let name = self.sides.get(self.featured).map(|side| format!("{} ", side.short_name)).unwrap_or_default();
        match self.situation.strip_prefix(&name) {
            _ if self.interval.is_some() => String::new(),
            Some(rest) if rest.starts_with("ahead by") || rest.starts_with("behind by") => capitalised(rest),
            _ => self.situation.clone(),
        }
    }

    /// The delivery that the news is of, if that is an event.
    pub fn event(&self) -> Option<DeliveryId> {
        self.deliveries.iter().rev().find_map(|mark| mark.id).filter(|_| self.news.mood.is_an_event())
    }

    /// The scores and the situation, for a screen reader.
    pub fn spoken(&self) -> String {
        let scores: Vec<String> = self.sides.iter().map(|side| format!("{}: {}", side.name, side.score)).collect();
        format!("{}. {}.", scores.join(", "), self.situation.trim_end_matches('.'))
    }
}
