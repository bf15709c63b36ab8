//! The whole sheet: its innings and the result.

use super::{Reporter, commentary, innings_sheet};
use crate::engine::Team;
use crate::report::sheet::{Body, Extent, Section};
use crate::report::table::Table;
use crate::report::words::figure;

const KEY: &str = "Each box has the runs off the bat:|• no run|W wicket|! aggressive stroke (the blue die)|? review|\
    n no ball: 1 extra, not one of the six|Scores by the over leave out adjustments";

pub fn teams(reporter: &Reporter) -> &'static [Team] {
    if reporter.state.conditions.solo() { &[Team::Home] } else { Team::ALL }
}

pub fn body(reporter: &Reporter, extent: Extent) -> Body {
    let state = reporter.state;
    let first = if extent == Extent::Latest { state.innings.len().saturating_sub(1) } else { 0 };
    let (legs, totals) = match extent {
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
    Body {
        legs,
        result,
        key: KEY,
        signers: if state.conditions.solo() { &["Player"] } else { &["Scorer", "Home", "Away"] },
    }
}

pub fn totals(reporter: &Reporter) -> Table {
    let state = reporter.state;
    let each = state.conditions.innings.div_ceil(2);
    let mut table = Table::new("", if each > 1 { &["Innings", "1st", "2nd", "Total"] } else { &["Team", "Score"] });
    for &team in teams(reporter) {
        let mut row = vec![reporter.teams[team].clone()];
        row.extend(state.innings.iter().filter(|innings| innings.team == team).map(commentary::score));
        row.resize(each + 1, "–".to_owned());
        row.extend((each > 1).then(|| figure(state.totals()[team])));
        table.rows.push(row);
    }
    table
}
