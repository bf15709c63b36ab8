//! The whole sheet: its legs, the sums from runs to totals, and the result.

use super::{Reporter, blank, charts, leg_sheet};
use crate::engine::Team;
use crate::games::its_not_cricket::rules::{AwardKind, Leg, THROWS_EACH};
use crate::report::pad::Tone;
use crate::report::sheet::{Body, Extent, Section};
use crate::report::table::Table;
use crate::report::words::{count, figure};

const KEY: &[(&str, Option<Tone>)] = &[
    ("Each box has striker·Rowler over the runs before BRV:", None),
    ("Bl Bludger, Sm Smudger, Sl Slicer, Di Dicer, Wh Wheeler, De Dealer", None),
    ("C Cruiser", Some(Tone::Gold)),
    ("G Grinner", Some(Tone::Cloud)),
    ("T Teezer", Some(Tone::Papaya)),
    ("• dot, + on Run+", None),
    ("Boxed, the striker is out: C caught, DH direct hit, R rowled, RO ran out", Some(Tone::Out)),
    ("† the non-striker is out", None),
    ("Extras: w wide, nb no ball, f fast ball, lb leg bye", None),
    ("Footnotes: » tag, ? challenge, * let stand, ‡ amended", None),
];

/// With more lines of footnotes than this, the last printed page has no room for a chart.
const NOTES_BESIDE_A_CHART: usize = 6;

pub fn body(reporter: &Reporter, extent: Extent) -> Body {
    let state = reporter.state;
    let first = if extent == Extent::Latest { state.legs.len().saturating_sub(1) } else { 0 };
    let legs: Vec<Section> = match extent {
        Extent::Blank => (0..2 * state.conditions.innings).map(|index| blank::leg(reporter, index)).collect(),
        _ => state
            .legs
            .iter()
            .enumerate()
            .skip(first)
            .map(|(index, leg)| leg_sheet::section(reporter, leg, index))
            .collect(),
    };
    let result = if extent == Extent::Blank { blank::result(reporter) } else { result(reporter) };
    let notes: usize = legs.iter().skip(2 * state.innings()).chain([&result]).map(Section::note_lines).sum();
    let has_room =
        extent == Extent::Whole && !legs.is_empty() && result.tables.len() == 1 && notes <= NOTES_BESIDE_A_CHART;
    let chart = has_room.then(|| charts::chase(reporter, state.innings()));
    let teams = reporter.briefly().teams;
    let signers = vec!["Umpire".to_owned(), teams.home + " captain", teams.away + " captain"];
    Body { legs, result, chart, key: KEY, signers }
}

pub fn result_of(tables: Vec<Table>, notes: Vec<String>) -> Section {
    Section { title: "Result".to_owned(), tables, notes, ..Section::default() }
}

fn result(reporter: &Reporter) -> Section {
    let state = reporter.state;
    let mut tables = vec![totals(reporter, state.innings() + 1)];
    if !state.rowl_out.throws.is_empty() {
        tables.push(rowl_out(&reporter.briefly(), THROWS_EACH, 0));
    }
    // Awards to a team whose leg has not begun have no leg to stand in.
    for &team in Team::ALL {
        if state.leg_of(state.innings(), team).is_none() && state.awards_to(state.innings(), team).next().is_some() {
            let caption = format!("{}, innings {}", reporter.teams[team], state.innings() + 1);
            tables.push(Table { caption, ..sums(reporter, state.innings(), &[team], true) });
        }
    }
    let mut notes = if state.legs.is_empty() { leg_sheet::remarks(reporter, 0) } else { Vec::new() };
    if state.conditions.innings > 1 {
        notes.extend((0..state.legs_over() / 2).map(|innings| innings_result(&reporter.briefly(), innings) + "."));
    }
    if state.conditions.tokens > 0 {
        let teams = reporter.briefly().teams;
        let began = count(state.conditions.tokens, "token");
        let home = state.tokens.home;
        let away = state.tokens.away;
        notes.push(format!("Each team began with {began}. Left: {} {home}, {} {away}.", teams.home, teams.away));
    }
    result_of(tables, notes)
}

