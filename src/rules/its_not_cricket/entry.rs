//! What the umpire can enter, and its spelling in the log.

use super::{Rowler, Willow};
use crate::rules::umpire::{Refusal, Ruling, SWAP_ENDS, number, team};
use crate::rules::words::{split, words};
use crate::rules::{Role, Team};

pub const MAX_TOKENS: i32 = 99;
/// The most seconds that one entry may add to the clock or take from it.
pub const MAX_CLOCK_CHANGE: i32 = 3600;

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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entry<'a> {
    In(Willow),
    Tag(Willow),
    Rowler(Rowler),
    Symbol(Symbol),
    Challenge,
    Spin(Spin),
    TimeUp,
    ShoutOut(Team),
    RowlOut(i32),
    SwapEnds,
    EndLeg,
    Tokens(Team, i32),
    Clock(i32),
    Ruling(Ruling<'a>),
}

impl<'a> Entry<'a> {
    pub fn parse(text: &'a str) -> Result<Self, Refusal> {
        if let Some(symbol) = Symbol::from_word(text) {
            return Ok(Self::Symbol(symbol));
        }
        let willow = |word| Willow::from_word(word).ok_or(Refusal::Unknown);
        Ok(match split(text) {
            ("in", word) => Self::In(willow(word)?),
            ("tag", word) => Self::Tag(willow(word)?),
            ("rowler", word) => Self::Rowler(Rowler::from_word(word).ok_or(Refusal::Unknown)?),
            ("challenge", "") => Self::Challenge,
            ("time-up", "") => Self::TimeUp,
            ("shout-out", word) => Self::ShoutOut(team(word)?),
            ("rowl-out", word) => Self::RowlOut(number(word, 0, 3)?),
            (SWAP_ENDS, "") => Self::SwapEnds,
            ("end-leg", "") => Self::EndLeg,
            ("tokens", rest) => {
                let (who, count) = split(rest);
                Self::Tokens(team(who)?, number(count, 0, MAX_TOKENS)?)
            }
            ("clock", word) => Self::Clock(number(word, -MAX_CLOCK_CHANGE, MAX_CLOCK_CHANGE)?),
            _ => match Spin::from_word(text) {
                Some(spin) => Self::Spin(spin),
                None => Self::Ruling(Ruling::parse(text)?),
            },
        })
    }

    pub fn role(self) -> Role {
        match self {
            Self::In(_) => Role::Arrival,
            Self::Tag(_) => Role::Tag,
            Self::Rowler(_) => Role::Rowler,
            Self::Symbol(_) => Role::Symbol,
            Self::Challenge | Self::Spin(_) => Role::Dispute,
            Self::TimeUp | Self::SwapEnds | Self::EndLeg | Self::Clock(_) => Role::LegRuling,
            Self::ShoutOut(_) | Self::Ruling(Ruling::Adjust { .. }) => Role::Award,
            Self::Tokens(..) | Self::Ruling(_) => Role::Ruling,
            Self::RowlOut(_) => Role::TieBreak,
        }
    }

    /// Whether play has moved on with this entry, so that the last delivery can no longer be challenged.
    pub fn moves_play_on(self) -> bool {
        matches!(
            self,
            Self::In(_) | Self::Tag(_) | Self::Rowler(_) | Self::Symbol(_) | Self::RowlOut(_) | Self::SwapEnds
        )
    }
}
