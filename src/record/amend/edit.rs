//! The changes that can be made to one delivery, and how each opens the log.

use super::{Amendment, Item, Origin};
use crate::record::Record;
use crate::rules::{DeliveryId, Facing, Place, Role};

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
    InsertBefore,
    InsertAfter,
    Delete,
}

/// An ended delivery, found in its match's log.
pub struct Target<'a> {
    record: &'a Record,
    pub id: DeliveryId,
    origins: Vec<Origin>,
    /// Its first symbol, and the entries just after its last symbol and just after its dispute.
    start: usize,
    symbols_end: usize,
    end: usize,
    leg_goes_on: bool,
}

impl<'a> Target<'a> {
    pub fn find(record: &'a Record, id: DeliveryId) -> Option<Self> {
        let origins = trace(record);
        let is_symbol = |origin: &Origin| origin.delivery == Some(id) && origin.role == Role::Symbol;
        let start = origins.iter().position(is_symbol)?;
        let symbols_end = origins.iter().rposition(is_symbol)? + 1;
        let end = origins.iter().rposition(|origin| origin.delivery == Some(id))? + 1;
        let place_at = |index: usize| origins.get(index).map_or(record.game().place(), |origin| origin.place);
        let ended_match = end == origins.len() && record.game().outcome().is_some();
        let leg_goes_on = place_at(end).next.leg == id.leg && !place_at(end).busy && !ended_match;
        (!place_at(symbols_end).busy).then_some(Self { record, id, origins, start, symbols_end, end, leg_goes_on })
    }

    /// Its entries of one role: its symbols, or its dispute.
    pub fn entries(&self, role: Role) -> Vec<&'a str> {
        (self.start..self.end)
            .filter(|&index| self.holds(index, role))
            .map(|index| self.record.log()[index].as_str())
            .collect()
    }

    pub fn facing(&self) -> Option<Facing> {
        self.origins[self.start].place.facing
    }

    fn holds(&self, index: usize, role: Role) -> bool {
        self.origins[index].delivery == Some(self.id) && self.origins[index].role == role
    }

    pub fn edits(&self) -> Vec<Edit> {
        let mut edits = vec![Edit::Symbols];
        if self.facing().is_some() {
            edits.extend([Edit::Rowler { onward: false }, Edit::Rowler { onward: true }]);
        }
        edits.push(Edit::Dispute);
        edits.extend((self.end > self.symbols_end).then_some(Edit::RemoveDispute));
        let arrived =
            |origin: &Origin| origin.place.next == self.id && matches!(origin.role, Role::Arrival | Role::Tag);
        edits.extend((0..self.start).filter(|&index| arrived(&self.origins[index])).map(Edit::Arrival));
        edits.push(Edit::InsertBefore);
        edits.extend(self.leg_goes_on.then_some(Edit::InsertAfter));
        edits.push(Edit::Delete);
        edits
    }

    pub fn begin(&self, edit: Edit) -> Amendment {
        let removed = |index| match edit {
            Edit::Symbols => self.holds(index, Role::Symbol),
            Edit::Dispute | Edit::RemoveDispute => self.holds(index, Role::Dispute),
            Edit::Arrival(arrival) => index == arrival,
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
            Edit::Dispute => Some((self.symbols_end, Role::Dispute)),
            Edit::Arrival(index) => self.origins.get(index).map(|origin| (index, origin.role)),
            Edit::RemoveDispute | Edit::Delete => None,
        };
        let mut restore = self.rowler_to_restore().filter(|_| edit == Edit::Rowler { onward: false });

        let mut items = Vec::new();
        for index in 0..=self.origins.len() {
            items.extend(gap.filter(|(at, _)| *at == index).map(|(_, role)| Item::Gap { role, filled: false }));
            items.extend(restore.take_if(|(at, _)| *at == index).map(|(_, item)| item));
            if index < self.origins.len() && !removed(index) {
                items.push(Item::Kept(self.record.log()[index].clone(), self.origins[index]));
            }
        }
        Amendment { setup: self.record.setup.clone(), items, strike: None, let_stand: false, dropped: Vec::new() }
    }

    /// The choice that puts this delivery's Rowler back for the next one, unless the log makes its own.
    fn rowler_to_restore(&self) -> Option<(usize, Item)> {
        let chosen = self.origins[..self.start].iter().rposition(|origin| origin.role == Role::Rowler)?;
        let next = (self.end..self.origins.len())
            .find(|&index| matches!(self.origins[index].role, Role::Symbol | Role::Rowler))?;
        let Origin { role, place, .. } = self.origins[next];
        let item = Item::Kept(self.record.log()[chosen].clone(), Origin { role: Role::Rowler, place, delivery: None });
        (role == Role::Symbol && place.next.leg == self.id.leg).then_some((next, item))
    }
}

fn trace(record: &Record) -> Vec<Origin> {
    let mut game = record.setup.start();
    let mut latest = None;
    let mut origins = Vec::new();
    for entry in record.log() {
        let (role, place): (Role, Place) = (game.role(entry), game.place());
        if role == Role::Symbol {
            latest = Some(place.next);
        }
        origins.push(Origin { role, place, delivery: latest.filter(|_| matches!(role, Role::Symbol | Role::Dispute)) });
        // A record's log always replays.
        _ = game.enter(entry);
    }
    origins
}
