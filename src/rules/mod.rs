//! The rules of each game as a pure state machine, and the seam that both present: [`Rules`].

mod catalogue;
pub mod its_not_cricket;
pub mod pocket_cricket;
mod team;
pub mod umpire;
mod words;

use serde::Serialize;

pub use catalogue::{Format, GAMES, GameInfo, HouseRule, HouseRules, Kind, Person, Setting, find_format};
pub use team::{PerTeam, Team};

/// What the rest of the app may ask of a match. Entries are the log's own words.
pub trait Rules {
    /// Whether `entry` would be accepted now.
    fn check(&self, entry: &str) -> Result<(), Refusal>;
    /// Accepts `entry`, or refuses it and changes nothing.
    fn enter(&mut self, entry: &str) -> Result<(), Refusal>;
    /// The part that `entry` would play if it came next.
    fn role(&self, entry: &str) -> Role;
    fn place(&self) -> Place;
    /// How the match ended, once it has.
    fn outcome(&self) -> Option<Outcome>;
    /// What the latest leg's clock should be doing, where there is one.
    fn timing(&self) -> Option<Timing>;
}

/// A match of either game.
#[derive(Clone)]
#[cfg_attr(test, derive(Debug, PartialEq))]
pub enum Game {
    ItsNotCricket(its_not_cricket::Match),
    PocketCricket(pocket_cricket::Match),
}

impl std::ops::Deref for Game {
    type Target = dyn Rules;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::ItsNotCricket(game) => game,
            Self::PocketCricket(game) => game,
        }
    }
}

impl std::ops::DerefMut for Game {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::ItsNotCricket(game) => game,
            Self::PocketCricket(game) => game,
        }
    }
}

impl Game {
    /// The `summary` of the match file.
    pub fn summary(&self) -> Summary {
        match self {
            Self::ItsNotCricket(game) => Summary::ItsNotCricket(game.summary()),
            Self::PocketCricket(game) => Summary::PocketCricket(game.summary()),
        }
    }
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Summary {
    ItsNotCricket(its_not_cricket::Summary),
    PocketCricket(pocket_cricket::Summary),
}

/// Why an entry is not accepted, in a sentence for the umpire.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("{0}")]
    Umpire(#[from] umpire::Refusal),
    #[error("{0}")]
    ItsNotCricket(#[from] its_not_cricket::Refusal),
    #[error("{0}")]
    PocketCricket(#[from] pocket_cricket::Refusal),
}

impl Refusal {
    /// Whether the umpire may record the entry anyway, with [`umpire::let_stand`].
    pub fn may_stand(self) -> bool {
        matches!(self, Self::ItsNotCricket(its_not_cricket::Refusal::Breach(_)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Won(Team),
    Tied,
    /// A solo match that has run its course.
    Completed,
    Abandoned,
}

/// The part that an entry plays, so that a log can be edited without knowing its game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// A die's face, or a choice within a delivery.
    Symbol,
    /// A challenge or review, or the spin or roll that decides it.
    Dispute,
    Arrival,
    Tag,
    Rowler,
    /// An act of the umpire that belongs to the leg in play.
    LegRuling,
    /// Runs given or taken, which count by the legs begun.
    Award,
    /// An act of the umpire that belongs to no leg.
    Ruling,
    TieBreak,
}

/// A delivery, by its leg and its place in that leg, both from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DeliveryId {
    pub leg: usize,
    pub number: usize,
}

/// Where play stands between two entries. Pocket Cricket's innings are its legs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    /// The delivery under way, or else the next one.
    pub next: DeliveryId,
    pub legs_begun: usize,
    /// Whether a delivery or a dispute has begun and not ended.
    pub busy: bool,
    pub facing: Option<Facing>,
}

/// Who is in play, by their words in the log.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Facing {
    pub striker: &'static str,
    pub partner: Option<&'static str>,
    pub rowler: Option<&'static str>,
    pub multiplier: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timing {
    pub leg: usize,
    /// The clock's length, with the time that the umpire added or took.
    pub seconds: i32,
    pub phase: Phase,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Live,
    /// The clock stands still for a challenge.
    Held,
    Over,
}
