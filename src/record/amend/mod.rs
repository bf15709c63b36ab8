//! Amends a past delivery: the log is replayed around the change, and whatever no longer fits is
//! put to the umpire. The match itself is untouched until the new log is whole and legal.

mod edit;
mod fit;

pub use edit::{Edit, Target};
pub use fit::{Conflict, Obstacle, Shift, Stage};

use super::Setup;
use crate::rules::umpire::SWAP_ENDS;
use crate::rules::{DeliveryId, Game, Place, Refusal, Role};

/// Where an entry stood in the original log.
#[derive(Clone, Copy)]
pub struct Origin {
    pub role: Role,
    pub place: Place,
    /// The delivery that it was a symbol of, or disputed.
    pub delivery: Option<DeliveryId>,
}

#[derive(Clone)]
enum Item {
    Kept(String, Origin),
    Added(String),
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

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Enter(String),
    Strike(Strike),
    /// Records this breach, and any later one, anyway.
    LetStand,
    /// Leaves out the entries that the conflict names.
    Drop,
}

#[derive(Clone)]
pub struct Amendment {
    setup: Setup,
    items: Vec<Item>,
    /// The next delivery, and the entry that gives it back its Rowler if the amendment chooses another.
    rowler_back: Option<(DeliveryId, String)>,
    strike: Option<Strike>,
    let_stand: bool,
    /// Later entries that the umpire chose to leave out.
    pub dropped: Vec<String>,
}

impl Amendment {
    /// The amendment after an answer to its [`Self::stage`]. An answer to some other question changes nothing.
    pub fn answer(&self, answer: Answer) -> Result<Self, Refusal> {
        let mut next = self.clone();
        let (at, game, stage) = self.fit();
        match (stage, answer) {
            (Stage::Asking { .. }, Answer::Enter(entry)) => {
                game.check(&entry)?;
                if let Some(Item::Gap { role, filled }) = next.items.get_mut(at) {
                    *filled |= *role == game.role(&entry);
                }
                if game.role(&entry) == Role::Rowler {
                    next.give_rowler_back(at);
                }
                next.items.insert(at, Item::Added(entry));
            }
            (Stage::Conflict(conflict), Answer::Enter(entry)) if conflict.takes_entries => {
                game.check(&entry)?;
                let role = game.role(&entry);
                if role == conflict.origin.role && matches!(role, Role::Arrival | Role::Tag | Role::Rowler) {
                    next.drop_items(&[at]);
                }
                next.items.insert(at, Item::Gap { role, filled: true });
                next.items.insert(at, Item::Added(entry));
                if conflict.swapped {
                    next.items.insert(at, Item::Added(SWAP_ENDS.to_owned()));
                }
            }
            (Stage::Conflict(conflict), Answer::LetStand) if conflict.may_stand() => next.let_stand = true,
            (Stage::Conflict(conflict), Answer::Drop) => next.drop_items(&conflict.casualties),
            (Stage::Strike(_), Answer::Strike(strike)) => next.strike = Some(strike),
            _ => {}
        }
        Ok(next)
    }

    /// What the umpire must settle next, and the match as far as it fits.
    pub fn stage(&self) -> (Game, Stage) {
        let (_, game, stage) = self.fit();
        (game, stage)
    }

    /// The entries that the umpire has given so far.
    pub fn added(&self) -> impl Iterator<Item = &str> {
        self.items.iter().filter_map(|item| if let Item::Added(entry) = item { Some(entry.as_str()) } else { None })
    }

    /// Nothing is needed where the log makes a choice of its own between `from` and that delivery.
    fn give_rowler_back(&mut self, from: usize) {
        let Some((delivery, entry)) = self.rowler_back.take() else { return };
        for at in from..self.items.len() {
            match self.items[at] {
                Item::Kept(_, origin) if origin.role == Role::Rowler => return,
                Item::Kept(_, origin) if origin.delivery == Some(delivery) => {
                    let choice = Origin { role: Role::Rowler, delivery: None, ..origin };
                    return self.items.insert(at, Item::Kept(entry, choice));
                }
                _ => {}
            }
        }
    }

    /// `indexes` are in ascending order.
    fn drop_items(&mut self, indexes: &[usize]) {
        for (index, item) in std::mem::take(&mut self.items).into_iter().enumerate() {
            match item {
                _ if indexes.binary_search(&index).is_err() => self.items.push(item),
                Item::Kept(entry, _) => self.dropped.push(entry),
                _ => {}
            }
        }
    }
}
