//! A side's batting and bowling averages, in a game whose line-up is a batting order.

use std::cmp::Reverse;
use std::collections::HashMap;

use tiny_sort::stable;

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
    let has_cards = |part: &&Appearance| part.listing.format().is_some_and(|format| !format.game.has_pieces());
    let matches: Vec<&Appearance> = matches.iter().filter(has_cards).filter(|part| part.listing.counts()).collect();
    if matches.iter().flat_map(|part| part.legs()).count() < FEWEST_INNINGS {
        return Vec::new();
    }
    let mut totals = totals(&matches);
    let called = |name: &str, number: usize, role: &str| {
        if name.is_empty() { format!("{role} {number}") } else { isolated(name) }
    };
    let average = |runs: i32, out: i32| ratio(runs.into(), out.into(), 1);

    let mut batting = Table::new("Batting averages", &["Batter", "Inns", "Not out", "Runs", "Best", "Average"]);
    stable::sort_by_key(&mut totals, |&(.., total)| Reverse(total.scored));
    for &(name, number, total) in totals.iter().filter(|(.., total)| total.legs > 0) {
        let figures = [total.legs, total.legs - total.out, total.scored, total.best_leg].map(figure);
        batting.rows.push(
            [called(name, number, "Batter")]
                .into_iter()
                .chain(figures)
                .chain([average(total.scored, total.out)])
                .collect(),
        );
    }
    let mut bowling = Table::new("Bowling averages", &["Bowler", "Balls", "Runs", "Wickets", "Average"]);
    stable::sort_by_key(&mut totals, |&(.., total)| (Reverse(total.dismissals), total.conceded));
    for &(name, number, total) in totals.iter().filter(|(.., total)| total.bowled > 0) {
        let figures = [total.bowled, total.conceded, total.dismissals].map(figure);
        bowling.rows.push(
            [called(name, number, "Bowler")]
                .into_iter()
                .chain(figures)
                .chain([average(total.conceded, total.dismissals)])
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
    for ((name, performance), number) in matches.iter().flat_map(|part| part.listing.players(part.team).iter().zip(1..))
    {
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
