//! The dice, their faces, and what else the umpire can enter.

use std::fmt;
use std::str::FromStr;

use super::FAILURES_ALLOWED;
use crate::engine::entry::{Bounded, first_word, one_of};
use crate::engine::umpire::Ruling;
use crate::engine::words::words;
use crate::engine::{Refusal, Team};

/// A face of the black die.
pub type Runs = Bounded<0, 6>;
/// On a side.
pub const PLAYERS: usize = 11;
/// A place in the batting order.
pub type PlayerNumber = Bounded<1, { PLAYERS as i32 }>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Die {
    Red,
    Yellow,
    Blue,
    Green,
    White,
    Black,
}

impl Die {
    pub fn colour(self) -> &'static str {
        ["red", "yellow", "blue", "green", "white", "black"][self as usize]
    }
}

words! {
    /// A face of any die but the black one.
    Face {
        CleanBowled = "clean-bowled" "Clean bowled",
        NoBall = "no-ball" "No ball",
        Fast = "fast" "Fast",
        Spin = "spin" "Spin",
        Bouncer = "bouncer" "Bouncer",
        Swing = "swing" "Swing",
        YellowHowzat = "yellow-howzat" "Howzat",
        Dot = "dot" "Dot ball",
        Hook = "hook" "Hook",
        Pull = "pull" "Pull",
        Cut = "cut" "Cut",
        CoverDrive = "cover-drive" "Cover drive",
        BlueHowzat = "blue-howzat" "Howzat",
        BigHit = "big-hit" "Big hit",
        InTheAir = "in-the-air" "In the air",
        OutsideEdge = "outside-edge" "Outside edge",
        SuperShot = "super-shot" "Super shot",
        Four = "four" "Four",
        ClassicCatch = "classic-catch" "Classic catch",
        ShotAtStumps = "shot-at-stumps" "Shot at stumps",
        Fielded = "fielded" "Fielded",
        ThruTheGap = "thru-the-gap" "Thru the gap",
        OverTheTop = "over-the-top" "Over the top",
        DroppedCatch = "dropped-catch" "Dropped catch",
        Lbw = "lbw" "LBW",
        Caught = "caught" "Caught",
        CaughtAndBowled = "caught-and-bowled" "Caught & bowled",
        RunOut = "run-out" "Run out",
        NotOut = "not-out" "Not out",
    }
}

impl Face {
    pub fn die(self) -> Die {
        use Face::*;
        match self {
            CleanBowled | NoBall | Fast | Spin | Bouncer | Swing => Die::Red,
            YellowHowzat | Dot | Hook | Pull | Cut | CoverDrive => Die::Yellow,
            BlueHowzat | BigHit | InTheAir | OutsideEdge | SuperShot | Four => Die::Blue,
            ClassicCatch | ShotAtStumps | Fielded | ThruTheGap | OverTheTop | DroppedCatch => Die::Green,
            Lbw | Caught | CaughtAndBowled | RunOut | NotOut => Die::White,
        }
    }

    /// Whether the umpire's die gives a batter out with this face.
    pub fn upholds_appeal(self) -> bool {
        self.die() == Die::White && self != Self::NotOut
    }
}

/// One line of the log.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Entry {
    Face(Face),
    Runs(Runs),
    /// The batting team's review or, with the dismissal that it names, the bowling team's.
    Review(Option<Face>),
    /// Gives this bowler the whole of the over in which the next ball will be.
    Bowler(PlayerNumber),
    EndInnings,
    /// Ends a match that is won by an innings, with the last unplayed.
    InningsWin,
    /// Corrects the reviews that a team has left in the latest innings.
    Reviews(Team, Bounded<0, FAILURES_ALLOWED>),
    Ruling(Ruling),
}

impl Entry {
    /// Every entry but the umpire's rulings.
    pub fn plays() -> impl Iterator<Item = Self> {
        let faces = Face::ALL.iter().copied();
        let named = faces.clone().filter(|face| face.upholds_appeal()).map(Some);
        faces
            .map(Self::Face)
            .chain(Runs::all().map(Self::Runs))
            .chain(named.chain([None]).map(Self::Review))
            .chain([Self::InningsWin])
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
        let dismissal = |word: &str| Face::from_word(word).filter(|face| face.upholds_appeal());
        Ok(match (verb.as_str(), rest) {
            ("runs", _) => Self::Runs(rest.parse()?),
            ("review", "") => Self::Review(None),
            ("review", _) => Self::Review(Some(one_of(dismissal, rest)?)),
            ("bowler", _) => Self::Bowler(rest.parse()?),
            ("end-innings", "") => Self::EndInnings,
            ("innings-win", "") => Self::InningsWin,
            ("reviews", _) => {
                let (team, count) = first_word(rest);
                Self::Reviews(team.parse()?, count.parse()?)
            }
            (word, _) => match Face::from_word(word) {
                Some(face) if rest.is_empty() => Self::Face(face),
                _ => Self::Ruling(line.parse()?),
            },
        })
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Face(face) => out.write_str(face.word()),
            Self::Runs(runs) => write!(out, "runs {runs}"),
            Self::Review(None) => out.write_str("review"),
            Self::Review(Some(face)) => write!(out, "review {}", face.word()),
            Self::Bowler(number) => write!(out, "bowler {number}"),
            Self::EndInnings => out.write_str("end-innings"),
            Self::InningsWin => out.write_str("innings-win"),
            Self::Reviews(team, left) => write!(out, "reviews {} {left}", team.word()),
            Self::Ruling(ruling) => ruling.fmt(out),
        }
    }
}
