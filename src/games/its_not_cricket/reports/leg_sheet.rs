//! One leg of the sheet: its grid, the BRV working, each player's figures and its footnotes.

use super::{Reporter, commentary, faces, sums};
use crate::engine::DeliveryId;
use crate::games::its_not_cricket::rules::{
    Conditions, DELIVERIES, Delivery, Ending, Leg, PENALTY_RUNS, ROUND, Rowler, Spin, Symbol, Willow,
};
use crate::games::umpire;
use crate::report::sheet::{Grid, Layout, Line, Mark, MarkKind, Section, SectionKind};
use crate::report::table::{Table, cells};
use crate::report::words::figure;

pub fn round_marks(leg: &Leg, index: usize, round: usize) -> Vec<Mark> {
    let mark =
        |number| leg.deliveries.get(number).map(|delivery| mark(leg, DeliveryId { leg: index, number }, delivery));
    (round * ROUND..(round + 1) * ROUND).map(|number| mark(number).unwrap_or_default()).collect()
}

fn initials(symbol: Symbol) -> &'static str {
    match symbol {
        Symbol::Caught => "ct",
        Symbol::DirectHit => "dh",
        Symbol::Rowled => "rw",
        Symbol::RanOut => "ro",
        Symbol::Wide => "wd",
        Symbol::NoBall => "nb",
        Symbol::FastBall => "fb",
        _ => "lb",
    }
}

fn mark(leg: &Leg, id: DeliveryId, delivery: &Delivery) -> Mark {
    let (score, extra, kind) = match delivery.ending {
        Ending::DOT => ("•".to_owned(), String::new(), MarkKind::Dot),
        Ending::Runs(runs) => (runs.to_string(), String::new(), MarkKind::of_runs(runs)),
        Ending::Extra(symbol) => {
            (String::new(), format!("{}{}", delivery.ending.extras(), initials(symbol)), MarkKind::Extra)
        }
        Ending::Out { .. } => ("W".to_owned(), String::new(), MarkKind::Out),
    };
    let tags = || leg.tags.iter().filter(|tag| tag.after == id.number);
    let signs = [
        (delivery.on_run_plus && delivery.ending.runs() > 0, "+"),
        (tags().next().is_some(), "»"),
        (matches!(delivery.ending, Ending::Out { non_striker: true, .. }), "†"),
        (delivery.challenge.is_some(), "?"),
        (delivery.breach.is_some() || tags().any(|tag| tag.breach.is_some()), "*"),
    ];
    Mark {
        id: Some(id),
        who: [&delivery.striker.label()[..2], &delivery.rowler.label()[..1]].join("·"),
        score,
        how: if let Ending::Out { how, .. } = delivery.ending { initials(how) } else { "" },
        extra,
        signs: signs.iter().filter(|(applies, _)| *applies).map(|(_, sign)| *sign).collect(),
        kind,
        die: Some(faces::rowler(delivery.rowler).0),
        spoken: format!(
            "Delivery {}, {} to {}. {}",
            id.number + 1,
            delivery.rowler,
            delivery.striker,
            commentary::outcome(delivery)
        ),
    }
}

fn sum(deliveries: &[Delivery], part: &dyn Fn(&Delivery) -> i32) -> i32 {
    deliveries.iter().map(part).sum()
}

/// The first so many `rounds`.
pub fn grid(leg: &Leg, index: usize, conditions: &Conditions, rounds: usize) -> Grid {
    let line = |round| {
        let deliveries = leg.deliveries.chunks(ROUND).nth(round);
        let total = |part: &dyn Fn(&Delivery) -> i32| {
            deliveries.map(|deliveries| figure(sum(deliveries, part))).unwrap_or_default()
        };
        Line {
            number: round + 1,
            marks: round_marks(leg, index, round),
            runs: total(&|each| each.ending.runs()),
            aside: total(&|each| each.ending.extras()),
        }
    };
    Grid { layout: Layout::Rounds { extras: conditions.extras }, lines: (0..rounds).map(line).collect() }
}

/// Each pair that met, and what their runs came to.
fn brv(leg: &Leg, conditions: &Conditions) -> Table {
    let mut table =
        Table::new("", &["BRV working", if conditions.brv { "Rolled × (RV + WV)" } else { "Runs" }, "Total"]);
    for &willow in Willow::ALL {
        for &rowler in conditions.rowlers() {
            let of_pair = |part: fn(&Delivery) -> i32| {
                sum(&leg.deliveries, &|each| {
                    if (each.striker, each.rowler) == (willow, rowler) { part(each) } else { 0 }
                })
            };
            if of_pair(|_| 1) > 0 {
                let values =
                    if conditions.brv { format!("({} + {})", rowler.value(), willow.value()) } else { "1".to_owned() };
                let working = format!("{} × {values} =", of_pair(|each| each.ending.runs()));
                table.rows.push(cells(&[
                    &format!("{willow} v {rowler}"),
                    &working,
                    &figure(of_pair(Delivery::brv_runs)),
                ]));
            }
        }
    }
    table.total = cells(&["BRV runs", &format!("{} rolled", leg.now.runs), &figure(leg.now.brv_runs)]);
    table
}

/// These tables give runs as they count in the score, like the result. The BRV working has them as they were rolled.
fn runs_heading(conditions: &Conditions) -> &'static str {
    if conditions.brv { "BRV runs" } else { "Runs" }
}

