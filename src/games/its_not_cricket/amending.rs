//! How a log is amended: the part that each entry plays, and the entries that patch one.

use super::rules::{Entry, Leg, Match, Refusal};
use crate::engine::umpire::Ruling;
use crate::engine::{Amendable, DeliveryId, Place, Role, Rules};

impl Amendable for Match {
    fn role(&self, entry: &Entry) -> Role {
        match entry {
            Entry::In(_) => Role::Arrival,
            Entry::Tag(_) => Role::Tag,
            Entry::Rowler(_) => Role::Rowler,
            Entry::Symbol(_) => Role::Symbol,
            Entry::Challenge | Entry::Spin(_) => Role::Dispute,
            Entry::TimeUp | Entry::SwapEnds | Entry::EndLeg | Entry::Clock(_) => Role::LegRuling,
            Entry::ShoutOut(_) | Entry::Ruling(Ruling::Adjust { .. }) => Role::Award,
            Entry::Tokens(..) | Entry::Ruling(_) => Role::Ruling,
            Entry::RowlOut(_) => Role::TieBreak,
            Entry::LetStand(entry) => self.role(entry),
        }
    }

    fn place(&self) -> Place {
        let leg = self.leg_in_play();
        Place {
            next: DeliveryId { leg: self.legs_over(), number: leg.map_or(0, |leg| leg.deliveries.len()) },
            legs_begun: self.legs.len(),
            busy: self.open_challenge().is_some() || leg.is_some_and(|leg| leg.chain.is_some()),
            facing: leg.and_then(Leg::facing),
        }
    }

    fn end_leg(&self) -> Entry {
        Entry::EndLeg
    }

    fn swap_ends(&self) -> Option<Entry> {
        Some(Entry::SwapEnds)
    }

    fn let_stand(&self, entry: &Entry) -> Option<Entry> {
        matches!(self.check(entry), Err(Refusal::Breach(_))).then(|| Entry::LetStand(Box::new(entry.clone())))
    }
}
