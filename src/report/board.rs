//! The scoreboard: what is always in view while a match is scored.

use super::sheet::Mark;
use super::table::Table;
use crate::engine::{MatchResult, Outcome};

/// The scoreboard of one match.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Board {
    pub sides: Vec<Side>,
    /// Where the match has got to.
    pub stage: String,
    /// What is needed to win, or the result.
    pub situation: String,
    pub facts: Vec<Fact>,
    /// This round or over, with room for the deliveries to come.
    pub strip: Vec<Mark>,
    /// Limits that are about to bite.
    pub flags: Vec<String>,
    /// At a break, the sums to read aloud.
    pub sums: Option<Table>,
    pub outcome: Option<Outcome>,
}

/// One team's name and score.
#[derive(Clone, Debug, PartialEq)]
pub struct Side {
    pub name: String,
    pub score: String,
    pub note: String,
    /// Whether it stands out: it is batting, or has won.
    pub lit: bool,
}

/// One thing to keep in sight, such as who is on strike.
#[derive(Clone, Debug, PartialEq)]
pub struct Fact {
    pub label: &'static str,
    pub value: String,
}

impl Board {
    pub fn fact(&mut self, label: &'static str, value: String) {
        self.facts.push(Fact { label, value });
    }

    /// The scores and the situation, for a screen reader.
    pub fn spoken(&self) -> String {
        let scores: Vec<String> = self.sides.iter().map(|side| format!("{} {}", side.name, side.score)).collect();
        format!("{}. {}.", scores.join(", "), self.situation)
    }
}

impl Side {
    /// What a solo player is up against: the `best` of their other matches, unless this one has beaten it.
    pub fn personal_best(best: Option<i32>, this_match: &MatchResult) -> Self {
        let (runs, completed) = (this_match.runs.home, this_match.outcome == Some(Outcome::Completed));
        let (name, score, note, lit) = match best {
            None if completed => ("First score", Some(runs), String::new(), true),
            None => ("Best so far", None, "none yet".to_owned(), false),
            Some(best) if runs > best && this_match.outcome != Some(Outcome::Abandoned) => {
                ("New best!", Some(runs), format!("was {best}"), true)
            }
            Some(best) => ("Best so far", Some(best), String::new(), false),
        };
        Self {
            name: name.to_owned(),
            score: score.map_or_else(|| "–".to_owned(), |score| score.to_string()),
            note,
            lit,
        }
    }
}
