//! The dice, their faces, and what else the umpire can enter.

use crate::rules::Team;
use crate::rules::umpire::{Refusal, Ruling, number, team};
use crate::rules::words::{split, words};

use super::review::FAILURES_ALLOWED;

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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entry<'a> {
    Face(Face),
    /// A face of the black die.
    Runs(i32),
    /// The batting team's review or, with the dismissal that it names, the bowling team's.
    Review(Option<Face>),
    EndInnings,
    /// Corrects the reviews that a team has left in the latest innings.
    Reviews(Team, i32),
    Ruling(Ruling<'a>),
}

impl<'a> Entry<'a> {
    pub fn parse(text: &'a str) -> Result<Self, Refusal> {
        if let Some(face) = Face::from_word(text) {
            return Ok(Self::Face(face));
        }
        Ok(match split(text) {
            ("runs", word) => Self::Runs(number(word, 0, 6)?),
            ("review", "") => Self::Review(None),
            ("review", word) => {
                Self::Review(Some(Face::from_word(word).filter(|face| face.upholds_appeal()).ok_or(Refusal::Unknown)?))
            }
            ("end-innings", "") => Self::EndInnings,
            ("reviews", rest) => {
                let (who, count) = split(rest);
                Self::Reviews(team(who)?, number(count, 0, FAILURES_ALLOWED)?)
            }
            _ => Self::Ruling(Ruling::parse(text)?),
        })
    }
}
