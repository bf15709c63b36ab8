//! The tables, the latest results and the next fixtures, for a group chat: as a picture's parts, or as text.

use super::league_table::{self, LeagueTable};
use crate::competition::result::Fixture;
use crate::competition::standings::table::Row;
use crate::competition::standings::{Round, Standings};
use crate::report::picture::{Part, Picture};
use crate::report::words::{dotted, figure, isolated};

impl Standings {
    pub fn bulletin_picture(&self) -> Picture {
        let mut parts = Vec::new();
        for table in self.league_tables() {
            parts.push(figures(&table));
            parts.extend(table.notes.into_iter().map(|text| Part::Note { text }));
        }
        for (caption, lines) in self.latest_and_next() {
            parts.push(Part::Table {
                caption,
                columns: Vec::new(),
                rows: lines.into_iter().map(|line| vec![line]).collect(),
            });
        }
        Picture {
            title: isolated(&self.competition.name),
            headline: self.progress(),
            parts,
            footer: self.competition.format.full_name(),
        }
    }

    /// It needs no fixed-width font.
    pub fn bulletin_text(&self) -> String {
        let mut lines = vec![isolated(&self.competition.name), self.progress()];
        for (shown, table) in self.league_tables().into_iter().zip(&self.tables) {
            lines.extend([String::new(), shown.name]);
            lines.extend(
                shown
                    .rows
                    .iter()
                    .zip(&table.rows)
                    .map(|(shown, row)| row_in_words(&shown.name, row, table.is_by_average)),
            );
            lines.extend(shown.notes);
        }
        for (caption, own) in self.latest_and_next() {
            lines.extend([String::new(), caption]);
            lines.extend(own);
        }
        lines.join("\n")
    }

    fn latest_and_next(&self) -> Vec<(String, Vec<String>)> {
        let has_outcome =
            |round: &Round| round.fixtures.iter().any(|&each| self.result(each).is_some_and(|own| own.has_outcome()));
        let next = self.next_round();
        let latest = self.rounds[..next.map_or(self.rounds.len(), |next| next + 1)].iter().rposition(has_outcome);
        let list = |heading: &str, round: usize, is_listed: &dyn Fn(Fixture) -> bool| {
            let fixtures = self.rounds[round].fixtures.iter().copied().filter(|&each| is_listed(each));
            let lines: Vec<String> = fixtures.map(|each| dotted(&self.result_line(each), &self.remark(each))).collect();
            (format!("{heading}: {}", self.round_title(round)), lines)
        };
        let mut lists = Vec::new();
        if let Some(latest) = latest {
            // A draw is not shared as a table is, so each of its rounds is listed.
            for round in self.first_knock_out_round().min(latest)..=latest {
                lists.push(list("Results", round, &|each| self.is_settled(each)));
            }
        }
        if let Some(next) = next {
            // A leaver's walkover is listed here until its round has results.
            lists.push(list("Next", next, &|each| !self.is_settled(each) || Some(next) != latest));
        }
        lists.retain(|(_, lines)| !lines.is_empty());
        lists
    }
}

fn figures(table: &LeagueTable) -> Part {
    let needed = |cells: Vec<String>| {
        cells.into_iter().zip(&table.columns).filter(|(_, own)| !own.is_spare).map(|(cell, _)| cell)
    };
    let rows = table
        .rows
        .iter()
        .map(|row| [format!("{}. {}", row.place, row.name)].into_iter().chain(needed(row.figures.clone())).collect());
    let columns = needed(table.columns.iter().map(|own| own.heading.to_owned()).collect()).collect();
    Part::Table { caption: table.name.clone(), columns, rows: rows.collect() }
}

/// "1. Otters: 5 pts (played 4, won 2, tied 1, lost 1)".
fn row_in_words(name: &str, row: &Row, is_by_average: bool) -> String {
    let mut counts = vec![format!("played {}", row.played)];
    for (word, times) in [("won", row.won), ("tied", row.tied), ("no result", row.no_result), ("lost", row.lost)] {
        if times > 0 {
            counts.push(format!("{word} {times}"));
        }
    }
    counts.extend((is_by_average && row.played > 0).then(|| format!("{} a match", league_table::points_a_match(row))));
    format!(
        "{}. {name}: {} {} ({})",
        league_table::place(row),
        figure(row.points),
        if row.points == 1 { "pt" } else { "pts" },
        counts.join(", ")
    )
}
