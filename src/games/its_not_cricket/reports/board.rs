//! The scoreboard during a leg and at each break.

use super::{Reporter, commentary, leg_sheet, sheet};
use crate::engine::{Outcome, Team};
use crate::games::its_not_cricket::rules::{DELIVERIES, FLING_FOR_FIFTY, Leg, ROUND, SPELL_CAP, THROWS_EACH, Willow};
use crate::report::board::{Board, Side};
use crate::report::words::{count, figure};

/// How close a limit is when it is first flagged, in deliveries.
pub const NEAR: i32 = 3;

pub fn board(reporter: &Reporter) -> Board {
    let state = reporter.state;
    let (outcome, brief) = (state.settled_outcome(), &reporter.briefly());
    let in_play = state.leg_in_play().filter(|_| outcome.is_none());
    let mut board = Board {
        sides: Team::ALL.iter().map(|&team| side(reporter, team, in_play)).collect(),
        situation: commentary::standing(if outcome.is_some() { reporter } else { brief }),
        outcome,
        ..Board::default()
    };
    let Some(leg) = state.legs.last() else {
        board.stage = "Ready to play".to_owned();
        return board;
    };
    if in_play.is_some() {
        during(brief, leg, &mut board);
    } else {
        at_break(brief, leg, &mut board);
    }
    board
}

fn side(reporter: &Reporter, team: Team, in_play: Option<&Leg>) -> Side {
    let state = reporter.state;
    let conditions = &state.conditions;
    let by_innings = !conditions.decided_by_runs();
    let totals = state.totals_in_contest();
    // Once a match of innings is over, it is the innings won that are its score.
    let final_innings = by_innings && (state.settled_outcome().is_some() || state.goes_to_rowl_out());
    let mut notes = Vec::new();
    if final_innings {
        notes.push("innings won".to_owned());
    } else if by_innings {
        notes.push(format!("{} won", state.innings_won()[team]));
    }
    if !final_innings && (conditions.tokens > 0 || state.tokens[team] > 0) {
        notes.push(count(state.tokens[team], "token"));
    }
    Side {
        name: reporter.teams[team].clone(),
        score: figure(if final_innings { state.innings_won()[team] } else { totals[team] }),
        note: notes.join("\n"),
        lit: in_play.is_some_and(|leg| leg.team == team) || state.settled_outcome() == Some(Outcome::Won(team)),
    }
}

/// What the Willows of the second leg of an innings need.
fn chase(reporter: &Reporter, team: Team) -> String {
    let state = reporter.state;
    let last_innings = state.innings() + 1 == state.conditions.innings;
    let totals = state.totals_in_contest();
    let prize = match state.conditions.decided_by_runs() {
        true if last_innings => "win",
        true => "lead",
        false => "win the innings",
    };
    let (name, needed) = (&reporter.teams[team], 1 - totals.lead_of(team));
    // Fling for Fifty is part of the sum once it is within a round.
    let left = state
        .leg_in_play()
        .filter(|_| state.conditions.leg_seconds.is_some())
        .map(|leg| DELIVERIES - leg.deliveries.len());
    match (left.filter(|&left| left <= ROUND), needed - FLING_FOR_FIFTY) {
        _ if needed <= 0 => commentary::lead(reporter, totals),
        (None, _) => format!("{name} need {needed} to {prize}"),
        (Some(1), ..=0) => format!("{name} need only Fling for Fifty"),
        (Some(1), fewer) => format!("{name} need {fewer}, with Fling for Fifty"),
        (Some(_), ..=0) => format!("{name} need {needed}, or Fling for Fifty"),
        (Some(_), fewer) => format!("{name} need {needed}, or {fewer} with Fling for Fifty"),
    }
}

