//! The scoreboard during a leg and at each break.

use super::{Reporter, commentary, cues, faces, leg_sheet, stakes, sums};
use crate::engine::{Outcome, Rules, Team};
use crate::games::its_not_cricket::rules::{DELIVERIES, Leg, ROUND, SPELL_CAP, THROWS_EACH, Willow};
use crate::report::pad::Lives;
use crate::report::scoreboard::{Batter, Fact, Interval, Portrait, Scoreboard, Side};
use crate::report::words::{capitalised, count, figure};

/// How close a limit is when it is first flagged, in deliveries.
pub const NEAR: i32 = 3;

pub fn scoreboard(reporter: &Reporter) -> Scoreboard {
    let state = reporter.state;
    let outcome = state.settled_outcome();
    let brief = &reporter.briefly();
    let in_play = state.leg_in_play().filter(|_| outcome.is_none());
    let mut scoreboard = Scoreboard {
        sides: Team::ALL.iter().map(|&team| side(reporter, team, in_play)).collect(),
        situation: commentary::standing(if outcome.is_some() { reporter } else { brief }),
        featured: state.legs.last().map_or(state.first, |leg| leg.team) as usize,
        outcome,
        ..Scoreboard::default()
    };
    let Some(leg) = state.legs.last() else {
        scoreboard.stage = "Ready to play".to_owned();
        return scoreboard;
    };
    if in_play.is_some() {
        during(brief, leg, &mut scoreboard);
    } else {
        at_break(brief, leg, &mut scoreboard);
    }
    scoreboard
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
    let earlier = if final_innings || state.settled_outcome().is_some() { 0 } else { state.innings() };
    let totals_so_far = (0..earlier).map(|innings| figure(state.totals(innings)[team]));
    Side {
        earlier: totals_so_far.collect(),
        name: reporter.teams[team].clone(),
        short_name: reporter.briefly().teams[team].clone(),
        score: figure(if final_innings { state.innings_won()[team] } else { totals[team] }),
        note: notes.join("\n"),
        lit: in_play.is_some_and(|leg| leg.team == team) || state.settled_outcome() == Some(Outcome::Won(team)),
    }
}

fn during(reporter: &Reporter, leg: &Leg, scoreboard: &mut Scoreboard) {
    let state = reporter.state;
    let ended = leg.deliveries.len();
    let innings =
        if state.conditions.innings > 1 { format!("Innings {} · ", state.innings() + 1) } else { String::new() };
    scoreboard.stage = format!("{innings}Round {}", ended / ROUND + 1);
    scoreboard.in_hand = count(leg.now.wicket.lives(), "life");
    (scoreboard.situation, scoreboard.aside) = match state.legs.len() % 2 {
        0 => stakes::chase(reporter, leg),
        _ => ("Batting first".to_owned(), String::new()),
    };
    if leg.striker().is_some() && state.open_challenge().is_none() {
        let crease = leg.striker().into_iter().chain(leg.partner());
        scoreboard.crease = crease.map(|willow| batter(reporter, leg, willow)).collect();
    }

    scoreboard.fact("Delivery", format!("{} of {DELIVERIES}", ended + 1));
    let piece = |willow: Willow| willow.to_string();
    let facts = [
        ("Fling for Fifty", stakes::fling(reporter, leg)),
        ("Striker", leg.striker().map(piece)),
        ("Non-striker", leg.partner().map(piece)),
        ("Rowler", leg.now.rowlers.chosen.map(|rowler| rowler.to_string())),
        ("BRV", stakes::multiplier(leg).map(|multiplier| format!("×{multiplier}"))),
    ];
    scoreboard.facts.extend(facts.into_iter().filter_map(|(label, value)| Some(Fact::new(label, value?))));
    let waiting = |&willow: &Willow| {
        let lives = Lives { waiting: leg.now.wicket.waiting(willow), of: state.conditions.lives };
        (willow.label(), faces::willow(willow), lives)
    };
    scoreboard.pavilion = Willow::ALL.iter().map(waiting).collect();

    // A round just ended stays in view until the next delivery begins, so that its last can be amended.
    let round = if leg.chain.is_some() { ended / ROUND } else { ended.saturating_sub(1) / ROUND };
    scoreboard.deliveries = leg_sheet::round_marks(leg, state.legs.len() - 1, round);
    scoreboard.flags = flags(reporter, leg);
    // A side that is still chasing has the bonus in its sum by then.
    let is_chasing = state.legs.len().is_multiple_of(2) && state.totals_in_contest().lead_of(leg.team) <= 0;
    let is_near = DELIVERIES - ended <= ROUND && !is_chasing;
    scoreboard.flags.extend(stakes::fling(reporter, leg).filter(|_| is_near));
}

