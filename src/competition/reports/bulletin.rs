//! The tables, the latest results and the next fixtures, for a group chat: as a picture's parts, or as text.

use super::league_table::{self, LeagueTable};
use crate::competition::boards::queues::BoardQueue;
use crate::competition::result::Fixture;
use crate::competition::standings::Standings;
use crate::competition::standings::table::Row;
use crate::report::picture::{Part, Picture};
use crate::report::words::{dotted, figure, isolated};

/// A caption, and the lines under it.
type List = (String, Vec<String>);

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
                    .map(|(shown, row)| row_in_words(&shown.name, row, table.is_by_average())),
            );
            lines.extend(shown.notes);
        }
        for (caption, own) in self.latest_and_next() {
            lines.extend([String::new(), caption]);
            lines.extend(own);
        }
        lines.join("\n")
    }

    fn latest_and_next(&self) -> Vec<List> {
        let mut lists = self.latest_results();
        lists.extend(if self.competition.plan.is_on_boards() { self.on_the_boards() } else { self.next_fixtures() });
        lists.retain(|(_, lines)| !lines.is_empty());
        lists
    }

    /// The latest round that has a result, of those that are due.
    fn latest_round(&self) -> Option<usize> {
        let due = &self.rounds[..self.next_round().map_or(self.rounds.len(), |next| next + 1)];
        due.iter().rposition(|round| round.fixtures.iter().any(|&fixture| self.has_outcome(fixture)))
    }

    fn has_outcome(&self, fixture: Fixture) -> bool {
        self.result(fixture).is_some_and(|result| result.has_outcome())
    }

    fn latest_results(&self) -> Vec<List> {
        let results = |title: String, fixtures: Vec<Fixture>| {
            let settled = fixtures.into_iter().filter(|&fixture| self.is_settled(fixture));
            (format!("Results: {title}"), settled.map(|fixture| self.fixture_line(fixture)).collect())
        };
        if self.goes_by_turns() && !self.competition.finals_have_begun() {
            let turns =
                self.order_of_play.iter().map(|turn| turn.fixtures.iter().flatten().copied().collect::<Vec<_>>());
            let latest =
                turns.enumerate().rfind(|(_, fixtures)| fixtures.iter().any(|&fixture| self.has_outcome(fixture)));
            return Vec::from_iter(latest.map(|(turn, fixtures)| results(self.turn_title(turn), fixtures)));
        }
        // A draw is not shared as a table is, so each of its rounds is listed.
        let rounds =
            self.latest_round().into_iter().flat_map(|latest| self.first_knock_out_round().min(latest)..=latest);
        rounds.map(|round| results(self.round_title(round), self.rounds[round].fixtures.clone())).collect()
    }

    fn next_fixtures(&self) -> Vec<List> {
        let Some(next) = self.next_round() else { return Vec::new() };
        // A leaver's walkover is listed here until its round has results.
        let is_listed = |&fixture: &Fixture| !self.is_settled(fixture) || Some(next) != self.latest_round();
        let lines =
            self.rounds[next].fixtures.iter().copied().filter(is_listed).map(|fixture| self.fixture_line(fixture));
        vec![(format!("Next: {}", self.round_title(next)), lines.collect())]
    }

    fn on_the_boards(&self) -> Vec<List> {
        let queues = self.boards();
        let list = |caption: &str, fixture_of: fn(&BoardQueue) -> Option<Fixture>| {
            let line = |(queue, board)| Some(format!("Board {board}: {}", self.competition.title(fixture_of(queue)?)));
            (caption.to_owned(), queues.iter().zip(1..).filter_map(line).collect())
        };
        vec![list("On now", BoardQueue::now), list("Next", BoardQueue::next)]
    }

    fn fixture_line(&self, fixture: Fixture) -> String {
        dotted(&self.result_line(fixture), &self.remark(fixture))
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
