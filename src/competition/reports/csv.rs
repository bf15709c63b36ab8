//! The table as a file for a spreadsheet.

use super::wording::group_letter;
use crate::competition::reports::wording;
use crate::competition::schedule::draw::{Line, Pairing};
use crate::competition::standings::Standings;
use crate::competition::standings::table::Row;
use crate::report::spreadsheet::{Cell, csv};
use crate::report::words::capitalised;

const FIGURES: [&str; 9] = ["Played", "Won", "Lost", "Tied", "No result", "For", "Against", "Difference", "Points"];

/// Every table's rows or, in a knock-out, each pairing.
pub fn table(standings: &Standings) -> String {
    if standings.tables.is_empty() { draw(standings) } else { rows(standings) }
}

fn rows(standings: &Standings) -> String {
    let has_groups = standings.tables.len() > 1;
    let has_averages = standings.tables.iter().any(|table| table.is_by_average());
    let mut lines = Vec::new();
    for (group, table) in standings.tables.iter().enumerate() {
        for row in &table.rows {
            let Row { played, won, lost, tied, no_result, runs_for, against, points, .. } = *row;
            let mut cells = vec![
                row.place.map_or(Cell::text(""), |place| Cell::Number(place as i32)),
                Cell::text(standings.competition.team(row.team)),
            ];
            cells.extend(
                [played, won, lost, tied, no_result, runs_for, against, row.difference(), points].map(Cell::Number),
            );
            if has_averages {
                cells.push(if played > 0 {
                    Cell::Decimal(f64::from(points) / f64::from(played))
                } else {
                    Cell::text("")
                });
            }
            if has_groups {
                cells.insert(0, Cell::Text(group_letter(group).to_string()));
            }
            lines.push(cells);
        }
    }
    csv(
        &[
            if has_groups { &["Group"][..] } else { &[] },
            &["Place", &capitalised(standings.competition.plan.shape.entrant())],
            &FIGURES,
            if has_averages { &["Points a match"] } else { &[] },
        ]
        .concat(),
        &lines,
    )
}

fn draw(standings: &Standings) -> String {
    let name = |line: Line| Cell::text(line.team().map_or("", |team| standings.competition.team(team)));
    let line = |title: String, pairing: &Pairing| {
        let runs = pairing.fixture().and_then(|fixture| wording::shown_score(standings, fixture).counted_runs());
        let [home, away] =
            runs.map_or([Cell::text(""), Cell::text("")], |runs| [runs.home, runs.away].map(Cell::Number));
        vec![Cell::Text(title), name(pairing.lines.home), name(pairing.lines.away), home, away, name(pairing.winner)]
    };
    let mut lines = Vec::new();
    for (round, pairings) in standings.draw.iter().enumerate() {
        lines.extend(pairings.iter().map(|pairing| line(wording::round_name(standings, round), pairing)));
    }
    lines.extend(standings.third_place.map(|pairing| line("Third place".to_owned(), &pairing)));
    csv(&["Round", "Home", "Away", "Home runs", "Away runs", "Winner"], &lines)
}
