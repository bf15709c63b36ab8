//! An innings to fill in by pencil, laid out as the scored one is.

use super::Reporter;
use super::innings_sheet::{empty_line, title};
use super::scorecard::{BATTING, BOWLING};
use crate::games::pocket_cricket::rules::{OVER, PLAYERS, WICKETS};
use crate::report::sheet::{Grid, Layout, Section, SectionKind};
use crate::report::table::{Table, cells};

const OVERS: usize = 13;
const BOWLERS: usize = 4;

pub fn innings(reporter: &Reporter, index: usize) -> Section {
    let mut batting = Table { has_words: true, ..Table::new("", &BATTING) };
    let names = (1..=PLAYERS).map(|number| number.to_string()).chain(["Extras".to_owned()]);
    names.for_each(|name| batting.row(&name, &[0; BATTING.len() - 1]));
    batting.total("Total", &[0; BATTING.len() - 1]);

    let mut bowling = Table::new("", &BOWLING);
    (1..=BOWLERS).for_each(|number| bowling.row(&number.to_string(), &[0; BOWLING.len() - 1]));

    let numbers = (1..=WICKETS).map(|wicket| wicket.to_string());
    let mut wickets =
        Table { columns: ["Fall of wickets".to_owned()].into_iter().chain(numbers).collect(), ..Table::default() };
    ["Score", "Batter"].into_iter().for_each(|name| wickets.row(name, &[0; WICKETS as usize]));

    let lines = (1..=OVERS).map(|number| empty_line(number, OVER as usize + 1)).collect();
    let reviews = ["Reviews failed, of two each: Home ____ Away ____"];
    Section {
        title: title(reporter, index, "Batting:"),
        kind: SectionKind::Innings,
        grids: vec![Grid { layout: Layout::Overs, lines }],
        tables: [batting, bowling, wickets].map(Table::blanked).into(),
        notes: cells(if reporter.state.conditions.reviews { &reviews } else { &[] }),
        ..Section::default()
    }
}
