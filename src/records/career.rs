//! What one person has done as a player, in both games and over every side that they have played for.

use super::bests::DateFormat;
use super::sides::{Appearance, Sides};
use crate::document::Id;
use crate::engine::{Performance, TeamKey};
use crate::games::{GAMES, Game};
use crate::report::career::{CareerTable, Figure};
use crate::report::form::ratio;
use crate::report::table::{Table, cells};
use crate::report::words::{count, dotted, figure, isolated, listed};

/// A rate from fewer deliveries than this says little.
const FEWEST_DELIVERIES: i32 = 10;
const MOST_SIDES_NAMED: usize = 3;
const YET_TO_PLAY: &str = "Yet to play";

/// The most that someone has done of something in one match.
#[derive(Clone, Debug, PartialEq)]
pub struct CareerBest {
    pub title: String,
    /// Its format and date.
    pub when: String,
    pub id: Id,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Career {
    /// "Played 5 matches, for Tigers and Oldies, and won 3."
    pub summary: String,
    pub tables: Vec<Table>,
    /// None for a game until there are two of its matches to compare.
    pub bests: Vec<CareerBest>,
}

impl Sides {
    /// `None` for a name that has never been in a line-up.
    pub fn career(&self, person: usize, date: DateFormat) -> Option<Career> {
        let named_in: Vec<_> = self.appearances(person).filter(|part| part.performance.is_some()).collect();
        named_in.first()?;
        let played: Vec<_> = named_in.iter().filter(|part| part.listing.has_been_played()).copied().collect();
        let summary = summary(if played.is_empty() { &named_in } else { &played }, matches_among(&played));
        let mut career = Career { summary, tables: Vec::new(), bests: Vec::new() };
        for game in GAMES {
            let counted: Vec<_> =
                played.iter().filter(|part| part.is_in(game) && part.listing.counts()).copied().collect();
            let total: Performance = counted.iter().filter_map(|part| part.performance).sum();
            career.tables.extend(game.career.tables.iter().filter_map(|words| table(words, game, &total)));
            if matches_among(&counted) > 1 {
                career.bests.extend(game.career.bests.iter().filter_map(|&words| best(words, &counted, date)));
            }
        }
        Some(career)
    }

    /// "5 matches · 312 runs".
    pub fn career_in_brief(&self, name: usize) -> String {
        let parts = self.parts_played(name, None);
        match (matches_among(&parts), runs_in(&parts)) {
            (0, _) => YET_TO_PLAY.to_owned(),
            (played, ..=0) => count(played, "match"),
            (played, runs) => dotted(&count(played, "match"), &count(runs, "run")),
        }
    }
}

/// Someone who plays for both sides has two parts in one match.
fn matches_among(parts: &[Appearance]) -> i32 {
    parts.chunk_by(|one, other| one.nth == other.nth).count() as i32
}

/// A player's own runs, or a side's.
pub(super) fn runs_in(parts: &[Appearance]) -> i32 {
    let runs =
        |part: &Appearance| part.performance.map_or(part.listing.result.runs[part.team], |figures| figures.scored);
    parts.iter().filter(|part| part.listing.counts()).map(runs).fold(0, i32::saturating_add)
}

fn summary(parts: &[Appearance], played: i32) -> String {
    let mut names: Vec<&str> = Vec::new();
    for name in parts.iter().filter_map(|part| part.listing.given_name(part.team)) {
        let is_new = || !names.contains(&name) && names.iter().all(|seen| TeamKey::of(seen) != TeamKey::of(name));
        if names.len() <= MOST_SIDES_NAMED && is_new() {
            names.push(name);
        }
    }
    let mut sides: Vec<String> = names.iter().take(MOST_SIDES_NAMED).map(|name| isolated(name)).collect();
    sides.extend(names.get(MOST_SIDES_NAMED).map(|_| "others".to_owned()));
    let sides = if sides.is_empty() { String::new() } else { format!(" for {}", listed(sides)) };
    match parts.iter().filter(|part| part.letter() == Some('W')).count() {
        _ if played == 0 => format!("{YET_TO_PLAY}{sides}"),
        0 => format!("Played {}{sides}", count(played, "match")),
        won => format!("Played {}{sides}, and won {won}", count(played, "match")),
    }
}

fn table(words: &CareerTable, game: &Game, total: &Performance) -> Option<Table> {
    let (counted, deliveries) = (words.deliveries.0, words.deliveries.1(total));
    let columns = if deliveries < FEWEST_DELIVERIES { 2 } else { 3 };
    let mut table = Table::new("", &[words.title, "In all", &format!("Per {}", game.delivery_word)][..columns]);
    table.rows.push(cells(&[counted, &figure(deliveries), ""][..columns]));
    for &(name, of) in words.lines {
        let sum = of(total);
        table.rows.push(cells(&[name, &figure(sum), &ratio(sum.into(), deliveries.into(), 2)][..columns]));
    }
    (deliveries > 0).then_some(table)
}

fn best((of, noun, how): (Figure, &str, &str), parts: &[Appearance], date: DateFormat) -> Option<CareerBest> {
    let figures = parts.iter().filter_map(|part| Some((of(&part.performance?), part)));
    // The last of equals is the earliest, which set the best.
    let (most, part) = figures.max_by_key(|&(figure, _)| figure).filter(|&(most, _)| most > 0)?;
    let when = dotted(part.listing.format().map_or("", |format| format.name_alone), &date(part.listing.played));
    Some(CareerBest { title: format!("{} {how}", count(most, noun)), when, id: part.id.clone() })
}