pub fn flags(reporter: &Reporter, leg: &Leg) -> Vec<String> {
    let conditions = &reporter.state.conditions;
    let rowlers = &leg.now.rowlers;
    let wicket = &leg.now.wicket;
    let mut flags = Vec::new();
    if leg.called.is_some() {
        flags.push("Time is up: last delivery".to_owned());
    }
    for &willow in Willow::ALL {
        let on_wicket = leg.striker() == Some(willow) || leg.partner() == Some(willow);
        let left = wicket.nod_left(willow).filter(|&left| on_wicket && left <= NEAR);
        flags.extend(left.map(|left| format!("{willow}: {left} to NoD")));
    }
    for &rowler in conditions.rowlers().iter().filter(|_| conditions.rowler_limits) {
        let left = SPELL_CAP - rowlers.spell(rowler);
        let owed = rowlers.owed(rowler, conditions);
        if (1..=NEAR).contains(&left) {
            flags.push(format!("{rowler}: {left} left in this spell"));
        }
        if owed > 0 && rowlers.slack(conditions) <= NEAR {
            flags.push(format!("{rowler} must rowl {owed} more"));
        }
    }
    flags
}

fn at_break(reporter: &Reporter, leg: &Leg, scoreboard: &mut Scoreboard) {
    let state = reporter.state;
    let index = state.legs.len() - 1;
    let why = leg.end().map(commentary::leg_end).unwrap_or_default();
    let throws = state.rowl_out.throws.len();
    if throws == 0 && !state.stumps {
        scoreboard.deliveries = leg_sheet::round_marks(leg, index, leg.deliveries.len().saturating_sub(1) / ROUND);
    }
    // The spinner's keys need the room, and may yet change the sums.
    let is_disputed = scoreboard.outcome.is_none() && state.open_challenge().is_some();
    scoreboard.sums = (!is_disputed).then(|| match scoreboard.outcome {
        Some(_) if state.conditions.innings > 1 => sums::totals(reporter, state.innings() + 1),
        _ if throws > 0 => sums::rowl_out(reporter, THROWS_EACH, throws.div_ceil(2).saturating_sub(THROWS_EACH + 2)),
        _ if state.stumps => sums::totals(reporter, state.innings_that_count()),
        _ => sums::innings_sums(reporter, state.innings()),
    });
    scoreboard.stage = match scoreboard.outcome {
        Some(_) => "Result".to_owned(),
        None if state.open_challenge().is_some() => "Challenge".to_owned(),
        None if state.goes_to_rowl_out() && state.rowl_out.in_sudden_death() => "Rowl-Out: sudden death".to_owned(),
        None if state.goes_to_rowl_out() => "Rowl-Out".to_owned(),
        None if index.is_multiple_of(2) => format!("Between legs: {why}"),
        None => format!("Between innings: {why}"),
    };
    if is_disputed && state.outcome().is_none() {
        scoreboard.situation = commentary::lead(reporter, state.totals_in_contest());
    }
    if scoreboard.outcome.is_none() && state.open_challenge().is_none() && throws == 0 {
        scoreboard.situation = stakes::announcement(reporter, leg);
        scoreboard.featured = state.next_leg().team as usize;
        scoreboard.interval = (!state.stumps).then(|| interval(reporter, leg));
    }
}

fn interval(reporter: &Reporter, leg: &Leg) -> Interval {
    let state = reporter.state;
    let verdict = stakes::innings_verdict(reporter, leg).map(|verdict| capitalised(&verdict) + ". ");
    let sums = sums::sums(reporter, state.innings(), &[leg.team], false).rows;
    let scorers = leg.deliveries.iter().map(|each| (batter(reporter, leg, each.striker), each.brv_runs()));
    Interval {
        lead_in: format!("{} made", reporter.teams[leg.team]),
        total: figure(state.totals(state.innings())[leg.team]),
        outlook: verdict.unwrap_or_default() + &stakes::outlook(reporter, leg),
        sums: sums.iter().filter_map(|row| Some(Fact::new(row.first()?, row.last()?))).collect(),
        best: Interval::sole_best(scorers),
        way_on: match state.goes_to_rowl_out() {
            true => "Start the Rowl-Out".to_owned(),
            false => format!("{} to bat", reporter.teams[state.next_leg().team]),
        },
    }
}

fn batter(reporter: &Reporter, leg: &Leg, willow: Willow) -> Batter {
    let name = cues::who(reporter, leg, willow);
    let note = if name == willow.label() { "" } else { willow.label() }.to_owned();
    Batter { name, note, portrait: Portrait::Piece(faces::willow(willow)) }
}
