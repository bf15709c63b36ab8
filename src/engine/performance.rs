//! What one player did, in a form that is the same for every game.

use serde::{Deserialize, Serialize};

/// One player's figures over a match, or over many. A list of matches stores it as a row of numbers, to stay small.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "[i32; 9]", into = "[i32; 9]")]
pub struct Performance {
    /// The legs in which they batted.
    pub legs: i32,
    pub faced: i32,
    /// Runs as the dice showed them.
    pub rolled: i32,
    /// Runs as they counted, after any multiplier.
    pub scored: i32,
    /// The most that they scored in one leg.
    pub best_leg: i32,
    pub out: i32,
    pub bowled: i32,
    pub conceded: i32,
    pub dismissals: i32,
}

impl Performance {
    pub fn plus(self, other: Self) -> Self {
        let [ours, theirs]: [[i32; 9]; 2] = [self.into(), other.into()];
        let sums = Self::from(std::array::from_fn(|place| ours[place].saturating_add(theirs[place])));
        Self { best_leg: self.best_leg.max(other.best_leg), ..sums }
    }
}

impl std::iter::Sum for Performance {
    fn sum<Each: Iterator<Item = Self>>(each: Each) -> Self {
        each.fold(Self::default(), Self::plus)
    }
}

impl From<[i32; 9]> for Performance {
    fn from([legs, faced, rolled, scored, best_leg, out, bowled, conceded, dismissals]: [i32; 9]) -> Self {
        Self { legs, faced, rolled, scored, best_leg, out, bowled, conceded, dismissals }
    }
}

impl From<Performance> for [i32; 9] {
    fn from(performance: Performance) -> Self {
        let Performance { legs, faced, rolled, scored, best_leg, out, bowled, conceded, dismissals } = performance;
        [legs, faced, rolled, scored, best_leg, out, bowled, conceded, dismissals]
    }
}
