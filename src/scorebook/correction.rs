//! A change to a match other than a new entry, kept in a form that can be reversed.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::Names;
use crate::engine::{DeliveryId, Team};
use crate::games::Entry;

/// Replaces `count` entries at `at` with `entries`, and perhaps the names, in a log of `length`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Correction {
    pub label: String,
    pub length: usize,
    pub at: usize,
    pub count: usize,
    pub entries: Vec<Entry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub names: Option<Names>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub touched: Option<Touched>,
}

impl Correction {
    /// The smallest single replacement that turns `old` into `new`.
    pub fn between(label: String, old: &[Entry], new: &[Entry], names: Option<Names>) -> Self {
        let at = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        let kept = old[at..].iter().rev().zip(new[at..].iter().rev()).take_while(|(old, new)| old == new).count();
        Self {
            label,
            length: old.len(),
            at,
            count: old.len() - at - kept,
            entries: new[at..new.len() - kept].to_vec(),
            names,
            touched: None,
        }
    }

    /// The length of the log afterwards, if the replacement lies within it.
    pub fn length_after(&self) -> Option<usize> {
        self.length.checked_sub(self.at)?.checked_sub(self.count).map(|kept| self.at + self.entries.len() + kept)
    }

    /// The log afterwards, if `log` is one that this correction fits.
    pub fn applied(&self, log: &[Entry]) -> Option<Vec<Entry>> {
        self.length_after()?;
        Some([log.get(..self.at)?, &self.entries, log.get(self.at + self.count..self.length)?].concat())
    }
}

/// `corrections`, with every label reworded that could tell of a name which is not among the `present` ones.
pub fn without_former_names(corrections: &[Correction], present: &Names) -> Vec<Correction> {
    let present: Vec<&str> = sides_and_players(present).collect();
    let earlier = corrections.iter().filter_map(|correction| correction.names.as_ref());
    let former = earlier.flat_map(sides_and_players).filter(|name| !present.contains(name));
    let former_words: HashSet<&str> = former.flat_map(str::split_whitespace).collect();
    let reworded = |correction: &Correction| {
        let (place, what) = correction.label.split_once(": ").unwrap_or(("", &correction.label));
        let label = match correction.names {
            Some(_) => "A name or a line-up was changed".to_owned(),
            None if former_words.iter().any(|word| what.contains(word)) => format!("{place}: amended"),
            None => correction.label.clone(),
        };
        Correction { label, ..correction.clone() }
    };
    corrections.iter().map(reworded).collect()
}

fn sides_and_players(names: &Names) -> impl Iterator<Item = &str> {
    let side = |&team: &Team| names.line_ups[team].iter().map(|player| &player.name).chain([&names.teams[team]]);
    Team::ALL.iter().flat_map(side).map(String::as_str)
}

/// The deliveries that one amendment touched.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Touched {
    /// The one that was amended, as it was numbered afterwards.
    pub delivery: DeliveryId,
    /// Those left out, as they were numbered before, in order.
    pub gone: Vec<DeliveryId>,
    /// Those put in, as they were numbered afterwards, in order.
    pub added: Vec<DeliveryId>,
    /// Those before which it swapped ends, to keep the strike as it was entered.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub swaps: Vec<DeliveryId>,
}

impl Touched {
    /// Where the place of `id` is after this amendment.
    pub(super) fn renumber(&self, id: DeliveryId) -> DeliveryId {
        let earlier = self.gone.iter().filter(|gone| gone.leg == id.leg && gone.number < id.number).count();
        let added = self.added.iter().filter(|added| added.leg == id.leg);
        let number = added.fold(id.number.saturating_sub(earlier), |number, added| {
            number.saturating_add(usize::from(added.number <= number))
        });
        DeliveryId { number, ..id }
    }
}
