//! The changes that can be made to one delivery, and how each opens the log.

use super::{Amendment, Item, Origin};
use crate::engine::{Amendable, DeliveryId, Facing, Role, Rules};
use crate::games::Entry;
use crate::scorebook::Replay;

/// A change to one delivery.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Symbols,
    /// The Rowler of this delivery alone, or until the next change of Rowler.
    Rowler {
        onward: bool,
    },
    /// Adds a challenge or review, in place of any that there was.
    Dispute,
    RemoveDispute,
    /// The `in` or `tag` at this place in the log.
    Arrival(usize),
    /// A tag that was missed before it.
    Tag,
    /// The tag or umpire's ruling at this place in the log.
    Remove(usize),
    InsertBefore,
    InsertAfter,
    Delete,
}

/// An ended delivery, found in its match's log.
pub struct Target<'a> {
    replay: &'a Replay,
    pub id: DeliveryId,
    origins: Vec<Origin>,
    /// Its first symbol, and the entries just after its last symbol and just after its dispute.
    start: usize,
    symbols_end: usize,
    end: usize,
    leg_goes_on: bool,
}

impl<'a> Target<'a> {
    /// `None` where that delivery has not ended.
    pub fn find(replay: &'a Replay, id: DeliveryId) -> Option<Self> {
        let origins = trace(replay);
        let is_symbol = |origin: &Origin| origin.delivery == Some(id) && origin.role == Role::Symbol;
        let start = origins.iter().position(is_symbol)?;
        let symbols_end = origins.iter().rposition(is_symbol)? + 1;
        let end = origins.iter().rposition(|origin| origin.delivery == Some(id))? + 1;
        let place_at = |index: usize| origins.get(index).map_or(replay.state().place(), |origin| origin.place);
        let ended_match = end == origins.len() && replay.state().outcome().is_some();
        let leg_goes_on = place_at(end).next.leg == id.leg && !place_at(end).busy && !ended_match;
        (!place_at(symbols_end).busy).then_some(Self { replay, id, origins, start, symbols_end, end, leg_goes_on })
    }

    /// Its entries of one role: its symbols, or its dispute.
    pub fn entries(&self, role: Role) -> Vec<&'a Entry> {
        (self.start..self.end).filter(|&index| self.holds(index, role)).map(|index| &self.replay.log()[index]).collect()
    }

    pub fn facing(&self) -> Option<Facing> {
        self.origins[self.start].place.facing
    }

    fn holds(&self, index: usize, role: Role) -> bool {
        self.origins[index].delivery == Some(self.id) && self.origins[index].role == role
    }

    /// The changes that can be made to it.
    pub fn edits(&self) -> Vec<Edit> {
        let mut edits = vec![Edit::Symbols];
        if self.facing().is_some() {
            edits.extend([Edit::Rowler { onward: false }, Edit::Rowler { onward: true }, Edit::Tag]);
        }
        edits.push(Edit::Dispute);
        if self.end > self.symbols_end {
            edits.push(Edit::RemoveDispute);
        }
        let arrived =
            |origin: &Origin| origin.place.next == self.id && matches!(origin.role, Role::Arrival | Role::Tag);
        edits.extend((0..self.start).filter(|&index| arrived(&self.origins[index])).map(Edit::Arrival));
        edits.push(Edit::InsertBefore);
        if self.leg_goes_on {
            edits.push(Edit::InsertAfter);
        }
        edits.push(Edit::Delete);
        edits.extend(self.rulings_nearby().map(Edit::Remove));
        edits
    }

    /// The tags and rulings between the delivery before this one and the one after.
    fn rulings_nearby(&self) -> impl Iterator<Item = usize> {
        let is_symbol = |origin: &Origin| origin.role == Role::Symbol;
        let from = self.origins[..self.start].iter().rposition(is_symbol).unwrap_or(0);
        let to = self.end + self.origins[self.end..].iter().take_while(|origin| !is_symbol(origin)).count();
        let removable = |role| matches!(role, Role::Tag | Role::Award | Role::Ruling | Role::LegRuling);
        (from..to).filter(move |&index| removable(self.origins[index].role))
    }

    /// Opens the log for `edit`.
    pub fn begin(&self, edit: Edit) -> Amendment {
        let removed = |index| match edit {
            Edit::Symbols => self.holds(index, Role::Symbol),
            Edit::Dispute | Edit::RemoveDispute => self.holds(index, Role::Dispute),
            Edit::Arrival(at) | Edit::Remove(at) => index == at,
            Edit::Delete => self.origins[index].delivery == Some(self.id),
            _ => false,
        };
        let gap = match edit {
            Edit::Symbols | Edit::InsertBefore => Some((self.start, Role::Symbol)),
            Edit::InsertAfter => {
                let arrivals = self.origins[self.end..].iter().take_while(|origin| origin.role == Role::Arrival);
                Some((self.end + arrivals.count(), Role::Symbol))
            }
            Edit::Rowler { .. } => Some((self.start, Role::Rowler)),
            Edit::Tag => Some((self.start, Role::Tag)),
            Edit::Dispute => Some((self.symbols_end, Role::Dispute)),
            Edit::Arrival(index) => self.origins.get(index).map(|origin| (index, origin.role)),
            Edit::RemoveDispute | Edit::Remove(_) | Edit::Delete => None,
        };
        let mut items = Vec::new();
        for index in 0..=self.origins.len() {
            items.extend(gap.filter(|(at, _)| *at == index).map(|(_, role)| Item::Gap { role, filled: false }));
            if index < self.origins.len() && !removed(index) {
                items.push(Item::Stored(self.replay.log()[index].clone(), self.origins[index]));
            }
        }
        let chosen = self.origins[..self.start].iter().rposition(|origin| origin.role == Role::Rowler);
        let rowler_back = chosen.filter(|_| edit != Edit::Rowler { onward: true }).map(|index| {
            let delivery = DeliveryId { number: self.id.number + usize::from(edit != Edit::InsertBefore), ..self.id };
            (delivery, self.replay.log()[index].clone())
        });
        let setup = self.replay.setup().clone();
        let mut deliveries: Vec<DeliveryId> = self.origins.iter().filter_map(|origin| origin.delivery).collect();
        deliveries.dedup();
        Amendment {
            setup,
            target: self.id,
            edit,
            deliveries,
            items,
            rowler_back,
            rowler_next: None,
            strike: None,
            let_stand: false,
            dropped: Vec::new(),
        }
    }
}

/// Where each entry of its log stood.
pub fn trace(replay: &Replay) -> Vec<Origin> {
    let mut state = replay.setup().start();
    let mut latest = None;
    let mut origins = Vec::new();
    for entry in replay.log() {
        let role = state.role(entry);
        let place = state.place();
        if role == Role::Symbol {
            latest = Some(place.next);
        }
        origins.push(Origin {
            role,
            place,
            delivery: latest.filter(|_| matches!(role, Role::Symbol | Role::Dispute)),
            confirmed: false,
        });
        // The rules have already accepted it.
        _ = state.enter(entry);
    }
    origins
}
