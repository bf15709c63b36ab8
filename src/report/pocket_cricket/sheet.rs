//! The whole sheet: its innings and the result.

use super::{Telling, commentary, innings_sheet};
use crate::report::sheet::{Body, Extent, Section};
use crate::report::table::Table;
use crate::report::words::figure;
use crate::rules::Team;

const KEY: &str = "Each box has the runs off the bat:|• no run|W wicket|! aggressive stroke (the blue die)|? review|\
    n no ball: 1 extra, not one of the six|Scores by the over leave out adjustments";

pub fn teams(telling: &Telling) -> &'static [Team] {
    if telling.game.conditions.solo() { &[Team::Home] } else { Team::ALL }
}

pub fn body(telling: &Telling, extent: Extent) -> Body {
    let game = telling.game;
    let first = if extent == Extent::Latest { game.innings.len().saturating_sub(1) } else { 0 };
    let (legs, totals) = match extent {
        Extent::Blank => (
            (0..game.conditions.innings).map(|index| innings_sheet::blank(telling, index)).collect(),
            totals(telling).blanked(),
        ),
        _ => {
            let begun = game.innings.iter().enumerate().skip(first);
            (begun.map(|(index, innings)| innings_sheet::section(telling, innings, index)).collect(), totals(telling))
        }
    };
    let notes = if game.innings.is_empty() { innings_sheet::remarks(telling, 0) } else { Vec::new() };
    let result =
        Section { title: "Result".to_owned(), shape: "result", tables: vec![totals], notes, ..Section::default() };
    Body {
        legs,
        result,
        key: KEY,
        signers: if game.conditions.solo() { &["Player"] } else { &["Scorer", "Home", "Away"] },
    }
}

pub fn totals(telling: &Telling) -> Table {
    let game = telling.game;
    let each = game.conditions.innings.div_ceil(2);
    let mut table = Table::new("", if each > 1 { &["Innings", "1st", "2nd", "Total"] } else { &["Team", "Score"] });
    for &team in teams(telling) {
        let mut row = vec![telling.teams[team].clone()];
        row.extend(game.innings.iter().filter(|innings| innings.team == team).map(commentary::score));
        row.resize(each + 1, "–".to_owned());
        row.extend((each > 1).then(|| figure(game.totals()[team])));
        table.rows.push(row);
    }
    table
}
