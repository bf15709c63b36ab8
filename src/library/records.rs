//! Wins, losses and best legs, across many matches.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::MatchListing;
use crate::engine::{Outcome, Team, TeamKey};
use crate::games::{Format, GAMES, Game};
use crate::record::{Millis, Setup, wording};
use crate::report::table::Table;
use crate::report::words::isolated;

const BEST_LEGS: usize = 3;

/// Writes a match's date as the reader should see it.
pub type DateFormat = fn(Option<Millis>) -> String;

/// One game's records.
#[derive(Clone, Debug, PartialEq)]
pub struct Records {
    pub game: &'static str,
    pub tables: Vec<Table>,
}

/// The records of each game that has any. `matches` are newest first, and a team goes by its latest spelling.
pub fn of(matches: &[&MatchListing], date: DateFormat) -> Vec<Records> {
    let of_game = |game: &&'static Game| {
        let in_game = |listing: &&MatchListing| listing.format().is_some_and(|format| format.game == *game);
        let played: Vec<&MatchListing> = matches.iter().copied().filter(in_game).collect();
        let mut tables = Vec::from(wins_and_losses(&played));
        tables.extend(
            game.formats.iter().flat_map(|format| [false, true].map(|varied| best_legs(&played, format, varied, date))),
        );
        tables.retain(|table| !table.rows.is_empty());
        (!tables.is_empty()).then_some(Records { game: game.name, tables })
    };
    GAMES.iter().filter_map(of_game).collect()
}

/// The best finished leg that the home team of `setup` has played under the same format and house rules.
pub fn personal_best(matches: &[&MatchListing], setup: &Setup) -> Option<i32> {
    let (house_rules, player) =
        (wording::house_rules(setup.format, &setup.house_rules), TeamKey::of(&setup.names.teams.home));
    let alike =
        matches.iter().filter(|listing| listing.format() == Some(setup.format) && listing.house_rules == house_rules);
    let own = alike.filter(|listing| TeamKey::of(listing.name(Team::Home)) == player);
    own.filter(|listing| listing.result.outcome != Some(Outcome::Abandoned))
        .flat_map(|listing| &listing.result.legs)
        .map(|leg| leg.runs)
        .max()
}

#[derive(Default)]
struct Tally {
    name: String,
    won: i32,
    lost: i32,
    tied: i32,
}

/// A tally for each team, or each pair of teams.
#[derive(Default)]
struct Tallies(HashMap<Vec<TeamKey>, Tally>);

impl Tallies {
    fn count(&mut self, key: Vec<TeamKey>, name: String, team: Team, outcome: Outcome) {
        let tally = self.0.entry(key).or_insert(Tally { name, ..Tally::default() });
        match outcome {
            Outcome::Won(winner) if winner == team => tally.won += 1,
            Outcome::Won(_) => tally.lost += 1,
            _ => tally.tied += 1,
        }
    }

    fn table(self, caption: &str, first_column: &str) -> Table {
        let mut tallies: Vec<Tally> = self.0.into_values().collect();
        tallies.sort_unstable_by_key(|tally| (Reverse(tally.won), tally.lost, tally.name.clone()));
        let mut table = Table::new(caption, &[first_column, "Played", "Won", "Lost", "Tied"]);
        for Tally { name, won, lost, tied } in tallies {
            table.row(&name, &[won + lost + tied, won, lost, tied]);
        }
        table
    }
}

fn wins_and_losses(matches: &[&MatchListing]) -> [Table; 2] {
    let (mut teams, mut pairs) = (Tallies::default(), Tallies::default());
    for listing in matches {
        let Some(outcome @ (Outcome::Won(_) | Outcome::Tied)) = listing.result.outcome else { continue };
        let key = |team| TeamKey::of(listing.name(team));
        for &team in Team::ALL {
            teams.count(vec![key(team)], isolated(listing.name(team)), team, outcome);
        }
        let first = if key(Team::Home) < key(Team::Away) { Team::Home } else { Team::Away };
        let pair = [first, first.other()];
        pairs.count(pair.map(key).into(), wording::versus(pair.map(|team| listing.name(team))), first, outcome);
    }
    [teams.table("Wins and losses", "Team"), pairs.table("Head to head, for the team named first", "Teams")]
}

/// Legs that house rules have `varied` cannot be compared with the rest, so they have a table of their own.
fn best_legs(matches: &[&MatchListing], format: &'static Format, varied: bool, date: DateFormat) -> Table {
    let in_format =
        matches.iter().filter(|listing| listing.format() == Some(format) && listing.house_rules.is_empty() != varied);
    let mut legs: Vec<_> =
        in_format.flat_map(|listing| listing.result.legs.iter().map(move |leg| (listing, leg))).collect();
    legs.sort_unstable_by_key(|(listing, leg)| (Reverse(leg.runs), listing.created));
    let caption = format!(
        "Best {}s: {}{}",
        format.game.leg_word.trim_end_matches('s'),
        format.name,
        if varied { ", with house rules" } else { "" }
    );
    let mut table = Table::new(&caption, &[if format.solo { "Player" } else { "Team" }, "Score"]);
    for (listing, leg) in legs.into_iter().take(BEST_LEGS) {
        let abandoned = if listing.result.outcome == Some(Outcome::Abandoned) { "match abandoned" } else { "" };
        let about: [&str; 4] =
            [&isolated(listing.name(leg.team)), &date(listing.created), &listing.house_rules, abandoned];
        table.row(&about.into_iter().filter(|part| !part.is_empty()).collect::<Vec<&str>>().join(" · "), &[leg.runs]);
    }
    table
}
