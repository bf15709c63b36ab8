//! A finished match, told so that a child can read it. The result, its card, its link and the fridge page all tell this.

use std::cmp::Reverse;

use super::chart::Chart;
use super::table::Table;
use super::words::{count, listed};
use crate::engine::Performance;

/// More than this many sharing the top score are not named.
const MOST_NAMED: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Story {
    /// "Badgers v Otters".
    pub title: String,
    /// Who won.
    pub headline: String,
    pub has_winner: bool,
    /// At most two: who scored most, and what decided it.
    pub sentences: Vec<String>,
    pub totals: Table,
    /// Each side that has a line-up, with a moment for each of its players.
    pub sides: Vec<(String, Vec<Moment>)>,
    /// One for each innings.
    pub chases: Vec<Chart>,
    /// The game, its format and the date.
    pub occasion: String,
}

/// What one player did.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    pub name: String,
    pub line: String,
}

impl Moment {
    /// From what they did with the bat and with the ball, either of which may be nothing.
    pub fn new(name: String, batting: Option<String>, bowling: Option<String>) -> Self {
        let deeds: Vec<String> = batting.into_iter().chain(bowling).collect();
        let line = if deeds.is_empty() { "Was ready, but had no turn.".to_owned() } else { deeds.join(" ") };
        Self { name, line }
    }
}

/// "34 runs off 12 balls, with 2 sixes and 1 four".
pub fn innings_in_words(figures: Performance, delivery: &str, [fours, sixes]: [i32; 2]) -> String {
    let boundaries = [(sixes, "six"), (fours, "four")].into_iter().filter(|&(number, _)| number > 0);
    let boundaries = listed(boundaries.map(|(number, noun)| count(number, noun)).collect());
    let with = if boundaries.is_empty() { boundaries } else { format!(", with {boundaries}") };
    format!("{} off {}{with}", count(figures.scored, "run"), count(figures.faced, delivery))
}

/// Who of `scorers` scored most, if anyone scored. Each comes with the words that name them.
pub fn top_scorer(mut scorers: Vec<(String, Performance)>, delivery: &str) -> Option<String> {
    scorers.sort_by_key(|(_, figures)| Reverse(figures.scored));
    let best = scorers.first().map(|&(_, figures)| figures).filter(|figures| figures.scored > 0)?;
    let names: Vec<String> =
        scorers.into_iter().take_while(|(_, figures)| figures.scored == best.scored).map(|(name, _)| name).collect();
    let runs = count(best.scored, "run");
    Some(match names.len() {
        1 => format!("{} scored most: {}.", listed(names), innings_in_words(best, delivery, [0, 0])),
        2..=MOST_NAMED => format!("{} scored most: {runs} each.", listed(names)),
        many => format!("The top score was {runs}, and {many} shared it."),
    })
}
