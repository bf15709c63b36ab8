//! The tables, the latest results and the next fixtures, for a group chat: as a picture's parts, or as text.

use super::league_table::{self, LeagueTable};
use crate::competition::reports::turns;
use crate::competition::reports::wording;
use crate::competition::result::Fixture;
use crate::competition::standings::Standings;
use crate::competition::standings::queues::BoardQueue;
use crate::competition::standings::table::Row;
use crate::report::picture::{Part, Picture};
use crate::report::words::{dotted, figure, isolated};

/// A caption, and the lines under it.
type List = (String, Vec<String>);

pub fn picture(standings: &Standings) -> Picture {
    let mut parts = Vec::new();
    for table in league_table::all(standings) {
        parts.push(figures(&table));
        parts.extend(table.notes.into_iter().map(|text| Part::Note { text }));
    }
    for (caption, lines) in latest_and_next(standings) {
        parts.push(Part::Table {
            caption,
            columns: Vec::new(),
            rows: lines.into_iter().map(|line| vec![line]).collect(),
        });
    }
    Picture {
        title: isolated(&standings.competition.name),
        headline: wording::progress(standings),
        parts,
        footer: standings.competition.format.full_name(),
    }
}

/// It needs no fixed-width font.
pub fn text(standings: &Standings) -> String {
    let mut lines = vec![isolated(&standings.competition.name), wording::progress(standings)];
    for (shown, table) in league_table::all(standings).into_iter().zip(&standings.tables) {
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
    for (caption, fixtures) in latest_and_next(standings) {
        lines.extend([String::new(), caption]);
        lines.extend(fixtures);
    }
    lines.join("\n")
}

fn latest_and_next(standings: &Standings) -> Vec<List> {
    let mut lists = latest_results(standings);
    lists.extend(if standings.competition.plan.is_on_boards() {
        on_the_boards(standings)
    } else {
        next_fixtures(standings)
    });
    lists.retain(|(_, lines)| !lines.is_empty());
    lists
}

/// The latest round that has a result, of those that are due.
fn latest_round(standings: &Standings) -> Option<usize> {
    let due = &standings.rounds[..standings.next_round().map_or(standings.rounds.len(), |next| next + 1)];
    due.iter().rposition(|round| round.fixtures.iter().any(|&fixture| has_outcome(standings, fixture)))
}

fn has_outcome(standings: &Standings, fixture: Fixture) -> bool {
    standings.result(fixture).is_some_and(|result| result.has_outcome())
}

fn latest_results(standings: &Standings) -> Vec<List> {
    let results = |title: String, fixtures: Vec<Fixture>| {
        let settled = fixtures.into_iter().filter(|&fixture| standings.is_settled(fixture));
        (format!("Results: {title}"), settled.map(|fixture| fixture_line(standings, fixture)).collect())
    };
    if turns::goes_by_turns(standings) && !standings.competition.finals_have_begun() {
        let turns =
            standings.order_of_play.iter().map(|turn| turn.fixtures.iter().flatten().copied().collect::<Vec<_>>());
        let latest =
            turns.enumerate().rfind(|(_, fixtures)| fixtures.iter().any(|&fixture| has_outcome(standings, fixture)));
        return Vec::from_iter(latest.map(|(turn, fixtures)| results(turns::turn_title(standings, turn), fixtures)));
    }
    // A draw is not shared as a table is, so each of its rounds is listed.
    let rounds =
        latest_round(standings).into_iter().flat_map(|latest| standings.first_knock_out_round().min(latest)..=latest);
    rounds
        .map(|round| results(wording::round_title(standings, round), standings.rounds[round].fixtures.clone()))
        .collect()
}

fn next_fixtures(standings: &Standings) -> Vec<List> {
    let Some(next) = standings.next_round() else { return Vec::new() };
    // A leaver's walkover is listed here until its round has results.
    let is_listed = |&fixture: &Fixture| !standings.is_settled(fixture) || Some(next) != latest_round(standings);
    let lines = standings.rounds[next]
        .fixtures
        .iter()
        .copied()
        .filter(is_listed)
        .map(|fixture| fixture_line(standings, fixture));
    vec![(format!("Next: {}", wording::round_title(standings, next)), lines.collect())]
}

fn on_the_boards(standings: &Standings) -> Vec<List> {
    let queues = standings.boards();
    let list = |caption: &str, fixture_of: fn(&BoardQueue) -> Option<Fixture>| {
        let line = |(queue, board)| Some(format!("Board {board}: {}", standings.competition.title(fixture_of(queue)?)));
        (caption.to_owned(), queues.iter().zip(1..).filter_map(line).collect())
    };
    vec![list("On now", BoardQueue::now), list("Next", BoardQueue::next)]
}

fn fixture_line(standings: &Standings, fixture: Fixture) -> String {
    dotted(&wording::result_line(standings, fixture), &wording::remark(standings, fixture))
}

fn figures(table: &LeagueTable) -> Part {
    let needed = |cells: Vec<String>| {
        cells.into_iter().zip(&table.columns).filter(|(_, column)| !column.is_spare).map(|(cell, _)| cell)
    };
    let rows = table
        .rows
        .iter()
        .map(|row| [format!("{}. {}", row.place, row.name)].into_iter().chain(needed(row.figures.clone())).collect());
    let columns = needed(table.columns.iter().map(|column| column.heading.to_owned()).collect()).collect();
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
