//! The scoreboard during a leg and at each break.

use super::{Reporter, commentary, faces, leg_sheet, stakes, sums};
use crate::engine::{Outcome, Team};
use crate::games::its_not_cricket::rules::{DELIVERIES, Leg, ROUND, SPELL_CAP, THROWS_EACH, Willow};
use crate::report::pad::Lives;
use crate::report::scoreboard::{Fact, Scoreboard, Side};
use crate::report::words::{count, dotted, figure};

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
        short_name: reporter.distinguishing_part(team),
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
    scoreboard.stage = format!("{innings}Round {} · Delivery {} of {DELIVERIES}", ended / ROUND + 1, ended + 1);
    let on_strike =
        leg.striker().map(|willow| reporter.player_of(leg.team, willow.word()).unwrap_or(willow.to_string()));
    let on_strike = on_strike.map(|who| format!("{who} faces")).unwrap_or_default();
    scoreboard.at_a_glance = dotted(&on_strike, &format!("Delivery {} of {DELIVERIES}", ended + 1));
    (scoreboard.situation, scoreboard.aside) = match state.legs.len() % 2 {
        0 => stakes::chase(reporter, leg),
        _ => (format!("{} setting the target", reporter.teams[leg.team]), String::new()),
    };
    if let Some(fling) = stakes::fling(reporter, leg).filter(|fling| !scoreboard.aside.ends_with(fling)) {
        scoreboard.stage = format!("{} · {fling}", scoreboard.stage);
    }

    let name = |name: Option<&str>| name.unwrap_or("–").to_owned();
    let end = |label: &str, willow: Option<Willow>| Fact {
        label: label.to_owned(),
        value: name(willow.map(Willow::label)),
        icon: willow.map(faces::willow),
        on_the_pad: false,
    };
    scoreboard.facts.push(end("Striker", leg.striker()));
    if state.conditions.two_ends {
        scoreboard.facts.push(end("Non-striker", leg.partner()));
    }
    let rowler = name(leg.now.rowlers.chosen.map(|rowler| rowler.label()));
    scoreboard.facts.push(Fact {
        label: "Rowler".to_owned(),
        value: rowler,
        icon: None,
        on_the_pad: state.conditions.two_ends,
    });
    scoreboard.fact("BRV", stakes::multiplier(leg).map_or_else(|| name(None), |multiplier| format!("×{multiplier}")));
    scoreboard.fact("Lives", leg.now.wicket.lives().to_string());
    let waiting = |willow| Lives { waiting: leg.now.wicket.waiting(willow), of: state.conditions.lives };
    scoreboard.pavilion = Willow::ALL.iter().map(|&willow| (faces::willow(willow), waiting(willow))).collect();

    // A round just ended stays in view until the next delivery begins, so that its last can be amended.
    let round = if leg.chain.is_some() { ended / ROUND } else { ended.saturating_sub(1) / ROUND };
    scoreboard.strip = leg_sheet::round_marks(leg, state.legs.len() - 1, round);
    scoreboard.flags = flags(reporter, leg);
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
        scoreboard.strip = leg_sheet::round_marks(leg, index, leg.deliveries.len().saturating_sub(1) / ROUND);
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
    if scoreboard.outcome.is_none() && state.open_challenge().is_none() && throws == 0 {
        (scoreboard.situation, scoreboard.read_out) = (stakes::announcement(reporter, leg), true);
    }
}