fn during(reporter: &Reporter, leg: &Leg, board: &mut Board) {
    let state = reporter.state;
    let ended = leg.deliveries.len();
    let innings =
        if state.conditions.innings > 1 { format!("Innings {} · ", state.innings() + 1) } else { String::new() };
    board.stage = format!("{innings}Round {} · Delivery {} of {DELIVERIES}", ended / ROUND + 1, ended + 1);
    board.situation = match state.legs.len() % 2 {
        0 => chase(reporter, leg.team),
        _ => format!("{} are setting the target", reporter.teams[leg.team]),
    };

    let name = |name: Option<&str>| name.unwrap_or("–").to_owned();
    board.fact("Striker", name(leg.striker().map(Willow::label)));
    if state.conditions.two_ends {
        board.fact("Non-striker", name(leg.partner().map(Willow::label)));
    }
    board.fact("Rowler", name(leg.now.rowlers.chosen.map(|rowler| rowler.label())));
    board.fact("BRV", leg.multiplier().map_or_else(|| name(None), |multiplier| format!("×{multiplier}")));
    board.fact("Lives", leg.now.wicket.lives().to_string());

    // A round just ended stays in view until the next delivery begins, so that its last can be amended.
    let round = if leg.chain.is_some() { ended / ROUND } else { ended.saturating_sub(1) / ROUND };
    board.strip = leg_sheet::round_marks(leg, state.legs.len() - 1, round);
    board.flags = flags(reporter, leg);
}

fn flags(reporter: &Reporter, leg: &Leg) -> Vec<String> {
    let conditions = &reporter.state.conditions;
    let (rowlers, wicket) = (&leg.now.rowlers, &leg.now.wicket);
    let mut flags = Vec::new();
    if leg.called.is_some() {
        flags.push("Time is up: last delivery".to_owned());
    }
    for &rowler in conditions.rowlers().iter().filter(|_| conditions.rowler_limits) {
        let (left, owed) = (SPELL_CAP - rowlers.spell(rowler), rowlers.owed(rowler, conditions));
        if (1..=NEAR).contains(&left) {
            flags.push(format!("{rowler}: {left} left in this spell"));
        }
        if owed > 0 && rowlers.slack(conditions) <= NEAR {
            flags.push(format!("{rowler} owes {owed}"));
        }
    }
    for &willow in Willow::ALL {
        let on_wicket = leg.striker() == Some(willow) || leg.partner() == Some(willow);
        match wicket.nod_left(willow) {
            Some(left) if on_wicket && left <= NEAR => flags.push(format!("{willow}: {left} to NoD")),
            Some(0) if leg.deliveries.last().is_some_and(|last| last.striker == willow) => {
                flags.push(format!("{willow} retires on NoD"))
            }
            _ => {}
        }
    }
    flags
}

fn at_break(reporter: &Reporter, leg: &Leg, board: &mut Board) {
    let state = reporter.state;
    let index = state.legs.len() - 1;
    let why = leg.end().map(commentary::leg_end).unwrap_or_default();
    let mut sums = sheet::innings_sums(reporter, state.innings());
    board.strip = leg_sheet::round_marks(leg, index, leg.deliveries.len().saturating_sub(1) / ROUND);
    if !state.rowl_out.throws.is_empty() {
        board.strip.clear();
        sums = sheet::rowl_out(
            reporter,
            THROWS_EACH,
            state.rowl_out.throws.len().div_ceil(2).saturating_sub(THROWS_EACH + 2),
        );
    }
    board.stage = match board.outcome {
        Some(_) => "Result".to_owned(),
        None if state.open_challenge().is_some() => "Challenge".to_owned(),
        None if state.goes_to_rowl_out() && state.rowl_out.in_sudden_death() => "Rowl-Out: sudden death".to_owned(),
        None if state.goes_to_rowl_out() => "Rowl-Out".to_owned(),
        None if index.is_multiple_of(2) => {
            board.situation = chase(reporter, leg.team.other());
            format!("Leg break: {why}")
        }
        None => format!("Innings break: {why}"),
    };
    if index % 2 == 1 && leg.is_over() && state.conditions.innings > 1 && state.rowl_out.throws.is_empty() {
        sums.caption = sheet::innings_result(reporter, state.innings());
    }
    board.sums = Some(sums);
}
