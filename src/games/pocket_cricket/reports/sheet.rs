//! The whole sheet: its innings and the result.

use super::{Reporter, blank, charts, commentary, innings_sheet};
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
    ("b bowled by; 2.3 overs is two overs and three balls", None),
];

/// With more overs, bowlers and footnotes than this, the last printed page has no room for a chart.
const LINES_BESIDE_A_CHART: usize = 32;

pub fn teams(reporter: &Reporter) -> &'static [Team] {
    if reporter.state.conditions.solo() { &[Team::Home] } else { Team::ALL }
}

pub fn body(reporter: &Reporter, extent: Extent) -> Body {
    let state = reporter.state;
    let first = if extent == Extent::Latest { state.innings.len().saturating_sub(1) } else { 0 };
    let (legs, totals): (Vec<Section>, _) = match extent {
        Extent::Blank => (
            (0..state.conditions.innings).map(|index| blank::innings(reporter, index)).collect(),
            totals(reporter).blanked(),
        ),
        _ => {
            let begun = state.innings.iter().enumerate().skip(first);
            (begun.map(|(index, innings)| innings_sheet::section(reporter, innings, index)).collect(), totals(reporter))
        }
    };
    let mut notes = if state.innings.is_empty() { innings_sheet::remarks(reporter, 0) } else { Vec::new() };
    if state.innings_that_count().len() < state.innings.len() {
        notes.push("At stumps, only the first innings count.".to_owned());
    }
    let result = Section { title: "Result".to_owned(), tables: vec![totals], notes, ..Section::default() };
    let round = state.innings.len().saturating_sub(1) / 2;
    let lines: usize = legs.iter().skip(2 * round).map(printed_lines).sum();
    let chart = (extent == Extent::Whole && (1..=LINES_BESIDE_A_CHART).contains(&lines))
        .then(|| charts::chase(reporter, if state.stumps { 0 } else { round }));
    let teams = &reporter.teams;
    let signers =
        if state.conditions.solo() { cells(&["Player"]) } else { cells(&["Scorer", &teams.home, &teams.away]) };
    Body { chart, legs, result, key: KEY, signers }
}

fn printed_lines(innings: &Section) -> usize {
    let overs: usize = innings.grids.iter().map(|grid| grid.lines.len()).sum();
    overs + innings.tables.get(1).map_or(0, |bowling| bowling.rows.len()) + innings.note_lines()
}

pub fn totals(reporter: &Reporter) -> Table {
    let state = reporter.state;
    let has_several = state.conditions.innings > 2 && !state.stumps;
    let mut table = Table::new("", &[if state.conditions.solo() { "Player" } else { "Team" }, "Score"]);
    table.columns.extend(has_several.then(|| "Total".to_owned()));
    for &team in teams(reporter) {
        let row = [reporter.teams[team].clone(), commentary::scores(state.innings_that_count(), team)];
        table.rows.push(row.into_iter().chain(has_several.then(|| figure(state.totals()[team]))).collect());
    }
    table
}
