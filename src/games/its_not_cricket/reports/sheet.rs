//! The whole sheet: its legs, the sums from runs to totals, and the result.

use super::sums::{result_of, rowl_out, sums, totals};
use super::{Reporter, blank, charts, leg_sheet, story};
use crate::engine::{LineUps, Team};
use crate::games::its_not_cricket::rules::THROWS_EACH;
use crate::report::sheet::{Body, Extent, Section};
use crate::report::table::Table;
use crate::report::tone::Tone;
use crate::report::words::{count, for_each};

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
    let chart = has_room.then(|| charts::chase(reporter, state.innings_that_count() - 1));
    let captain = |team| format!("{} captain", reporter.teams[team]);
    let signers = vec!["Umpire".to_owned(), captain(Team::Home), captain(Team::Away)];
    Body { legs, result, chart, key: KEY, signers }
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
    tables.extend(Team::ALL.iter().filter_map(|&team| story::players(reporter, team)));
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
