//! Wins, losses, best legs and each die's figures, across many matches.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::MatchListing;
use crate::document::Millis;
use crate::engine::{Order, Outcome, Team, TeamKey};
use crate::games::{Format, GAMES, Game};
use crate::report::form::{DieFigures, SoloForm, ratio};
use crate::report::table::Table;
use crate::report::words::{capitalised, isolated, plural};
use crate::scorebook::{Setup, wording};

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
        tables.extend([solo_players(&played), dice(&played, game)]);
        tables.retain(|table| !table.rows.is_empty());
        (!tables.is_empty()).then_some(Records { game: game.name, tables })
    };
    GAMES.iter().filter_map(of_game).collect()
}

/// The finished innings that the player of `setup` has had under the same format and house rules.
pub fn solo_form(matches: &[&MatchListing], setup: &Setup) -> SoloForm {
    let house_rules = setup.format.describe_house_rules(&setup.house_rules);
    form_of(matches, setup.format, &house_rules, &TeamKey::of(&setup.names.teams.home))
}

fn form_of(matches: &[&MatchListing], format: &'static Format, house_rules: &str, player: &TeamKey) -> SoloForm {
    let alike = matches.iter().filter(|listing| listing.format() == Some(format) && listing.house_rules == house_rules);
    let own = alike.filter(|listing| TeamKey::of(listing.name(Team::Home)) == *player);
    let mut completed: Vec<_> = own.filter(|listing| listing.result.outcome == Some(Outcome::Completed)).collect();
    completed.order_by_key(|listing| Reverse(listing.created));
    SoloForm(completed.into_iter().map(|listing| listing.result.runs.home).collect())
}

/// A side's name, or what Records calls one that nobody named.
fn name(listing: &MatchListing, team: Team) -> String {
    listing.given_name(team).map_or_else(|| "No name".to_owned(), isolated)
}

/// The parts that are not empty, as "Badgers · 5 Jan".
fn joined(parts: &[&str]) -> String {
    parts.iter().copied().filter(|part| !part.is_empty()).collect::<Vec<&str>>().join(" · ")
}

fn solo_players(matches: &[&MatchListing]) -> Table {
    let mut table = Table::new("Solo form", &["Player", "Played", "Average", "Recent"]);
    let mut seen = HashSet::new();
    for listing in matches.iter().filter(|listing| listing.result.outcome == Some(Outcome::Completed)) {
        let player = TeamKey::of(listing.name(Team::Home));
        if let Some(format) = listing.format().filter(|_| seen.insert((player.clone(), &listing.house_rules))) {
            let form = form_of(matches, format, &listing.house_rules, &player);
            let who = joined(&[&name(listing, Team::Home), &listing.house_rules]);
            table.rows.push(vec![who, form.0.len().to_string(), form.average(), form.recent()]);
        }
    }
    table
}

/// Runs and dismissals per delivery, each with the count behind it.
fn dice(matches: &[&MatchListing], game: &Game) -> Table {
    let mut sums: Vec<DieFigures> = Vec::new();
    for figures in matches.iter().flat_map(|listing| &listing.dice) {
        match sums.iter_mut().find(|sum| sum.name == figures.name) {
            Some(sum) => sum.add(figures.deliveries, figures.runs, figures.out),
            None => sums.push(figures.clone()),
        }
    }
    let word = game.delivery_word;
    let counted = capitalised(&plural(word));
    let runs = format!("Runs per {word}");
    let out = format!("Outs per {word}");
    let mut table = Table::new(game.chosen_die_caption, &[game.chosen_die_word, &counted, &runs, &out]);
    for DieFigures { name, deliveries, runs, out } in sums.into_iter().filter(|sum| sum.deliveries > 0) {
        let each = |sum| format!("{} ({sum})", ratio(sum, deliveries, 2));
        table.rows.push(vec![name, deliveries.to_string(), each(runs), each(out)]);
    }
    table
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
        tallies.order_by_key(|tally| (Reverse(tally.won), tally.lost, tally.name.clone()));
        let mut table = Table::new(caption, &[first_column, "Played", "Won", "Lost", "Tied"]);
        for Tally { name, won, lost, tied } in tallies {
            table.row(&name, &[won + lost + tied, won, lost, tied]);
        }
        table
    }
}

fn wins_and_losses(matches: &[&MatchListing]) -> [Table; 2] {
    let mut teams = Tallies::default();
    let mut pairs = Tallies::default();
    for listing in matches {
        let Some(outcome @ (Outcome::Won(_) | Outcome::Tied)) = listing.result.outcome else { continue };
        let key = |team| TeamKey::of(listing.name(team));
        // "Home" and "Away" stand in for whoever happened to be playing, so they are no one's record.
        let named: Vec<Team> = Team::ALL.iter().copied().filter(|&team| listing.given_name(team).is_some()).collect();
        for &team in &named {
            teams.count(vec![key(team)], name(listing, team), team, outcome);
        }
        if named.len() < Team::ALL.len() {
            continue;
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
    legs.order_by_key(|(listing, leg)| (Reverse(leg.runs), listing.created));
    let caption = format!(
        "Best {}s: {}{}",
        format.game.leg_word.trim_end_matches('s'),
        format.name,
        if varied { ", with house rules" } else { "" }
    );
    let mut table = Table::new(&caption, &[if format.solo { "Player" } else { "Team" }, "Score"]);
    for (listing, leg) in legs.into_iter().take(BEST_LEGS) {
        let abandoned = if listing.result.outcome == Some(Outcome::Abandoned) { "match abandoned" } else { "" };
        let about = joined(&[&name(listing, leg.team), &date(listing.created), &listing.house_rules, abandoned]);
        table.row(&about, &[leg.runs]);
    }
    table
}
