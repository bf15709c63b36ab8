//! The umpire's entries that read the same in both games.

use super::words::split;
use super::{Outcome, Team};

pub const MAX_ADJUSTMENT: i32 = 10_000;
/// The longest note or reason, in characters.
pub const MAX_TEXT: usize = 200;

pub const SWAP_ENDS: &str = "swap-ends";
const LET_STAND: &str = "let-stand ";

/// `entry` with the umpire's decision to record it although it breaks a rule.
pub fn let_stand(entry: &str) -> String {
    [LET_STAND, entry].concat()
}

/// An entry without its `let-stand`, and whether it had one.
pub fn standing(entry: &str) -> (&str, bool) {
    entry.strip_prefix(LET_STAND).map_or((entry, false), |rest| (rest, true))
}

/// An entry as the log holds it: single spaces, and lower case but for a note or reason.
pub fn canonical(typed: &str) -> String {
    let mut entry = String::with_capacity(typed.len());
    let mut text_from = usize::MAX;
    let words = typed.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    for (index, word) in words.enumerate() {
        if index > 0 {
            entry.push(' ');
        }
        entry.push_str(word);
        if index < text_from {
            entry.make_ascii_lowercase();
        }
        match entry.as_str() {
            "note" => text_from = 1,
            "adjust" => text_from = 3,
            _ => {}
        }
    }
    entry
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ruling<'a> {
    Adjust { team: Team, runs: i32, reason: &'a str },
    Note(&'a str),
    Close(Closure),
}

/// An end to the match that the dice did not bring.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Closure {
    Conceded(Team),
    Abandoned,
}

impl Closure {
    pub fn outcome(self) -> Outcome {
        match self {
            Self::Conceded(team) => Outcome::Won(team.other()),
            Self::Abandoned => Outcome::Abandoned,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("This game has no such entry.")]
    Unknown,
    #[error("The team must be home or away.")]
    NoSuchTeam,
    #[error("That needs a whole number from {0} to {1}.")]
    OutOfRange(i32, i32),
    #[error("A note needs some words.")]
    EmptyNote,
    #[error("A note or reason can be at most {MAX_TEXT} characters long.")]
    TextTooLong,
    #[error("The match is over.")]
    MatchOver,
}

impl<'a> Ruling<'a> {
    pub fn parse(entry: &'a str) -> Result<Self, Refusal> {
        match split(entry) {
            ("adjust", rest) => {
                let (who, rest) = split(rest);
                let (runs, reason) = split(rest);
                Ok(Self::Adjust {
                    team: team(who)?,
                    runs: number(runs, -MAX_ADJUSTMENT, MAX_ADJUSTMENT)?,
                    reason: text(reason)?,
                })
            }
            ("note", "") => Err(Refusal::EmptyNote),
            ("note", note) => Ok(Self::Note(text(note)?)),
            ("concede", who) => Ok(Self::Close(Closure::Conceded(team(who)?))),
            ("abandon", "") => Ok(Self::Close(Closure::Abandoned)),
            _ => Err(Refusal::Unknown),
        }
    }
}

pub(super) fn team(word: &str) -> Result<Team, Refusal> {
    Team::from_word(word).ok_or(Refusal::NoSuchTeam)
}

pub(super) fn number(word: &str, min: i32, max: i32) -> Result<i32, Refusal> {
    word.parse().ok().filter(|number| (min..=max).contains(number)).ok_or(Refusal::OutOfRange(min, max))
}

fn text(text: &str) -> Result<&str, Refusal> {
    if text.chars().count() > MAX_TEXT { Err(Refusal::TextTooLong) } else { Ok(text) }
}

/// Something that the umpire did, and how far play had got: `at.number` deliveries had ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub at: super::DeliveryId,
    pub entry: String,
}
