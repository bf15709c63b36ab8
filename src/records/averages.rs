//! A side's batting and bowling averages, in a game whose line-up is a batting order.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::sides::Appearance;
use crate::engine::{Performance, TeamKey};
use crate::report::form::ratio;
use crate::report::table::Table;
use crate::report::words::{figure, isolated};

/// With fewer innings than this, averages say no more than the scorecard does.
const FEWEST_INNINGS: usize = 2;

/// A name on the card, or else a place in the order that had no name.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Who {
    Named(TeamKey),
    Number(usize),
}

/// The batting and the bowling of one side, over its `matches`.
pub fn tables(matches: &[Appearance]) -> Vec<Table> {
    let has_cards = |own: &&Appearance| own.listing.format().is_some_and(|format| !format.game.lines_up_people());
    let matches: Vec<&Appearance> = matches.iter().filter(has_cards).filter(|own| own.listing.counts()).collect();
    if matches.iter().flat_map(|own| own.legs()).count() < FEWEST_INNINGS {
        return Vec::new();
    }
    let mut totals = totals(&matches);
    let called = |name: &str, number: usize, role: &str| {
        if name.is_empty() { format!("{role} {number}") } else { isolated(name) }
    };
    let average = |runs: i32, out: i32| ratio(runs.into(), out.into(), 1);

    let mut batting = Table::new("Batting averages", &["Batter", "Inns", "Not out", "Runs", "Best", "Average"]);
    totals.sort_by_key(|&(.., own)| Reverse(own.scored));
    for &(name, number, own) in totals.iter().filter(|(.., own)| own.legs > 0) {
        let figures = [own.legs, own.legs - own.out, own.scored, own.best_leg].map(figure);
        batting.rows.push(
            [called(name, number, "Batter")].into_iter().chain(figures).chain([average(own.scored, own.out)]).collect(),
        );
    }
    let mut bowling = Table::new("Bowling averages", &["Bowler", "Balls", "Runs", "Wickets", "Average"]);
    totals.sort_by_key(|&(.., own)| (Reverse(own.dismissals), own.conceded));
    for &(name, number, own) in totals.iter().filter(|(.., own)| own.bowled > 0) {
        let figures = [own.bowled, own.conceded, own.dismissals].map(figure);
        bowling.rows.push(
            [called(name, number, "Bowler")]
                .into_iter()
                .chain(figures)
                .chain([average(own.conceded, own.dismissals)])
                .collect(),
        );
    }
    [batting, bowling].into_iter().filter(|table| !table.rows.is_empty()).collect()
}

/// Each player's latest spelling, number and figures.
fn totals<'a>(matches: &[&Appearance<'a>]) -> Vec<(&'a str, usize, Performance)> {
    let mut totals: Vec<(&str, usize, Performance)> = Vec::new();
    let mut places: HashMap<Who, usize> = HashMap::new();
    // Keys are slow to make, and a few spellings serve for most matches.
    let mut keys: HashMap<&str, TeamKey> = HashMap::new();
    for ((name, performance), number) in matches.iter().flat_map(|own| own.listing.players(own.team).iter().zip(1..)) {
        let who = match name.is_empty() {
            true => Who::Number(number),
            false => Who::Named(keys.entry(name).or_insert_with(|| TeamKey::of(name)).clone()),
        };
        let place = *places.entry(who).or_insert_with(|| {
            totals.push((name, number, Performance::default()));
            totals.len() - 1
        });
        totals[place].2 = totals[place].2.plus(*performance);
    }
    totals
}
