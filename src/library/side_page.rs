//! One side's page, or a rivalry's, with its card and its spreadsheet.

use super::records::DateFormat;
use super::sides::{Appearance, Sides};
use crate::document::Id;
use crate::games::{Format, GAMES};
use crate::report::choices;
use crate::report::form::ratio;
use crate::report::picture::{Part, Picture};
use crate::report::spreadsheet::{Cell, csv};
use crate::report::table::Table;
use crate::report::words::{count, dotted, figure, isolated};
use crate::scorebook::wording;

/// How many results are the form, and how many legs are the first or the latest.
const FEW: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct SidePage {
    pub title: String,
    pub standing: String,
    /// The latest results, newest first.
    pub form: String,
    pub streaks: String,
    /// One for the side, and one for any opponent.
    pub averages: Vec<Table>,
    /// One for each row of the averages, in the same order.
    pub bests: Vec<Best>,
    pub choices: Vec<Table>,
}

/// A side's highest leg in one format.
#[derive(Clone, Debug, PartialEq)]
pub struct Best {
    pub runs: String,
    pub by: String,
    /// Its format and date.
    pub when: String,
    pub id: Id,
}

impl Sides<'_> {
    pub fn page(&self, side: usize, against: Option<usize>, date: DateFormat) -> SidePage {
        let form = self.form(side, against);
        let mut page = SidePage {
            title: wording::versus([Some(side), against].into_iter().flatten().map(|own| self.names[own].as_str())),
            standing: self.standing(side, against),
            form: form.chars().take(FEW).collect(),
            streaks: self.streaks(side, &form),
            averages: Vec::new(),
            bests: Vec::new(),
            choices: choices_of(&self.matches_of(side, against)),
        };
        for (own, other) in [Some((side, against)), against.map(|other| (other, Some(side)))].into_iter().flatten() {
            let name = isolated(&self.names[own]);
            let matches = self.matches_of(own, other);
            let mut table = Table::new("", &[&format!("{name}: averages"), "Legs", "First 5", "Last 5", "All"]);
            for format in GAMES.iter().flat_map(|game| game.formats) {
                let legs = legs_in(&matches, format);
                let Some(&(runs, best)) = legs.iter().max_by_key(|&&(runs, _)| runs) else { continue };
                let when = dotted(format.name, &date(best.listing.created));
                page.bests.push(Best { runs: figure(runs), by: name.clone(), when, id: best.id.clone() });
                // With no more legs than that, the first and the last would say nothing of a change.
                let ends = [legs.rchunks(FEW).next(), legs.chunks(FEW).next()]
                    .map(|few| average(few.filter(|_| legs.len() > FEW)));
                table.rows.push(
                    [vec![format.name.to_owned(), legs.len().to_string()], ends.into(), vec![average(Some(&legs))]]
                        .concat(),
                );
            }
            page.averages.extend((!table.rows.is_empty()).then_some(table));
        }
        page
    }

    /// A line for each of its matches, newest first. `date` writes them for a spreadsheet.
    pub fn spreadsheet(&self, side: usize, against: Option<usize>, date: DateFormat) -> String {
        let row = |Appearance { listing, team, .. }: &Appearance| {
            let format = listing.format().map(Format::full_name).unwrap_or_default();
            let words = [&format, &listing.house_rules, listing.name(*team), listing.name(team.other())];
            let runs = [*team, team.other()].map(|own| Cell::Number(listing.result.runs[own]));
            let mut row = vec![Cell::Date(date(listing.created))];
            row.extend(words.map(Cell::text).into_iter().chain(runs).chain([Cell::text(&listing.standing)]));
            row
        };
        let rows: Vec<Vec<Cell>> = self.matches_of(side, against).iter().map(row).collect();
        csv(&["Date", "Format", "House rules", "Side", "Against", "Runs for", "Runs against", "Result"], &rows)
    }

    fn streaks(&self, side: usize, form: &str) -> String {
        let longest = form.split(['L', 'T']).map(str::len).max().unwrap_or(0);
        let now =
            match (form.len() - form.trim_start_matches('W').len(), form.len() - form.trim_start_matches('L').len()) {
                (won @ 2.., _) => format!("{} won the last {won}. ", isolated(&self.names[side])),
                (_, lost @ 2..) => format!("{} lost the last {lost}. ", isolated(&self.names[side])),
                _ => String::new(),
            };
        if longest > 1 {
            format!("{now}Best run: {} in a row.", count(longest as i32, "win"))
        } else {
            now.trim_end().to_owned()
        }
    }
}

impl SidePage {
    pub fn card(&self, footer: String) -> Picture {
        let mut bests = self.bests.iter();
        let mut parts = Vec::new();
        for table in &self.averages {
            let mut brief = Table::new("", &["", "Average", "Best"]);
            for (row, best) in table.rows.iter().zip(&mut bests) {
                brief.columns[0].clone_from(&best.by);
                brief.rows.push([row.first(), row.last(), Some(&best.runs)].into_iter().flatten().cloned().collect());
            }
            parts.push(Part::from(brief));
        }
        parts.push(Part::Note { text: self.streaks.clone() });
        Picture { title: self.title.clone(), headline: self.standing.clone(), parts, footer }
    }
}

/// Newest first. Those under house rules cannot be compared, so they are left out.
fn legs_in<'a>(matches: &[Appearance<'a>], format: &'static Format) -> Vec<(i32, Appearance<'a>)> {
    let mut legs = Vec::new();
    for own in matches.iter().filter(|own| own.listing.format() == Some(format) && own.listing.house_rules.is_empty()) {
        legs.extend(own.legs().map(|runs| (runs, *own)));
    }
    legs
}

fn average(legs: Option<&[(i32, Appearance)]>) -> String {
    let legs = legs.unwrap_or_default();
    let sum: i64 = legs.iter().map(|&(runs, _)| i64::from(runs)).sum();
    format!("{}{}", if sum < 0 { "−" } else { "" }, ratio(sum.abs(), legs.len() as i64, 1))
}

fn choices_of(matches: &[Appearance]) -> Vec<Table> {
    let mut tables = Vec::new();
    for &game in GAMES {
        let mut sums = Vec::new();
        for own in matches.iter().filter(|own| own.listing.format().is_some_and(|format| format.game == game)) {
            let figures = own.listing.choices.get(own.team as usize).map_or(&[][..], Vec::as_slice);
            sums.resize(sums.len().max(figures.len()), 0_i32);
            sums.iter_mut().zip(figures).for_each(|(sum, &figure)| *sum = sum.saturating_add(figure));
        }
        tables.extend(choices::tables(game.choices, &sums));
    }
    tables
}
