//! How a log is amended: the part that each entry plays, and the entry that patches one.

use super::rules::{Entry, Match};
use crate::engine::umpire::Ruling;
use crate::engine::{Amendable, DeliveryId, Place, Role};

impl Amendable for Match {
    fn role(&self, entry: &Entry) -> Role {
        match entry {
            Entry::Face(_) if self.open_review().is_some() => Role::Dispute,
            Entry::Face(_) | Entry::Runs(_) => Role::Symbol,
            Entry::Review(_) => Role::Dispute,
            Entry::EndInnings | Entry::InningsWin | Entry::Bowler(_) => Role::LegRuling,
            Entry::Ruling(Ruling::Adjust { .. }) => Role::Award,
            Entry::Reviews(..) | Entry::Ruling(_) => Role::Ruling,
        }
    }

    fn place(&self) -> Place {
        let number = self.innings_in_play().map_or(0, |innings| innings.ended_balls().len());
        Place {
            next: DeliveryId { leg: self.innings_over(), number },
            legs_begun: self.innings.len(),
            busy: self.ball_under_way().is_some() || self.open_review().is_some(),
            facing: None,
        }
    }

    fn end_leg(&self) -> Entry {
        Entry::EndInnings
    }
}
