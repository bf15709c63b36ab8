//! What one person has done as a player, over every side that they have played for.

use super::bests::DateFormat;
use super::sides::{Outing, Sides};
use crate::document::Id;
use crate::engine::{Performance, TeamKey};
use crate::games::Format;
use crate::report::form::ratio;
use crate::report::spreadsheet::{Cell, csv};
use crate::report::table::{Table, cells};
use crate::report::words::{count, dotted, figure, isolated, listed};

/// A rate from fewer deliveries than this says little.
const FEWEST_DELIVERIES: i32 = 10;
const MOST_SIDES_NAMED: usize = 3;

/// The way to one match.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchLead {
    pub title: String,
    pub note: String,
    /// The match's or, for a result on paper, its competition's.
    pub id: Id,
    pub is_on_paper: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Career {
    /// "Played 5 matches, for Tigers and Oldies, and won 3."
    pub summary: String,
    pub tables: Vec<Table>,
    /// None until there are two matches to compare.
    pub bests: Vec<MatchLead>,
}

impl Sides<'_> {
    /// `None` for a name that has only ever been a side.
    pub fn career(&self, person: usize, date: DateFormat) -> Option<Career> {
        let outings = self.outings_of(person);
        outings.first()?;
        let counted: Vec<Outing> = outings.iter().copied().filter(|own| own.appearance.listing.counts()).collect();
        let total: Performance = counted.iter().map(|own| own.performance).sum();
        Some(Career {
            summary: summary(&outings),
            tables: [as_a_willow(total), as_a_rowler(total)].into_iter().flatten().collect(),
            bests: if matches_among(&counted) > 1 { bests(&counted, date) } else { Vec::new() },
        })
    }

    /// "5 matches · 312 runs".
    pub fn career_in_brief(&self, person: usize) -> String {
        let outings = self.outings_of(person);
        let counted = outings.iter().filter(|own| own.appearance.listing.counts());
        let runs = counted.map(|own| own.performance).sum::<Performance>().scored;
        dotted(&count(matches_among(&outings), "match"), &if runs > 0 { count(runs, "run") } else { String::new() })
    }

    /// A line for each of a person's matches, newest first. `date` writes them for a spreadsheet.
    pub fn career_spreadsheet(&self, person: usize, date: DateFormat) -> String {
        let row = |Outing { appearance, performance: own }: &Outing| {
            let (listing, team) = (appearance.listing, appearance.team);
            let format = listing.format().map(Format::full_name).unwrap_or_default();
            let mut row = vec![Cell::Date(date(listing.played))];
            row.extend([&format, listing.name(team), listing.name(team.other()), &listing.standing].map(Cell::text));
            row.extend(
                [own.faced, own.rolled, own.scored, own.out, own.bowled, own.conceded, own.dismissals]
                    .map(Cell::Number),
            );
            row
        };
        let about = ["Date", "Format", "Side", "Against", "Result"];
        let figures = ["Faced", "Rolled", "With BRV", "Out", "Rowled", "Runs given", "Got out"];
        csv(&[&about[..], &figures].concat(), &self.outings_of(person).iter().map(row).collect::<Vec<_>>())
    }
}

/// Someone who plays for both sides has two outings in one match.
fn matches_among(outings: &[Outing]) -> i32 {
    outings
        .chunk_by(|one, other| one.appearance.id == other.appearance.id)
        .filter(|own| own[0].appearance.listing.has_been_played())
        .count() as i32
}

fn summary(outings: &[Outing]) -> String {
    let mut names: Vec<&str> = Vec::new();
    for name in outings.iter().filter_map(|own| own.appearance.listing.given_name(own.appearance.team)) {
        let is_new = || !names.contains(&name) && names.iter().all(|own| TeamKey::of(own) != TeamKey::of(name));
        if names.len() <= MOST_SIDES_NAMED && is_new() {
            names.push(name);
        }
    }
    let mut sides: Vec<String> = names.iter().take(MOST_SIDES_NAMED).map(|name| isolated(name)).collect();
    sides.extend(names.get(MOST_SIDES_NAMED).map(|_| "others".to_owned()));
    let sides = if sides.is_empty() { String::new() } else { format!(" for {}", listed(sides)) };
    let played = matches_among(outings);
    match outings.iter().filter(|own| own.appearance.letter() == Some('W')).count() {
        _ if played == 0 => format!("Yet to play{sides}"),
        0 => format!("Played {}{sides}", count(played, "match")),
        won => format!("Played {}{sides}, and won {won}", count(played, "match")),
    }
}

/// The runs as rolled are the fair measure, since they do not depend on which Willow a player is dealt.
fn as_a_willow(own: Performance) -> Option<Table> {
    let lines = [("Runs as rolled", own.rolled), ("Runs with BRV", own.scored), ("Times out", own.out)];
    table(["As a Willow", "Deliveries faced"], own.faced, &lines)
}

fn as_a_rowler(own: Performance) -> Option<Table> {
    table(
        ["As a Rowler", "Deliveries rowled"],
        own.bowled,
        &[("Willows got out", own.dismissals), ("Runs given", own.conceded)],
    )
}

fn table([title, counted]: [&str; 2], deliveries: i32, lines: &[(&str, i32)]) -> Option<Table> {
    let columns = if deliveries < FEWEST_DELIVERIES { 2 } else { 3 };
    let mut table = Table::new("", &[title, "In all", "Per delivery"][..columns]);
    table.rows.push(cells(&[counted, &figure(deliveries), ""][..columns]));
    for &(name, sum) in lines {
        table.rows.push(cells(&[name, &figure(sum), &ratio(sum.into(), deliveries.into(), 2)][..columns]));
    }
    (deliveries > 0).then_some(table)
}

fn bests(outings: &[Outing], date: DateFormat) -> Vec<MatchLead> {
    let best = |figure: fn(&Performance) -> i32, noun: &str, how: &str| {
        // The last of equals is the earliest, which set the best.
        let best =
            outings.iter().max_by_key(|own| figure(&own.performance)).filter(|own| figure(&own.performance) > 0)?;
        let listing = best.appearance.listing;
        let when = dotted(listing.format().map_or("", |format| format.name), &date(listing.played));
        let title = format!("{} {how}", count(figure(&best.performance), noun));
        Some(MatchLead { title, note: when, id: best.appearance.id.clone(), is_on_paper: false })
    };
    let all = [
        best(|own| own.scored, "run", "with BRV"),
        best(|own| own.rolled, "run", "as rolled"),
        best(|own| own.dismissals, "Willow", "out"),
    ];
    all.into_iter().flatten().collect()
}
