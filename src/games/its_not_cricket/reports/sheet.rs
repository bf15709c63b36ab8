//! The whole sheet: its legs, the sums from runs to totals, and the result.

use super::sums::{result_of, rowl_out, sums, totals};
use super::{Reporter, blank, charts, leg_sheet, story};
use crate::engine::{LineUps, Team};
use crate::games::its_not_cricket::rules::THROWS_EACH;
use crate::report::chart::Chart;
use crate::report::sheet::{Body, Extent, Section, Sign};
use crate::report::table::Table;
use crate::report::tone::Tone;
use crate::report::words::{count, for_each};

const KEY: &[Sign] = &[
    Sign::plain("", "Each box has the striker, the Rowler and the runs before BRV."),
    Sign::plain("Bl", "Bludger"),
    Sign::plain("Sm", "Smudger"),
    Sign::plain("Sl", "Slicer"),
    Sign::plain("Di", "Dicer"),
    Sign::plain("Wh", "Wheeler"),
    Sign::plain("De", "Dealer"),
    Sign::coloured("C", "Cruiser", Tone::Gold),
    Sign::coloured("G", "Grinner", Tone::Cloud),
    Sign::coloured("T", "Teezer", Tone::Papaya),
    Sign::plain("•", "dot"),
    Sign::plain("+", "on Run+"),
    Sign::coloured("W", "out", Tone::Out),
    Sign::plain("ct", "caught"),
    Sign::plain("dh", "direct hit"),
    Sign::plain("rw", "rowled"),
    Sign::plain("ro", "ran out"),
    Sign::plain("†", "the non-striker"),
    Sign::plain("wd", "wide"),
    Sign::plain("nb", "no ball"),
    Sign::plain("fb", "fast ball"),
    Sign::plain("lb", "leg bye"),
    Sign::plain("»", "tag"),
    Sign::plain("?", "challenge"),
    Sign::plain("*", "let stand"),
    Sign::plain("‡", "amended"),
];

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
    let is_whole = extent == Extent::Whole;
    let chart = is_whole.then(|| charts::chase(reporter, state.innings_that_count() - 1)).filter(Chart::has_runs);
    let players = Team::ALL.iter().filter(|_| is_whole).filter_map(|&team| story::players(reporter, team)).collect();
    let captain = |team| format!("{} captain", reporter.teams[team]);
    let signers = vec!["Umpire".to_owned(), captain(Team::Home), captain(Team::Away)];
    Body { legs, result, players, chart, key: KEY, signers }
}

fn result(reporter: &Reporter) -> Section {
    let state = reporter.state;
    let mut tables = vec![totals(reporter, state.innings_that_count())];
    if !state.rowl_out.throws.is_empty() {
        tables.push(rowl_out(reporter, THROWS_EACH, 0));
    }
    // Awards to a team whose leg has not begun have no leg to stand in.
    for &team in Team::ALL {
        if state.leg_of(state.innings(), team).is_none() && state.awards_to(state.innings(), team).next().is_some() {
            let caption = format!("{}, innings {}", reporter.teams[team], state.innings() + 1);
            tables.push(Table { caption, ..sums(reporter, state.innings(), &[team], false) });
        }
    }
    let has_players = *reporter.line_ups != LineUps::default();
    let mut notes = if state.legs.is_empty() { leg_sheet::remarks(reporter, 0) } else { Vec::new() };
    if state.conditions.innings > 1 {
        notes.extend((0..state.legs_over() / 2).map(|innings| innings_result(reporter, innings) + "."));
    }
    if state.innings_that_count() <= state.innings() {
        notes.push(format!("Innings {} was not finished at stumps, so it does not count.", state.innings() + 1));
        notes.extend(has_players.then(|| "The players’ figures include it.".to_owned()));
    }
    if state.conditions.tokens > 0 {
        let began = count(state.conditions.tokens, "token");
        notes.push(format!("Each team began with {began}. Left: {}.", for_each(state.tokens, &reporter.teams)));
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
