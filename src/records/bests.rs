//! The best few legs of each format, and solo players' form.

use std::cmp::Reverse;
use std::collections::HashSet;

use tiny_sort::stable;

use crate::document::Millis;
use crate::engine::{Outcome, Team, TeamKey};
use crate::games::{Format, GAMES, Game};
use crate::library::{Aliases, MatchListing};
use crate::report::form::SoloForm;
use crate::report::table::Table;
use crate::report::words::{isolated, plural};
use crate::scorebook::Setup;

const BEST_LEGS: usize = 3;

/// Writes a match's date as the reader should see it.
pub type DateFormat = fn(Option<Millis>) -> String;

/// One game's records.
#[derive(Clone, Debug, PartialEq)]
pub struct Records {
    pub game: &'static str,
    pub tables: Vec<Table>,
    /// The best legs under house rules, which cannot be compared with the rest.
    pub varied: Vec<Table>,
}

/// The records of each game that has any. `matches` are newest first, and a team goes by its latest spelling.
pub fn of(matches: &[&MatchListing], aliases: &Aliases, date: DateFormat) -> Vec<Records> {
    let of_game = |game: &&'static Game| {
        let in_game = |listing: &&MatchListing| listing.format().is_some_and(|format| format.game == *game);
        let played: Vec<&MatchListing> = matches.iter().copied().filter(in_game).collect();
        let bests = |varied| {
            game.formats.iter().map(|format| best_legs(&played, aliases, format, varied, date)).collect::<Vec<_>>()
        };
        let mut tables = bests(false);
        let mut varied = bests(true);
        tables.push(solo_players(&played, aliases));
        for tables in [&mut tables, &mut varied] {
            tables.retain(|table| !table.rows.is_empty());
        }
        (tables.len() + varied.len() > 0).then_some(Records { game: game.name, tables, varied })
    };
    GAMES.iter().filter_map(of_game).collect()
}

/// The finished innings that the player of `setup` has had under the same format and house rules.
pub fn solo_form(matches: &[&MatchListing], aliases: &Aliases, setup: &Setup) -> SoloForm {
    let house_rules = setup.format.describe_house_rules(&setup.house_rules);
    form_of(matches, aliases, setup.format, &house_rules, &aliases.key(&setup.names.teams.home))
}

fn form_of(
    matches: &[&MatchListing],
    aliases: &Aliases,
    format: &'static Format,
    house_rules: &str,
    player: &TeamKey,
) -> SoloForm {
    let alike = matches.iter().filter(|listing| listing.format() == Some(format) && listing.house_rules == house_rules);
    let by_player = alike.filter(|listing| aliases.key(listing.name(Team::Home)) == *player);
    let mut completed: Vec<_> =
        by_player.filter(|listing| listing.result.outcome == Some(Outcome::Completed)).collect();
    stable::sort_by_key(&mut completed, |listing| Reverse(listing.played));
    SoloForm(completed.into_iter().map(|listing| listing.result.runs.home).collect())
}

/// A side's name, or what Records calls one that nobody named.
fn name(listing: &MatchListing, team: Team, aliases: &Aliases) -> String {
    isolated(listing.given_name(team).map_or("No name", |name| aliases.side(name)))
}

/// The parts that are not empty, as "Badgers · 5 Jan".
fn joined(parts: &[&str]) -> String {
    parts.iter().copied().filter(|part| !part.is_empty()).collect::<Vec<&str>>().join(" · ")
}

fn solo_players(matches: &[&MatchListing], aliases: &Aliases) -> Table {
    let mut table = Table::new("Solo form", &["Name", "Played", "Average", "Recent"]);
    let mut seen = HashSet::new();
    for listing in matches.iter().filter(|listing| listing.result.outcome == Some(Outcome::Completed)) {
        let player = aliases.key(listing.name(Team::Home));
        if let Some(format) = listing.format().filter(|_| seen.insert((player.clone(), &listing.house_rules))) {
            let form = form_of(matches, aliases, format, &listing.house_rules, &player);
            let who = joined(&[&name(listing, Team::Home, aliases), &listing.house_rules]);
            table.rows.push(vec![who, form.0.len().to_string(), form.average(), form.recent()]);
        }
    }
    table
}

fn best_legs(
    matches: &[&MatchListing],
    aliases: &Aliases,
    format: &'static Format,
    varied: bool,
    date: DateFormat,
) -> Table {
    let in_format = matches.iter().filter(|listing| {
        listing.format() == Some(format) && listing.house_rules.is_empty() != varied && listing.counts()
    });
    let mut legs: Vec<_> =
        in_format.flat_map(|listing| listing.result.legs.iter().map(move |leg| (listing, leg))).collect();
    stable::sort_by_key(&mut legs, |(listing, leg)| (Reverse(leg.runs), listing.played));
    let caption = format!("Best {}: {}", plural(format.game.leg_word), format.name);
    let mut table = Table::new(&caption, &["Name", "Score"]);
    for (listing, leg) in legs.into_iter().take(BEST_LEGS) {
        let about = joined(&[&name(listing, leg.team, aliases), &date(listing.played), &listing.house_rules]);
        table.row(&about, &[leg.runs]);
    }
    table
}
