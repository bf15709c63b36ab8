//! Wins, losses and best legs, across many matches.

use super::table::Table;
use super::words::isolated;
use crate::record::{Names, Record, Setup};
use crate::rules::{GAMES, Outcome, Team};

const BEST_LEGS: usize = 3;

/// What the records need of one match.
#[derive(Clone)]
pub struct Played {
    pub setup: Setup,
    pub date: String,
    pub outcome: Option<Outcome>,
    pub legs: Vec<(Team, i32)>,
}

impl Played {
    pub fn of(record: &Record, date: String) -> Self {
        Self {
            setup: record.setup.clone(),
            date,
            outcome: record.game().outcome(),
            legs: super::of(record).leg_scores(),
        }
    }
}

/// Wins, losses and ties under one name.
struct Tally {
    key: String,
    name: String,
    counts: [i32; 3],
}

fn tally(tallies: &mut Vec<Tally>, name: String, team: Team, outcome: Outcome) {
    let key = Names::key(&name);
    if tallies.iter().all(|tally| tally.key != key) {
        tallies.push(Tally { key: key.clone(), name, counts: [0; 3] });
    }
    let column = if let Outcome::Won(winner) = outcome { usize::from(winner != team) } else { 2 };
    tallies.iter_mut().filter(|tally| tally.key == key).for_each(|tally| tally.counts[column] += 1);
}

/// Adds a row after all those that rank as high.
fn insert_ranked(table: &mut Table, ranks: &mut Vec<(i32, i32)>, rank: (i32, i32), name: &str, figures: &[i32]) {
    let at = ranks.partition_point(|other| *other >= rank);
    ranks.insert(at, rank);
    table.row(name, figures);
    let row = table.rows.pop().unwrap_or_default();
    table.rows.insert(at, row);
}

fn ranked(caption: &str, first_column: &str, tallies: Vec<Tally>) -> Table {
    let mut table = Table::new(caption, &[first_column, "Played", "Won", "Lost", "Tied"]);
    let mut ranks = Vec::new();
    for Tally { name, counts: [won, lost, tied], .. } in tallies {
        insert_ranked(&mut table, &mut ranks, (won, -lost), &name, &[won + lost + tied, won, lost, tied]);
    }
    table
}

/// For each game that has been played, its name and its tables.
pub fn tables(matches: &[&Played]) -> Vec<(&'static str, Vec<Table>)> {
    let mut games = Vec::new();
    for game in GAMES {
        let played = || matches.iter().filter(|played| played.setup.game.id == game.id);
        let (mut teams, mut pairs) = (Vec::new(), Vec::new());
        for played in played() {
            let Some(outcome @ (Outcome::Won(_) | Outcome::Tied)) = played.outcome else { continue };
            let name = |team| isolated(&played.setup.names.teams[team]);
            for &team in Team::ALL {
                tally(&mut teams, name(team), team, outcome);
            }
            let first =
                if Names::key(&name(Team::Home)) < Names::key(&name(Team::Away)) { Team::Home } else { Team::Away };
            tally(&mut pairs, [name(first), name(first.other())].join(" v "), first, outcome);
        }
        let mut tables = vec![
            ranked("Wins and losses", "Team", teams),
            ranked("Head to head, for the team named first", "Teams", pairs),
        ];
        for format in game.formats {
            let mut table =
                Table::new(&format!("Best {}: {}", plural_of(game.leg_word), format.name), &["Team", "Score"]);
            let mut ranks = Vec::new();
            for played in played().filter(|played| played.setup.format.id == format.id) {
                for &(team, score) in &played.legs {
                    let name = super::words::dated(&isolated(&played.setup.names.teams[team]), &played.date);
                    insert_ranked(&mut table, &mut ranks, (score, 0), &name, &[score]);
                }
            }
            table.rows.truncate(BEST_LEGS);
            tables.push(table);
        }
        tables.retain(|table| !table.rows.is_empty());
        games.extend((!tables.is_empty()).then_some((game.name, tables)));
    }
    games
}

fn plural_of(word: &str) -> String {
    [word.trim_end_matches('s'), "s"].concat()
}

/// The best score of a finished leg under the same format and house rules as `setup`.
pub fn best_like(matches: &[&Played], setup: &Setup) -> Option<i32> {
    matches
        .iter()
        .filter(|played| played.setup.plays_like(setup))
        .flat_map(|played| &played.legs)
        .map(|&(_, score)| score)
        .max()
}
