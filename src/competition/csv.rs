//! The table as a file for a spreadsheet.

use super::{Row, Standings, wording};

const COLUMNS: &str = "Place,Team,Played,Won,Lost,Tied,No result,For,Against,Difference,Points";

/// Every table's rows or, in a knock-out, each pairing. The byte order mark tells Excel that it is UTF-8.
pub fn table(standings: &Standings) -> String {
    let lines = if standings.tables.is_empty() { draw(standings) } else { rows(standings) };
    format!("\u{FEFF}{}\r\n", lines.join("\r\n"))
}

fn rows(standings: &Standings) -> Vec<String> {
    let has_groups = standings.tables.len() > 1;
    let mut lines = vec![if has_groups { format!("Group,{COLUMNS}") } else { COLUMNS.to_owned() }];
    for (group, table) in standings.tables.iter().enumerate() {
        for row in &table.rows {
            let Row { played, won, lost, tied, no_result, runs_for, against, points, .. } = *row;
            let figures = [played, won, lost, tied, no_result, runs_for, against, row.difference(), points];
            let mut cells = Vec::from_iter(has_groups.then(|| wording::group_letter(group).to_string()));
            cells.extend([row.place.to_string(), text(standings.competition.team(row.team))]);
            cells.extend(figures.iter().map(i32::to_string));
            lines.push(cells.join(","));
        }
    }
    lines
}

fn draw(standings: &Standings) -> Vec<String> {
    let name = |team: Option<usize>| team.map(|team| text(standings.competition.team(team))).unwrap_or_default();
    let mut lines = vec!["Round,Home,Away,Home runs,Away runs,Winner".to_owned()];
    for (round, pairings) in standings.draw.iter().enumerate() {
        for pairing in pairings {
            let runs = pairing.fixture().and_then(|fixture| standings.score(fixture).counted_runs());
            let runs = runs.map_or_else(|| ",".to_owned(), |runs| format!("{},{}", runs.home, runs.away));
            let (title, teams) = (standings.round_name(round), pairing.teams);
            lines.push([title, name(teams.home), name(teams.away), runs, name(pairing.winner)].join(","));
        }
    }
    lines
}

/// A name as a cell. An apostrophe stops a spreadsheet from taking it for a formula, a number or a date.
fn text(name: &str) -> String {
    let is_figures = name.chars().all(|character| character.is_ascii_digit() || " ./:,-%".contains(character));
    let guard = if name.starts_with(['=', '+', '-', '@']) || is_figures { "'" } else { "" };
    if name.contains([',', ';', '"']) {
        format!("\"{guard}{}\"", name.replace('"', "\"\""))
    } else {
        [guard, name].concat()
    }
}
