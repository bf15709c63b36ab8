//! The whole sheet: its legs, the sums from runs to totals, and the result.

use super::{Telling, leg_sheet};
use crate::report::sheet::{Body, Extent, Section};
use crate::report::table::Table;
use crate::report::words::{count, figure};
use crate::rules::its_not_cricket::{AwardKind, Leg, THROWS_EACH};
use crate::rules::{PerTeam, Team};

const KEY: &str = "Each box has striker·Rowler over the runs before BRV:|Bl Bludger|Sm Smudger|Sl Slicer|Di Dicer|\
    Wh Wheeler|De Dealer|C Cruiser|G Grinner|T Teezer|• dot|+ on Run+|Out, boxed:|C caught|DH direct hit|R rowled|\
    RO ran out|† the non-striker|Ex, extras:|w wide|nb no ball|f fast ball|lb leg bye|Footnoted by delivery:|» tag|\
    ? challenge|* let stand";

pub fn body(telling: &Telling, extent: Extent) -> Body {
    let game = telling.game;
    let first = if extent == Extent::Latest { game.legs.len().saturating_sub(1) } else { 0 };
    let legs = match extent {
        Extent::Blank => (0..2 * game.conditions.innings).map(|index| leg_sheet::blank(telling, index)).collect(),
        _ => game
            .legs
            .iter()
            .enumerate()
            .skip(first)
            .map(|(index, leg)| leg_sheet::section(telling, leg, index))
            .collect(),
    };
    let result = if extent == Extent::Blank { blank_result(telling) } else { result(telling) };
    Body { legs, result, key: KEY, signers: &["Umpire", "Home captain", "Away captain"] }
}

fn result_of(tables: Vec<Table>, notes: Vec<String>) -> Section {
    Section { title: "Result".to_owned(), shape: "result", tables, notes, ..Section::default() }
}

fn result(telling: &Telling) -> Section {
    let game = telling.game;
    let mut tables = vec![totals(telling, game.innings() + 1)];
    if !game.rowl_out.throws.is_empty() {
        // The totals beside it have the names in full.
        let by_side = Telling { game, teams: PerTeam::from_fn(|team| team.label().to_owned()) };
        tables.push(rowl_out(&by_side, THROWS_EACH, 0));
    }
    // Awards to a team whose leg has not begun have no leg to stand in.
    for &team in Team::ALL {
        if leg_of(telling, game.innings(), team).is_none()
            && game.awards.iter().any(|award| (award.innings, award.team) == (game.innings(), team))
        {
            let caption = format!("{}, innings {}", telling.teams[team], game.innings() + 1);
            tables.push(Table { caption, ..sums(telling, game.innings(), &[team], true) });
        }
    }
    let mut notes = if game.legs.is_empty() { leg_sheet::remarks(telling, 0) } else { Vec::new() };
    if game.conditions.innings > 1 {
        notes.extend((0..game.legs_over() / 2).map(|innings| innings_result(telling, innings) + "."));
    }
    if game.conditions.tokens > 0 {
        notes.push(format!("Tokens left: HOME {}, AWAY {}.", game.tokens.home, game.tokens.away));
    }
    result_of(tables, notes)
}

fn blank_result(telling: &Telling) -> Section {
    let conditions = &telling.game.conditions;
    let mut notes = Vec::new();
    notes
        .extend((conditions.tokens > 0).then(|| {
            format!("Each team starts with {}. Left: HOME ____ AWAY ____", count(conditions.tokens, "token"))
        }));
    notes.extend(conditions.nod.then(|| format!("NoD: {}.", super::guide::nod_list())));
    result_of(
        vec![totals(telling, conditions.innings).blanked(), rowl_out(telling, THROWS_EACH + 2, 0).blanked()],
        notes,
    )
}

pub fn innings_result(telling: &Telling, innings: usize) -> String {
    let totals = telling.game.totals(innings);
    match totals.leader() {
        Some(team) => format!("Innings {}: {} by {}", innings + 1, telling.teams[team], totals.margin()),
        None => format!("Innings {}: level", innings + 1),
    }
}

