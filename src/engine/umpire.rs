//! The umpire's entries that read the same in every game.

use std::fmt;
use std::str::FromStr;

use super::entry::{Bounded, Text, first_word, team};
use super::{DeliveryId, Outcome, Refusal, Team};

/// Runs given to a team, or taken from it.
pub type Adjustment = Bounded<-10_000, 10_000>;

const PLAYED_ON: &str = "Time ran out, and the umpire ruled that play goes on";

/// A decision of the umpire's that needs no dice.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Ruling {
    Adjust {
        team: Team,
        runs: Adjustment,
        reason: Text,
    },
    Note(Text),
    End(EarlyEnd),
    /// Ends a match of several innings early, on those that both sides have finished.
    Stumps,
}

impl Ruling {
    /// A note, which must say something.
    pub fn note(typed: &str) -> Result<Self, Refusal> {
        let note: Text = typed.parse()?;
        if note.as_str().is_empty() { Err(Refusal::EmptyNote) } else { Ok(Self::Note(note)) }
    }

    /// That play goes on past the clock. It is a note, so that it needs nothing new of the file format.
    pub fn play_on() -> Self {
        Self::Note(Text::fixed(PLAYED_ON))
    }
}

impl FromStr for Ruling {
    type Err = Refusal;

    fn from_str(line: &str) -> Result<Self, Refusal> {
        let (verb, rest) = first_word(line);
        match (verb.as_str(), rest) {
            ("adjust", _) => {
                let (team, rest) = first_word(rest);
                let (runs, reason) = first_word(rest);
                Ok(Self::Adjust { team: team.parse()?, runs: runs.parse()?, reason: reason.parse()? })
            }
            ("note", note) => Self::note(note),
            ("concede", who) => Ok(Self::End(EarlyEnd::Conceded(team(who)?))),
            ("abandon", "") => Ok(Self::End(EarlyEnd::Abandoned)),
            ("stumps", "") => Ok(Self::Stumps),
            _ => Err(Refusal::Unknown),
        }
    }
}

impl fmt::Display for Ruling {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Adjust { team, runs, reason } => match reason.as_str() {
                "" => write!(out, "adjust {} {runs}", team.word()),
                reason => write!(out, "adjust {} {runs} {reason}", team.word()),
            },
            Self::Note(note) => write!(out, "note {}", note.as_str()),
            Self::End(EarlyEnd::Conceded(team)) => write!(out, "concede {}", team.word()),
            Self::End(EarlyEnd::Abandoned) => out.write_str("abandon"),
            Self::Stumps => out.write_str("stumps"),
        }
    }
}

/// An end to the match that the dice did not bring.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EarlyEnd {
    Conceded(Team),
    Abandoned,
}

impl EarlyEnd {
    pub fn outcome(self) -> Outcome {
        match self {
            Self::Conceded(team) => Outcome::Won(team.other()),
            Self::Abandoned => Outcome::Abandoned,
        }
    }
}

/// Something that the umpire did, and how far play had got: `at.number` deliveries had ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark<Entry> {
    pub at: DeliveryId,
    pub entry: Entry,
}
