//! The parts that entries are made of, each valid once it exists, and their spelling in the log.

use std::fmt;
use std::str::FromStr;

use super::Team;

/// The longest note or reason, in characters.
const MAX_TEXT: usize = 200;

/// Why an entry cannot be read, or cannot be made in any game.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("This game has no such entry.")]
    Unknown,
    #[error("The team must be home or away.")]
    NoSuchTeam,
    #[error("That needs a whole number from {0} to {1}.")]
    OutOfRange(i32, i32),
    #[error("An adjustment of 0 changes nothing. For words alone, add a note.")]
    NoRuns,
    #[error("A note needs some words.")]
    EmptyNote,
    #[error("A note or reason can be at most {MAX_TEXT} characters long.")]
    TextTooLong,
    #[error("The match is over.")]
    MatchOver,
    #[error("Stumps is for a match of several innings, once both sides have finished one.")]
    TooEarlyForStumps,
}

/// A whole number from `MIN` to `MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bounded<const MIN: i32, const MAX: i32>(i32);

impl<const MIN: i32, const MAX: i32> Bounded<MIN, MAX> {
    /// The nearest to `number` that is in range.
    pub fn clamped(number: i32) -> Self {
        Self(number.clamp(MIN, MAX))
    }

    /// Each one, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (MIN..=MAX).map(Self)
    }

    pub fn get(self) -> i32 {
        self.0
    }
}

impl<const MIN: i32, const MAX: i32> FromStr for Bounded<MIN, MAX> {
    type Err = Refusal;

    fn from_str(word: &str) -> Result<Self, Refusal> {
        word.parse().ok().filter(|number| (MIN..=MAX).contains(number)).map(Self).ok_or(Refusal::OutOfRange(MIN, MAX))
    }
}

impl<const MIN: i32, const MAX: i32> fmt::Display for Bounded<MIN, MAX> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// The umpire's own words, on one line. It may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Text(String);

impl Text {
    /// Words of the app's own, which need no tidying.
    pub(super) fn fixed(words: &'static str) -> Self {
        Self(words.to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Text {
    type Err = Refusal;

    fn from_str(typed: &str) -> Result<Self, Refusal> {
        let text = one_line(typed);
        if text.chars().count() > MAX_TEXT { Err(Refusal::TextTooLong) } else { Ok(Self(text)) }
    }
}

impl FromStr for Team {
    type Err = Refusal;

    fn from_str(word: &str) -> Result<Self, Refusal> {
        Self::from_word(word).ok_or(Refusal::NoSuchTeam)
    }
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || c.is_control()
}

/// `typed` with one space between its words, and none around them.
pub fn one_line(typed: &str) -> String {
    typed.split(is_space).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// The first word of a log line in lower case, and the rest as it was typed.
pub fn first_word(line: &str) -> (String, &str) {
    let line = line.trim_matches(is_space);
    let (word, rest) = line.split_once(is_space).unwrap_or((line, ""));
    (word.to_ascii_lowercase(), rest.trim_start_matches(is_space))
}

/// Reads the rest of a log line as one of a list of words, in any case.
pub fn one_of<T>(from_word: fn(&str) -> Option<T>, rest: &str) -> Result<T, Refusal> {
    from_word(&rest.to_ascii_lowercase()).ok_or(Refusal::Unknown)
}

/// Reads the rest of a log line as a team.
pub fn team(rest: &str) -> Result<Team, Refusal> {
    rest.to_ascii_lowercase().parse()
}
