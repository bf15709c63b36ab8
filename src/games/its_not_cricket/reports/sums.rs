//! The tables that lead from runs to totals, for the sheet, the blank sheet and the scoreboard.

use super::Reporter;
use crate::engine::Team;
use crate::games::its_not_cricket::rules::{AwardKind, Leg};
use crate::report::sheet::Section;
use crate::report::table::Table;
use crate::report::words::figure;

pub fn result_of(tables: Vec<Table>, notes: Vec<String>) -> Section {
    Section { title: "Result".to_owned(), tables, notes, ..Section::default() }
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
    let awarded = |kind| teams.iter().map(|&team| state.awarded_as(kind, innings, team)).collect::<Vec<i32>>();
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
