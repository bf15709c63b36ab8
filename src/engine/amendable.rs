//! What a game says of its entries, so that a log can be amended without knowing the game.

use serde::{Deserialize, Serialize};

use super::Rules;

/// Rules whose past deliveries can be amended.
pub trait Amendable: Rules {
    /// The part that `entry` would play if it came next.
    fn role(&self, entry: &Self::Entry) -> Role;

    /// Where play stands.
    fn place(&self) -> Place;

    /// The entry with which the umpire ends a leg early.
    fn end_leg(&self) -> Self::Entry;

    /// The entry that swaps the striker and its partner, in a game that has two ends.
    fn swap_ends(&self) -> Option<Self::Entry> {
        None
    }

    /// The entry that records `entry` anyway, if it is refused only for a rule that the umpire may waive.
    fn let_stand(&self, _entry: &Self::Entry) -> Option<Self::Entry> {
        None
    }
}

/// The part that an entry plays in a match.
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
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

/// Who is in play, by name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Facing {
    pub striker: &'static str,
    pub partner: Option<&'static str>,
    pub rowler: Option<&'static str>,
    pub multiplier: i32,
}
