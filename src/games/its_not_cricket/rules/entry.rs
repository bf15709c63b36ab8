//! What the umpire can enter, and its spelling in the log.

use std::fmt;
use std::str::FromStr;

use super::{Rowler, Willow};
use crate::engine::entry::{Bounded, first_word, one_of, team};
use crate::engine::umpire::Ruling;
use crate::engine::words::words;
use crate::engine::{Refusal, Team};

const MAX_TOKENS: i32 = 99;
/// Seconds added to the clock, or taken from it.
pub type ClockChange = Bounded<-3600, 3600>;
/// The ROWLED faces of one throw of the three Rowler dice.
pub type Rowled = Bounded<0, 3>;

words! {
    /// A die's face, or the Willows' choice within a delivery.
    Symbol {
        Dot = "dot" "Dot",
        Single = "single" "Single",
        Four = "four" "Four",
        Six = "six" "Six",
        Caught = "caught" "Caught",
        DirectHit = "direct-hit" "Direct hit",
        Rowled = "rowled" "Rowled",
        RanOut = "ran-out" "Ran out",
        Run = "run" "Run",
        Edge = "edge" "Edge",
        Fielder = "fielder" "Fielder",
        Keeper = "keeper" "Keeper",
        Fumble = "fumble" "Fumble",
        RunPlus = "run+" "Run+",
        Wide = "wide" "Wide",
        NoBall = "no-ball" "No ball",
        FastBall = "fast-ball" "Fast ball",
        LegBye = "leg-bye" "Leg bye",
        Take = "take" "Take",
        Again = "again" "Rowl again",
        Stop = "stop" "Stop",
    }
}

impl Symbol {
    /// The runs of a symbol that ends a delivery by scoring.
    pub fn runs(self) -> Option<i32> {
        match self {
            Self::Dot => Some(0),
            Self::Single => Some(1),
            Self::Four => Some(4),
            Self::Six => Some(6),
            _ => None,
        }
    }

    /// What an extra is worth if it is taken.
    pub fn extra(self) -> Option<i32> {
        match self {
            Self::Wide => Some(2),
            Self::NoBall | Self::LegBye => Some(1),
            Self::FastBall => Some(10),
            _ => None,
        }
    }

    pub fn dismisses(self) -> bool {
        matches!(self, Self::Caught | Self::DirectHit | Self::Rowled | Self::RanOut)
    }
}

words! {
    /// A segment of the challenge spinner.
    Spin {
        Upheld = "upheld" "Upheld",
        Overturned = "overturned" "Overturned",
        UmpireUpheld = "umpire-upheld" "Umpire upholds",
        UmpireOverturned = "umpire-overturned" "Umpire overturns",
        Penalty = "penalty" "10 run penalty",
        Again = "spin-again" "Spin again",
    }
}

impl Spin {
    pub fn upholds(self) -> bool {
        matches!(self, Self::Upheld | Self::UmpireUpheld)
    }
}

/// One line of the log.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Entry {
    In(Willow),
    Tag(Willow),
    Rowler(Rowler),
    Symbol(Symbol),
    Challenge,
    Spin(Spin),
    TimeUp,
    ShoutOut(Team),
    RowlOut(Rowled),
    SwapEnds,
    EndLeg,
    Tokens(Team, Bounded<0, MAX_TOKENS>),
    Clock(ClockChange),
    Ruling(Ruling),
    /// A Rowler, tag or symbol that the umpire records although it breaks a rule.
    LetStand(Box<Entry>),
}

impl Entry {
    /// Every entry but the umpire's rulings.
    pub fn plays() -> impl Iterator<Item = Self> {
        let willows = Willow::ALL.iter().flat_map(|&willow| [Self::In(willow), Self::Tag(willow)]);
        willows
            .chain(Rowler::ALL.iter().copied().map(Self::Rowler))
            .chain(Symbol::ALL.iter().copied().map(Self::Symbol))
            .chain([Self::Challenge, Self::TimeUp])
            .chain(Spin::ALL.iter().copied().map(Self::Spin))
            .chain(Team::ALL.iter().copied().map(Self::ShoutOut))
            .chain(Rowled::all().map(Self::RowlOut))
    }

    /// What was played, whether or not it had to be let stand.
    pub fn played(&self) -> &Self {
        if let Self::LetStand(entry) = self { entry } else { self }
    }

    /// Whether play has moved on with this entry, so that the last delivery can no longer be challenged.
    pub fn moves_play_on(&self) -> bool {
        matches!(
            self,
            Self::In(_) | Self::Tag(_) | Self::Rowler(_) | Self::Symbol(_) | Self::RowlOut(_) | Self::SwapEnds
        )
    }

    fn parse_plain(line: &str) -> Result<Self, Refusal> {
        let (verb, rest) = first_word(line);
        Ok(match (verb.as_str(), rest) {
            ("in", _) => Self::In(one_of(Willow::from_word, rest)?),
            ("tag", _) => Self::Tag(one_of(Willow::from_word, rest)?),
            ("rowler", _) => Self::Rowler(one_of(Rowler::from_word, rest)?),
            ("challenge", "") => Self::Challenge,
            ("time-up", "") => Self::TimeUp,
            ("shout-out", _) => Self::ShoutOut(team(rest)?),
            ("rowl-out", _) => Self::RowlOut(rest.parse()?),
            ("swap-ends", "") => Self::SwapEnds,
            ("end-leg", "") => Self::EndLeg,
            ("tokens", _) => {
                let (team, count) = first_word(rest);
                Self::Tokens(team.parse()?, count.parse()?)
            }
            ("clock", _) => Self::Clock(rest.parse()?),
            (word, _) => match (Symbol::from_word(word), Spin::from_word(word), rest) {
                (Some(symbol), _, "") => Self::Symbol(symbol),
                (_, Some(spin), "") => Self::Spin(spin),
                _ => Self::Ruling(line.parse()?),
            },
        })
    }
}

impl From<Ruling> for Entry {
    fn from(ruling: Ruling) -> Self {
        Self::Ruling(ruling)
    }
}

impl FromStr for Entry {
    type Err = Refusal;

    fn from_str(line: &str) -> Result<Self, Refusal> {
        let (verb, rest) = first_word(line);
        if verb != "let-stand" {
            return Self::parse_plain(line);
        }
        match Self::parse_plain(rest)? {
            entry @ (Self::Rowler(_) | Self::Tag(_) | Self::Symbol(_)) => Ok(Self::LetStand(Box::new(entry))),
            _ => Err(Refusal::Unknown),
        }
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::In(willow) => write!(out, "in {}", willow.word()),
            Self::Tag(willow) => write!(out, "tag {}", willow.word()),
            Self::Rowler(rowler) => write!(out, "rowler {}", rowler.word()),
            Self::Symbol(symbol) => out.write_str(symbol.word()),
            Self::Challenge => out.write_str("challenge"),
            Self::Spin(spin) => out.write_str(spin.word()),
            Self::TimeUp => out.write_str("time-up"),
            Self::ShoutOut(team) => write!(out, "shout-out {}", team.word()),
            Self::RowlOut(rowled) => write!(out, "rowl-out {rowled}"),
            Self::SwapEnds => out.write_str("swap-ends"),
            Self::EndLeg => out.write_str("end-leg"),
            Self::Tokens(team, count) => write!(out, "tokens {} {count}", team.word()),
            Self::Clock(seconds) => write!(out, "clock {seconds}"),
            Self::Ruling(ruling) => ruling.fmt(out),
            Self::LetStand(entry) => write!(out, "let-stand {entry}"),
        }
    }
}
