//! The whole sheet: its innings and the result.

use super::{Reporter, charts, commentary, innings_sheet};
use crate::engine::Team;
use crate::report::sheet::{Body, Extent, Section};
use crate::report::table::{Table, cells};
use crate::report::tone::Tone;
use crate::report::words::figure;

const KEY: &[(&str, Option<Tone>)] = &[
    ("Each box has the runs off the bat:", None),
    ("• no run", None),
    ("W wicket", Some(Tone::Out)),
    ("conservative stroke", Some(Tone::Yellow)),
    ("! aggressive stroke", Some(Tone::Blue)),
    ("n no ball: 1 extra, not one of the six", None),
    ("? review, ‡ amended", None),
    ("Ball 0.3 is the third of the first over", None),
];

/// With more overs and footnotes than this, the last printed page has no room for a chart.
const LINES_BESIDE_A_CHART: usize = 22;

pub fn teams(reporter: &Reporter) -> &'static [Team] {
    if reporter.state.conditions.solo() { &[Team::Home] } else { Team::ALL }
}

pub fn body(reporter: &Reporter, extent: Extent) -> Body {
    let state = reporter.state;
    let first = if extent == Extent::Latest { state.innings.len().saturating_sub(1) } else { 0 };
    let (legs, totals): (Vec<Section>, _) = match extent {
        Extent::Blank => (
            (0..state.conditions.innings).map(|index| innings_sheet::blank(reporter, index)).collect(),
            totals(reporter).blanked(),
        ),
        _ => {
            let begun = state.innings.iter().enumerate().skip(first);
            (begun.map(|(index, innings)| innings_sheet::section(reporter, innings, index)).collect(), totals(reporter))
        }
    };
    let notes = if state.innings.is_empty() { innings_sheet::remarks(reporter, 0) } else { Vec::new() };
    let result = Section { title: "Result".to_owned(), tables: vec![totals], notes, ..Section::default() };
    let round = state.innings.len().saturating_sub(1) / 2;
    let lines: usize =
        legs.iter().skip(2 * round).map(|innings| 8 * innings.grids.len().div_ceil(2) + innings.note_lines()).sum();
    let chart = (extent == Extent::Whole && (1..=LINES_BESIDE_A_CHART).contains(&lines))
        .then(|| charts::chase(reporter, round));
    let teams = reporter.briefly().teams;
    let signers =
        if state.conditions.solo() { cells(&["Player"]) } else { cells(&["Scorer", &teams.home, &teams.away]) };
    Body { chart, legs, result, key: KEY, signers }
}

pub fn totals(reporter: &Reporter) -> Table {
    let state = reporter.state;
    let each = state.conditions.innings.div_ceil(2);
    let one_innings = [if state.conditions.solo() { "Player" } else { "Team" }, "Score"];
    let mut table = Table::new("", if each > 1 { &["Innings", "1st", "2nd", "Total"] } else { &one_innings });
    for &team in teams(reporter) {
        let mut row = vec![reporter.teams[team].clone()];
        row.extend(state.innings.iter().filter(|innings| innings.team == team).map(commentary::score));
        row.resize(each + 1, "–".to_owned());
        if each > 1 {
            row.push(figure(state.totals()[team]));
        }
        table.rows.push(row);
    }
    table
}