fn willows(leg: &Leg, conditions: &Conditions) -> Table {
    let mut table = Table::new("", &["Willow", "Faced", runs_heading(conditions), "4s", "6s", "Lives left"]);
    for &willow in Willow::ALL {
        let total = |part: fn(&Delivery) -> i32| {
            sum(&leg.deliveries, &|each| if each.striker == willow { part(each) } else { 0 })
        };
        let lost = sum(&leg.deliveries, &|each| i32::from(each.dismissed() == Some(willow)));
        let name = if leg.now.wicket.retired(willow) { format!("{willow} (NoD)") } else { willow.label().to_owned() };
        let fours = total(|each| i32::from(each.is_boundary(4)));
        let sixes = total(|each| i32::from(each.is_boundary(6)));
        if total(|_| 1) + lost > 0 {
            table.row(&name, &[total(|_| 1), total(Delivery::brv_runs), fours, sixes, conditions.lives - lost]);
        }
    }
    table
}

fn rowlers(leg: &Leg, conditions: &Conditions) -> Table {
    let mut table = Table::new("", &["Rowler", "Rowled", runs_heading(conditions), "Extras", "Out"]);
    for &rowler in conditions.rowlers() {
        let total = |part: fn(&Delivery) -> i32| {
            sum(&leg.deliveries, &|each| if each.rowler == rowler { part(each) } else { 0 })
        };
        let figures = [
            total(|_| 1),
            total(Delivery::brv_runs),
            total(|each| each.ending.extras()),
            total(|each| i32::from(each.ending.is_out())),
        ];
        if total(|_| 1) > 0 {
            table.row(rowler.label(), &figures);
        }
    }
    table.total("All", &[leg.deliveries.len() as i32, leg.now.brv_runs, leg.now.extras, leg.now.out]);
    table
}

fn notes(reporter: &Reporter, leg: &Leg, index: usize) -> Vec<String> {
    let mut notes = Vec::new();
    let teams = &reporter.teams;
    for number in 1..=leg.deliveries.len() + 1 {
        for tag in leg.tags.iter().filter(|tag| tag.after + 1 == number) {
            notes.push(format!("»{number} {} for {}.", tag.to, tag.from));
            notes.extend(tag.breach.map(|breach| format!("*{number} Let stand: {breach}")));
        }
        let Some(delivery) = leg.deliveries.get(number - 1) else { break };
        notes.extend(delivery.breach.map(|breach| format!("*{number} Let stand: {breach}")));
        if let (Ending::Out { non_striker: true, .. }, Some(partner)) = (delivery.ending, delivery.partner) {
            notes.push(format!("†{number} {partner} ran out."));
        }
        if let Some(challenge) = &delivery.challenge {
            let verdict = match challenge.verdict() {
                None => "spinner awaited".to_owned(),
                Some(Spin::Penalty) => format!("failed, {PENALTY_RUNS} runs to {}", teams[challenge.by.other()]),
                Some(spin) => {
                    let by = if matches!(spin, Spin::UmpireUpheld | Spin::UmpireOverturned) { " (umpire)" } else { "" };
                    format!("{}{by}", if spin.upholds() { "succeeded, so a dot" } else { "failed" })
                }
            };
            let disputed = commentary::ending_name(delivery, challenge.disputed);
            notes.push(format!("?{number} {} challenged {disputed}: {verdict}.", teams[challenge.by]));
        }
    }
    notes.extend(remarks(reporter, index));
    let conditions = &reporter.state.conditions;
    let short = |&rowler: &Rowler| match leg.now.rowlers.owed(rowler, conditions) {
        owed if owed > 0 && leg.deliveries.len() == DELIVERIES => {
            Some(format!("The {rowler} was {owed} short of the minimum of 5: no penalty."))
        }
        _ => None,
    };
    notes.extend(conditions.rowlers().iter().filter_map(short));
    notes
}

pub fn remarks(reporter: &Reporter, index: usize) -> Vec<String> {
    umpire::footnotes(reporter, &reporter.state.remarks, index)
}

pub fn title(reporter: &Reporter, index: usize, willows: &str) -> String {
    let innings = if reporter.state.conditions.innings > 1 {
        format!("Innings {}, leg", index / 2 + 1)
    } else {
        "Leg".to_owned()
    };
    format!("{innings} {} · {willows}", index + 1)
}

pub fn section(reporter: &Reporter, leg: &Leg, index: usize) -> Section {
    let conditions = &reporter.state.conditions;
    let total = figure(reporter.state.totals(index / 2)[leg.team]);
    let how_it_ended = leg.end().map(commentary::leg_end).or(reporter.state.early_end.map(umpire::cut_short));
    let how_it_ended = how_it_ended.or(reporter.state.stumps.then_some("stumps"));
    Section {
        title: title(reporter, index, &reporter.teams[leg.team]),
        score: format!("{total} · {}", how_it_ended.unwrap_or("in play")),
        kind: SectionKind::Leg,
        grids: vec![grid(leg, index, conditions, leg.deliveries.len().div_ceil(ROUND).max(1))],
        tables: vec![
            brv(leg, conditions),
            willows(leg, conditions),
            rowlers(leg, conditions),
            sums::sums(reporter, index / 2, &[leg.team], false),
        ],
        notes: notes(reporter, leg, index),
    }
}
