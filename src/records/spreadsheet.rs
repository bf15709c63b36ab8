//! The matches of one side, person or rivalry, as a spreadsheet.

use super::bests::DateFormat;
use super::sides::{Appearance, Sides};
use crate::games::Format;
use crate::report::career::Figure;
use crate::report::spreadsheet::{Cell, csv};

/// What a person's spreadsheet has beyond a side's.
const PLAYERS_COLUMNS: &[(&str, Figure)] = &[
    ("Faced", |figures| figures.faced),
    ("Rolled", |figures| figures.rolled),
    ("Scored", |figures| figures.scored),
    ("Out", |figures| figures.out),
    ("Bowled", |figures| figures.bowled),
    ("Runs given", |figures| figures.conceded),
    ("Got out", |figures| figures.dismissals),
];

impl Sides {
    /// A line for each of its matches, newest first, with a person's own figures. `date` writes them for a spreadsheet.
    pub fn spreadsheet(&self, side: usize, against: Option<usize>, date: DateFormat) -> String {
        let parts = self.parts_played(side, against);
        let is_a_person = parts.iter().any(|part| part.performance.is_some());
        let figures = if is_a_person { PLAYERS_COLUMNS } else { &[] };
        let row = |Appearance { listing, team, performance, .. }: &Appearance| {
            let number = |number: Option<i32>| number.map_or_else(|| Cell::text(""), Cell::Number);
            let format = listing.format().map(Format::full_name).unwrap_or_default();
            let words = [&format, &listing.house_rules, listing.name(*team), listing.name(team.other())];
            let has_runs = !listing.is_on_paper || listing.result.runs != Default::default();
            let runs = [*team, team.other()].map(|team| {
                number(listing.teams.get(team as usize).filter(|_| has_runs).map(|_| listing.result.runs[team]))
            });
            let mut row = vec![Cell::Date(date(listing.played))];
            row.extend(words.map(Cell::text).into_iter().chain(runs).chain([Cell::text(&listing.standing)]));
            row.extend(figures.iter().map(|(_, of)| number(performance.as_ref().map(of))));
            row
        };
        let mut columns =
            vec!["Date", "Format", "House rules", "Side", "Against", "Runs for", "Runs against", "Result"];
        columns.extend(figures.iter().map(|(name, _)| name));
        csv(&columns, &parts.iter().map(row).collect::<Vec<_>>())
    }
}
