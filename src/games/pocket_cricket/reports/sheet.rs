//! The whole sheet: its innings and the result.

use super::{Reporter, blank, charts, commentary, innings_sheet, story};
use crate::engine::Team;
use crate::report::chart::Chart;
use crate::report::sheet::{Body, Extent, Section, Sign};
use crate::report::table::{Table, cells};
use crate::report::tone::Tone;
use crate::report::words::figure;

const KEY: &[Sign] = &[
    Sign::plain("", "Each box has the runs off the bat."),
    Sign::plain("•", "no run"),
    Sign::coloured("W", "wicket", Tone::Out),
    Sign::coloured("", "conservative stroke", Tone::Yellow),
    Sign::coloured("!", "aggressive stroke", Tone::Blue),
    Sign::plain("n", "no ball: 1 extra, not one of the six"),
    Sign::plain("?", "review"),
    Sign::plain("‡", "amended"),
    Sign::plain("b", "bowled by"),
    Sign::plain("2.3", "two overs and three balls"),
];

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
    let is_whole = extent == Extent::Whole;
    let chart = is_whole.then(|| charts::chase(reporter, if state.stumps { 0 } else { round })).filter(Chart::has_runs);
    let players =
        teams(reporter).iter().filter(|_| is_whole).filter_map(|&team| story::totals_of_turns(reporter, team));
    let teams = &reporter.teams;
    let signers =
        if state.conditions.solo() { cells(&["Player"]) } else { cells(&["Scorer", &teams.home, &teams.away]) };
    Body { chart, legs, result, players: players.collect(), key: KEY, signers }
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
