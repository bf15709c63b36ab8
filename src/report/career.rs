//! What the records say of one game.

use super::prompt::DieLook;
use crate::engine::Performance;

/// One of a player's figures.
pub type Figure = fn(&Performance) -> i32;

pub struct CareerWords {
    pub tables: &'static [CareerTable],
    /// Each best in one match, with the noun that it counts and the words that follow that.
    pub bests: &'static [(Figure, &'static str, &'static str)],
    /// What a bowler's successes are called.
    pub dismissals: &'static str,
    /// The dice that players choose between, by the names that their figures have.
    pub dice: fn() -> Vec<(&'static str, DieLook)>,
    /// How those dice's runs are counted.
    pub dice_note: &'static str,
}

/// What a person did with the bat, or with the ball.
pub struct CareerTable {
    pub title: &'static str,
    /// What each rate is worked out over.
    pub deliveries: (&'static str, Figure),
    pub lines: &'static [(&'static str, Figure)],
}
