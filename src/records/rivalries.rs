//! How two sides, or two people who play alone, stand against each other.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

use tiny_sort::stable;

use super::sides::Sides;
use crate::report::words::{count, dotted, isolated};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rivalry {
    /// By their places among the [`Sides`].
    pub sides: [usize; 2],
    pub wins: [usize; 2],
    pub ties: usize,
}

impl Rivalry {
    fn unplayed(side: usize, other: usize) -> Self {
        Self { sides: [side, other], wins: [0; 2], ties: 0 }
    }

    fn played(&self) -> usize {
        self.wins[0] + self.wins[1] + self.ties
    }
}

impl Sides {
    /// One for each opponent that `side` has a result against, with `side` first. The most played come first.
    pub fn rivalries_of(&self, side: usize) -> Vec<Rivalry> {
        let mut against = BTreeMap::new();
        for (other, letter) in self.appearances(side).filter_map(|part| part.opponent.zip(part.letter())) {
            let rivalry = against.entry(other).or_insert(Rivalry::unplayed(side, other));
            match letter {
                'W' => rivalry.wins[0] += 1,
                'L' => rivalry.wins[1] += 1,
                _ => rivalry.ties += 1,
            }
        }
        let mut rivalries: Vec<Rivalry> = against.into_values().collect();
        stable::sort_by_key(&mut rivalries, |rivalry| Reverse(rivalry.played()));
        rivalries
    }

    /// Each pair that has a result, with whoever leads first. The most played come first.
    pub fn rivalries(&self) -> Vec<Rivalry> {
        let leads = |&Rivalry { sides, wins, .. }: &Rivalry| (wins[0], sides[1]) > (wins[1], sides[0]);
        let mut rivalries: Vec<_> =
            (0..self.names.len()).flat_map(|side| self.rivalries_of(side)).filter(leads).collect();
        stable::sort_by_key(&mut rivalries, |rivalry| Reverse(rivalry.played()));
        rivalries
    }

    pub fn rivalry(&self, side: usize, other: usize) -> Rivalry {
        let played = self.rivalries_of(side).into_iter().find(|rivalry| rivalry.sides[1] == other);
        played.unwrap_or(Rivalry::unplayed(side, other))
    }

    /// "Sam ahead by 2 · 1 tie".
    pub fn who_leads(&self, rivalry: &Rivalry) -> String {
        let Rivalry { sides, wins, ties } = *rivalry;
        let ahead = |side: usize| format!("{} ahead by {}", isolated(&self.names[side]), wins[0].abs_diff(wins[1]));
        let lead = match wins[0].cmp(&wins[1]) {
            Ordering::Greater => ahead(sides[0]),
            Ordering::Less => ahead(sides[1]),
            Ordering::Equal if rivalry.played() == 0 => "No result yet".to_owned(),
            Ordering::Equal => "All square".to_owned(),
        };
        if ties == 0 { lead } else { dotted(&lead, &count(ties as i32, "tie")) }
    }
}