/// Each team's totals in the first `innings` innings.
pub fn totals(telling: &Telling, innings: usize) -> Table {
    let game = telling.game;
    let mut table = Table::new("", &[if game.conditions.innings > 1 { "Innings" } else { "Team" }]);
    let summed = game.conditions.aggregate_runs;
    if game.conditions.innings > 1 {
        table.columns.extend((1..=innings).map(|innings| innings.to_string()));
    }
    table.columns.push(if game.conditions.innings > 1 && !summed { "Won" } else { "Total" }.to_owned());
    for &team in Team::ALL {
        let mut figures: Vec<i32> = (0..innings).map(|innings| game.totals(innings)[team]).collect();
        if game.conditions.innings > 1 {
            figures.push(if summed { game.aggregate()[team] } else { game.innings_won()[team] });
        }
        table.row(&telling.teams[team], &figures);
    }
    table
}

fn leg_of<'a>(telling: &'a Telling, innings: usize, team: Team) -> Option<&'a Leg> {
    telling.game.legs.iter().skip(2 * innings).take(2).find(|leg| leg.team == team)
}

/// From runs to total, for each of `teams`. Unless `in_full`, lines with nothing in them are left out.
pub fn sums(telling: &Telling, innings: usize, teams: &[Team], in_full: bool) -> Table {
    let game = telling.game;
    let of_leg = |part: fn(&Leg) -> i32| {
        teams.iter().map(|&team| leg_of(telling, innings, team).map_or(0, part)).collect::<Vec<_>>()
    };
    let awarded = |kind: AwardKind| {
        let runs = |team| {
            game.awards
                .iter()
                .filter(|award| (award.innings, award.team, award.kind) == (innings, team, kind))
                .map(|award| award.runs)
                .sum()
        };
        teams.iter().map(|&team| runs(team)).collect::<Vec<i32>>()
    };
    let lines = [
        ("BRV runs", of_leg(|leg| leg.now.brv_runs), true),
        ("Extras", of_leg(|leg| leg.now.extras), in_full && game.conditions.extras),
        ("Fling for Fifty", of_leg(Leg::bonus), in_full && game.conditions.leg_seconds.is_some()),
        ("Penalties", awarded(AwardKind::Penalty), in_full && game.conditions.tokens > 0),
        ("Shout Outs", awarded(AwardKind::ShoutOut), in_full),
        ("Adjustments", awarded(AwardKind::Adjustment), in_full),
    ];
    let mut table = Table::new("", &["The sums", "Runs"]);
    for (name, figures, always) in lines {
        if always || figures.iter().any(|&figure| figure != 0) {
            table.row(name, &figures);
        }
    }
    table.total("Total", &teams.iter().map(|&team| game.totals(innings)[team]).collect::<Vec<_>>());
    table
}

/// Both teams' sums side by side, to read aloud.
pub fn innings_sums(telling: &Telling, innings: usize) -> Table {
    let columns = Table::new("", &["The sums", &telling.teams.home, &telling.teams.away]).columns;
    Table { columns, ..sums(telling, innings, Team::ALL, false) }
}

/// The Rowl-Out throw by throw, with room for `at_least` each, leaving out the first `skipped` each.
pub fn rowl_out(telling: &Telling, at_least: usize, skipped: usize) -> Table {
    let rowl_out = &telling.game.rowl_out;
    let turns = skipped..rowl_out.throws.len().div_ceil(2).max(at_least);
    let mut table = Table::new("", &["Rowl-Out"]);
    table.columns.extend(turns.clone().map(|turn| (turn + 1).to_string()));
    table.columns.push("Total".to_owned());
    for &team in Team::ALL {
        let mut row = vec![telling.teams[team].clone()];
        row.extend(turns.clone().map(|turn| {
            rowl_out.throws.get(2 * turn + team as usize).map(|&rowled| figure(rowled)).unwrap_or_default()
        }));
        row.push(figure(rowl_out.totals[team]));
        table.rows.push(row);
    }
    table
}
