//! Amends a past delivery: the log is replayed around the change, and whatever no longer fits is
//! put to the umpire. The match itself is untouched until the new log is whole and legal.

mod edit;
mod fit;
mod preview;
pub mod question;
pub mod questions;

pub(super) use edit::trace;
pub use edit::{Edit, Target};
pub use fit::{Conflict, Obstacle, Ready, Shift, Stage};

use super::{Setup, Touched};
use crate::engine::{Amendable, DeliveryId, Place, Role, Rules};
use crate::games::{Entry, MatchState, Refusal};

/// Where an entry stood in the original log.
#[derive(Clone, Copy)]
pub struct Origin {
    pub role: Role,
    pub place: Place,
    /// The delivery that it was a symbol of, or disputed.
    pub delivery: Option<DeliveryId>,
    /// Whether the umpire has said that it stays, although its place or purpose has changed.
    pub confirmed: bool,
}

#[derive(Clone)]
enum Item {
    Stored(Entry, Origin),
    Added(Entry),
    /// Where the umpire is to enter something: open until it has an entry of `role`, and that has ended.
    Gap {
        role: Role,
        filled: bool,
    },
}

/// What is true where an amendment moves the strike.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Strike {
    /// The pieces followed the real dice, so later deliveries change hands.
    Moves,
    /// Later deliveries were entered against the right Willows.
    Stays,
}

/// What the umpire says to a question.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Enter(Entry),
    Strike(Strike),
    /// Records this breach, and any later one, anyway.
    LetStand,
    /// Leaves out the entries that the conflict names.
    Drop,
    /// Keeps the entry that was asked about.
    Keep,
}

/// An amendment with nothing left to settle.
#[derive(Clone, Debug, PartialEq)]
pub struct Amended {
    pub log: Vec<Entry>,
    /// What the sheet and undo call it.
    pub label: String,
    pub touched: Touched,
}

/// A log that is being amended, with the answers given so far.
#[derive(Clone)]
pub struct Amendment {
    setup: Setup,
    pub target: DeliveryId,
    pub edit: Edit,
    /// Each delivery that the match had.
    deliveries: Vec<DeliveryId>,
    items: Vec<Item>,
    /// The next delivery, and the entry that gives it back its Rowler if the amendment chooses another.
    rowler_back: Option<(DeliveryId, Entry)>,
    /// The same, where that delivery is yet to come.
    rowler_next: Option<Entry>,
    strike: Option<Strike>,
    let_stand: bool,
    /// Later entries that the umpire chose to leave out.
    pub dropped: Vec<Entry>,
}

impl Amendment {
    /// The amendment after an answer to its [`Self::stage`]. An answer to some other question changes nothing.
    pub fn answer(&self, answer: Answer) -> Result<Self, Refusal> {
        let mut next = self.clone();
        let (at, state, stage) = self.fit();
        match (stage, answer) {
            (Stage::Asking { .. }, Answer::Enter(entry)) => {
                state.check(&entry)?;
                if let Some(Item::Gap { role, filled }) = next.items.get_mut(at) {
                    *filled |= *role == state.role(&entry);
                }
                if state.role(&entry) == Role::Rowler {
                    next.give_rowler_back(at);
                }
                next.items.insert(at, Item::Added(entry));
            }
            (Stage::Conflict(conflict), Answer::Enter(entry)) if conflict.takes_entries => {
                state.check(&entry)?;
                let role = state.role(&entry);
                if role == conflict.origin.role && matches!(role, Role::Arrival | Role::Tag | Role::Rowler) {
                    next.drop_items(&[at]);
                }
                next.items.insert(at, Item::Gap { role, filled: true });
                next.items.insert(at, Item::Added(entry));
                if let Some(swap) = state.swap_ends().filter(|_| conflict.swapped) {
                    next.items.insert(at, Item::Added(swap));
                }
            }
            (Stage::Conflict(conflict), Answer::LetStand) if conflict.may_stand => next.let_stand = true,
            (Stage::Conflict(conflict), Answer::Drop) => next.drop_items(&conflict.casualties),
            (Stage::Swap(_), Answer::Drop) => next.drop_items(&[at]),
            (Stage::Swap(_), Answer::Keep) => next.confirm(at),
            (Stage::Conflict(conflict), Answer::Keep) if conflict.obstacle == Obstacle::LegGone => next.confirm(at),
            (Stage::Strike(_), Answer::Strike(strike)) => next.strike = Some(strike),
            _ => {}
        }
        Ok(next)
    }

    /// What the umpire must settle next, and the match as far as it fits.
    pub fn stage(&self) -> (MatchState, Stage) {
        let (_, state, stage) = self.fit();
        (state, stage)
    }

    /// The entries that the umpire has given so far.
    pub fn added(&self) -> impl Iterator<Item = &Entry> {
        self.items.iter().filter_map(|item| if let Item::Added(entry) = item { Some(entry) } else { None })
    }

    /// Nothing is needed where the log makes a choice of its own between `from` and that delivery.
    fn give_rowler_back(&mut self, from: usize) {
        let Some((delivery, entry)) = self.rowler_back.take() else { return };
        for at in from..self.items.len() {
            match self.items[at] {
                Item::Stored(_, origin) if origin.role == Role::Rowler => return,
                Item::Stored(_, origin) if origin.delivery == Some(delivery) => {
                    let choice = Origin { role: Role::Rowler, delivery: None, ..origin };
                    return self.items.insert(at, Item::Stored(entry, choice));
                }
                _ => {}
            }
        }
        self.rowler_next = Some(entry);
    }

    fn confirm(&mut self, at: usize) {
        if let Some(Item::Stored(_, origin)) = self.items.get_mut(at) {
            origin.confirmed = true;
        }
    }

    /// `indexes` are in ascending order.
    fn drop_items(&mut self, indexes: &[usize]) {
        for (index, item) in std::mem::take(&mut self.items).into_iter().enumerate() {
            match item {
                _ if indexes.binary_search(&index).is_err() => self.items.push(item),
                Item::Stored(entry, _) => self.dropped.push(entry),
                _ => {}
            }
        }
    }
}
