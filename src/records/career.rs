//! What one person has done as a player, in both games and over every side that they have played for.

use super::bests::DateFormat;
use super::sides::{Outing, Sides};
use crate::document::Id;
use crate::engine::{Performance, TeamKey};
use crate::games::{GAMES, Game};
use crate::library::MatchListing;
use crate::report::career::{CareerTable, Figure};
use crate::report::form::ratio;
use crate::report::table::{Table, cells};
use crate::report::words::{count, dotted, figure, isolated, listed};

/// A rate from fewer deliveries than this says little.
const FEWEST_DELIVERIES: i32 = 10;
const MOST_SIDES_NAMED: usize = 3;
const YET_TO_PLAY: &str = "Yet to play";

/// The way to one match.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchLead {
    pub title: String,
    pub note: String,
    /// The match's or, for a result on paper, its competition's.
    pub id: Id,
    pub is_on_paper: bool,
}

impl MatchLead {
    pub(super) fn to(id: &Id, listing: &MatchListing, date: DateFormat) -> Self {
        let about = dotted(&listing.title(), listing.format().map_or("", |format| format.name));
        let note = dotted(&about, &date(listing.played));
        Self { title: listing.standing.clone(), note, id: id.clone(), is_on_paper: listing.is_on_paper }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Career {
    /// "Played 5 matches, for Tigers and Oldies, and won 3."
    pub summary: String,
    pub tables: Vec<Table>,
    /// None for a game until there are two of its matches to compare.
    pub bests: Vec<MatchLead>,
}

impl Sides<'_> {
    /// `None` for a name that has only ever been a side.
    pub fn career(&self, person: usize, date: DateFormat) -> Option<Career> {
        let named_in = self.line_ups_with(person);
        named_in.first()?;
        let played = self.outings_of(person);
        let summary = summary(if played.is_empty() { &named_in } else { &played }, matches_among(&played));
        let mut career = Career { summary, tables: Vec::new(), bests: Vec::new() };
        for game in GAMES {
            let counts = |outing: &&Outing| outing.appearance.is_in(game) && outing.appearance.listing.counts();
            let counted: Vec<Outing> = played.iter().filter(counts).copied().collect();
            let total: Performance = counted.iter().map(|outing| outing.performance).sum();
            career.tables.extend(game.career.tables.iter().filter_map(|words| table(words, game, &total)));
            if matches_among(&counted) > 1 {
                career.bests.extend(game.career.bests.iter().filter_map(|&words| best(words, &counted, date)));
            }
        }
        Some(career)
    }

    /// "5 matches · 312 runs".
    pub fn career_in_brief(&self, person: usize) -> String {
        let outings = self.outings_of(person);
        if outings.is_empty() {
            return YET_TO_PLAY.to_owned();
        }
        let counted = outings.iter().filter(|outing| outing.appearance.listing.counts());
        let runs = counted.map(|outing| outing.performance).sum::<Performance>().scored;
        dotted(&count(matches_among(&outings), "match"), &if runs > 0 { count(runs, "run") } else { String::new() })
    }
}

/// Someone who plays for both sides has two outings in one match.
fn matches_among(outings: &[Outing]) -> i32 {
    outings.chunk_by(|one, other| one.appearance.id == other.appearance.id).count() as i32
}

fn summary(outings: &[Outing], played: i32) -> String {
    let mut names: Vec<&str> = Vec::new();
    for name in outings.iter().filter_map(|outing| outing.appearance.listing.given_name(outing.appearance.team)) {
        let is_new = || !names.contains(&name) && names.iter().all(|seen| TeamKey::of(seen) != TeamKey::of(name));
        if names.len() <= MOST_SIDES_NAMED && is_new() {
            names.push(name);
        }
    }
    let mut sides: Vec<String> = names.iter().take(MOST_SIDES_NAMED).map(|name| isolated(name)).collect();
    sides.extend(names.get(MOST_SIDES_NAMED).map(|_| "others".to_owned()));
    let sides = if sides.is_empty() { String::new() } else { format!(" for {}", listed(sides)) };
    match outings.iter().filter(|outing| outing.appearance.letter() == Some('W')).count() {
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

fn best((of, noun, how): (Figure, &str, &str), outings: &[Outing], date: DateFormat) -> Option<MatchLead> {
    // The last of equals is the earliest, which set the best.
    let best = outings.iter().max_by_key(|outing| of(&outing.performance)).filter(|best| of(&best.performance) > 0)?;
    let listing = best.appearance.listing;
    let when = dotted(listing.format().map_or("", |format| format.name), &date(listing.played));
    let title = format!("{} {how}", count(of(&best.performance), noun));
    Some(MatchLead { title, note: when, id: best.appearance.id.clone(), is_on_paper: false })
}