pub fn innings_result(reporter: &Reporter, innings: usize) -> String {
    let totals = reporter.state.totals(innings);
    match totals.leader() {
        Some(team) => format!("Innings {}: {} by {}", innings + 1, reporter.teams[team], totals.margin()),
        None => format!("Innings {}: level", innings + 1),
    }
}

/// Each team's totals in the first `innings` innings.
pub fn totals(reporter: &Reporter, innings: usize) -> Table {
    let state = reporter.state;
    let mut table = Table::new("", &[if state.conditions.innings > 1 { "Innings" } else { "Team" }]);
    let summed = state.conditions.aggregate_runs;
    if state.conditions.innings > 1 {
        table.columns.extend((1..=innings).map(|innings| innings.to_string()));
    }
    table.columns.push(if state.conditions.innings > 1 && !summed { "Won" } else { "Total" }.to_owned());
    for &team in Team::ALL {
        let mut figures: Vec<i32> = (0..innings).map(|innings| state.totals(innings)[team]).collect();
        if state.conditions.innings > 1 {
            figures.push(if summed { state.aggregate()[team] } else { state.innings_won()[team] });
        }
        table.row(&reporter.teams[team], &figures);
    }
    table
}

/// From runs to total, for each of `teams`. Unless `in_full`, lines with nothing in them are left out.
pub fn sums(reporter: &Reporter, innings: usize, teams: &[Team], in_full: bool) -> Table {
    let state = reporter.state;
    let of_leg = |part: fn(&Leg) -> i32| {
        teams.iter().map(|&team| state.leg_of(innings, team).map_or(0, part)).collect::<Vec<_>>()
    };
    let awarded = |kind: AwardKind| {
        let runs =
            |team| state.awards_to(innings, team).filter(|award| award.kind == kind).map(|award| award.runs).sum();
        teams.iter().map(|&team| runs(team)).collect::<Vec<i32>>()
    };
    let lines = [
        ("BRV runs", of_leg(|leg| leg.now.brv_runs), true),
        ("Extras", of_leg(|leg| leg.now.extras), in_full && state.conditions.extras),
        ("Fling for Fifty", of_leg(Leg::bonus), in_full && state.conditions.leg_seconds.is_some()),
        ("Penalties", awarded(AwardKind::Penalty), in_full && state.conditions.tokens > 0),
        ("Shout Outs", awarded(AwardKind::ShoutOut), in_full),
        ("Adjustments", awarded(AwardKind::Adjustment), in_full),
    ];
    let mut table = Table::new("", &["The sums", "Runs"]);
    for (name, figures, always) in lines {
        if always || figures.iter().any(|&figure| figure != 0) {
            table.row(name, &figures);
        }
    }
    table.total("Total", &teams.iter().map(|&team| state.totals(innings)[team]).collect::<Vec<_>>());
    table
}

/// Both teams' sums side by side, to read aloud.
pub fn innings_sums(reporter: &Reporter, innings: usize) -> Table {
    let columns = Table::new("", &["The sums", &reporter.teams.home, &reporter.teams.away]).columns;
    Table { columns, ..sums(reporter, innings, Team::ALL, false) }
}

/// The Rowl-Out throw by throw, with room for `at_least` each, leaving out the first `skipped` each.
pub fn rowl_out(reporter: &Reporter, at_least: usize, skipped: usize) -> Table {
    let rowl_out = &reporter.state.rowl_out;
    let turns = skipped..rowl_out.throws.len().div_ceil(2).max(at_least);
    let mut table = Table::new("", &["Rowl-Out"]);
    table.columns.extend(turns.clone().map(|turn| (turn + 1).to_string()));
    table.columns.push("Total".to_owned());
    for &team in Team::ALL {
        let mut row = vec![reporter.teams[team].clone()];
        row.extend(turns.clone().map(|turn| {
            rowl_out.throws.get(2 * turn + team as usize).map(|&rowled| figure(rowled)).unwrap_or_default()
        }));
        row.push(figure(rowl_out.totals[team]));
        table.rows.push(row);
    }
    table
}
