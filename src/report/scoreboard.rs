//! The scoreboard: what is always in view while a match is scored.

use super::Icon;
use super::pad::Lives;
use super::sheet::Mark;
use super::table::Table;
use crate::engine::Outcome;

/// The scoreboard of one match.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scoreboard {
    pub sides: Vec<Side>,
    /// Where the match has got to.
    pub stage: String,
    /// In play, who faces which delivery. The big pad has this in place of the stage and the facts.
    pub at_a_glance: String,
    /// What is needed to win, or the result.
    pub situation: String,
    /// Whether that is a sentence for the umpire to read out at a break.
    pub read_out: bool,
    /// In a chase: how the other side stood by now, or why play goes on.
    pub aside: String,
    pub facts: Vec<Fact>,
    /// The pieces that wait to come in.
    pub pavilion: Vec<(Icon, Lives)>,
    /// This round or over, with room for the deliveries to come.
    pub strip: Vec<Mark>,
    /// What to do with the pieces and dice, to keep the table in step.
    pub cue: String,
    /// Limits that are about to bite.
    pub flags: Vec<String>,
    /// At a break, the sums. At the end, every innings.
    pub sums: Option<Table>,
    pub outcome: Option<Outcome>,
}

/// One team's name and score.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Side {
    pub name: String,
    /// Without a beginning that the other side's shares.
    pub short_name: String,
    pub score: String,
    pub note: String,
    /// Its totals in earlier innings.
    pub earlier: Vec<String>,
    /// Whether it stands out: it is batting, or has won.
    pub lit: bool,
}

/// One thing to keep in sight, such as who is on strike.
#[derive(Clone, Debug, PartialEq)]
pub struct Fact {
    pub label: String,
    pub value: String,
    pub icon: Option<Icon>,
    /// The pad shows it too, so a narrow board can do without it.
    pub on_the_pad: bool,
}

impl Scoreboard {
    pub fn fact(&mut self, label: &str, value: String) {
        self.facts.push(Fact { label: label.to_owned(), value, icon: None, on_the_pad: false });
    }

    /// Whether someone has won, or set a new best.
    pub fn has_victor(&self) -> bool {
        self.outcome.is_some() && self.sides.iter().any(|side| side.lit)
    }

    /// The scores and the situation, for a screen reader.
    pub fn spoken(&self) -> String {
        let scores: Vec<String> = self.sides.iter().map(|side| format!("{}: {}", side.name, side.score)).collect();
        format!("{}. {}.", scores.join(", "), self.situation.trim_end_matches('.'))
    }
}
