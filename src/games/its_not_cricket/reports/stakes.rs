//! What is being played for: the chase as it stands, and the sentence to read out at a break.

use super::{Reporter, commentary};
use crate::engine::{Team, running_totals};
use crate::games::its_not_cricket::rules::{DELIVERIES, FLING_FOR_FIFTY, Leg, ROUND, Refusal};
use crate::report::words::{familiar, figure};

/// The BRV of the next delivery, unless the Rowler who is on must be changed first.
pub fn multiplier(leg: &Leg) -> Option<i32> {
    leg.multiplier().filter(|_| !matches!(leg.check_ready(), Err(Refusal::Breach(_))))
}

fn needed(reporter: &Reporter, team: Team) -> i32 {
    1 - reporter.state.totals_in_contest().lead_of(team)
}

/// Whether passing the other side now only takes the lead, with innings still to add.
fn is_for_the_lead(reporter: &Reporter) -> bool {
    let state = reporter.state;
    state.conditions.decided_by_runs() && state.innings() + 1 < state.conditions.innings
}

/// The deliveries still to face for Fling for Fifty, while it can be earned.
fn to_fling(reporter: &Reporter, leg: &Leg) -> Option<usize> {
    let left = DELIVERIES - leg.deliveries.len();
    (reporter.state.conditions.leg_seconds.is_some() && (leg.called.is_none() || left == 1)).then_some(left)
}

/// "12 more for +50".
pub fn fling(reporter: &Reporter, leg: &Leg) -> Option<String> {
    to_fling(reporter, leg).map(|left| format!("{left} more for +{FLING_FOR_FIFTY}"))
}

/// In the second leg of an innings: what the Willows need, and an aside.
pub fn chase(reporter: &Reporter, leg: &Leg) -> (String, String) {
    let needed = needed(reporter, leg.team);
    let left = if leg.called.is_some() { 1 } else { DELIVERIES - leg.deliveries.len() };
    if needed <= 0 {
        let why = match reporter.state.conditions.leg_seconds {
            _ if leg.called.is_some() => String::new(),
            Some(_) => "Play on: the leg runs to time".to_owned(),
            None => format!("Play on: a leg is {DELIVERIES}"),
        };
        let why = fling(reporter, leg).map_or(why, |fling| format!("Play on: {fling}"));
        return (commentary::lead(reporter, reporter.state.totals_in_contest()), why);
    }
    let prize = if is_for_the_lead(reporter) { " to lead" } else { "" };
    // Fling for Fifty is part of the sum once it is within a round.
    let need = match (to_fling(reporter, leg).filter(|&left| left <= ROUND), needed - FLING_FOR_FIFTY) {
        (None, _) => format!("Need {needed} from {left}{prize}"),
        (Some(1), ..=0) => format!("Need only the +{FLING_FOR_FIFTY}"),
        (Some(1), fewer) => format!("Need {fewer} from 1, with the +{FLING_FOR_FIFTY}"),
        (Some(_), ..=0) => format!("Need {needed} from {left}, or the +{FLING_FOR_FIFTY}"),
        (Some(_), fewer) => format!("Need {needed} from {left}, or {fewer} with +{FLING_FOR_FIFTY}"),
    };
    (need, at_this_delivery(reporter, leg).unwrap_or_default())
}

/// How the other side stood after as many deliveries, if its leg lasted that long.
fn at_this_delivery(reporter: &Reporter, leg: &Leg) -> Option<String> {
    let state = reporter.state;
    let other = leg.team.other();
    let faced = leg.deliveries.len();
    let carried = state.totals_in_contest()[other] - state.totals(state.innings())[other];
    let totals = running_totals(carried, &state.scoring(state.innings(), other));
    let total = totals.get(faced).filter(|_| faced > 0)?;
    Some(format!(
        "{} had {} here",
        familiar(&reporter.teams[other], [reporter.teams[other.other()].as_str()]),
        figure(*total)
    ))
}

/// What the umpire tells the table when `leg` is over and the match is not.
pub fn announcement(reporter: &Reporter, leg: &Leg) -> String {
    let state = reporter.state;
    if state.stumps {
        return format!("Stumps. {}.", commentary::standing(reporter));
    }
    let made = format!("{} made {}", reporter.teams[leg.team], figure(state.totals(state.innings())[leg.team]));
    let innings = innings_verdict(reporter, leg).map(|verdict| format!(" and {verdict}")).unwrap_or_default();
    format!("{made}{innings}. {}.", outlook(reporter, leg))
}

/// "won the innings by 10", if `leg` has ended one and they are counted.
pub fn innings_verdict(reporter: &Reporter, leg: &Leg) -> Option<String> {
    let state = reporter.state;
    let totals = state.totals(state.innings());
    (state.legs.len().is_multiple_of(2) && !state.conditions.decided_by_runs()).then(|| match totals.leader() {
        Some(team) if team == leg.team => format!("won the innings by {}", totals.margin()),
        Some(_) => format!("lost the innings by {}", totals.margin()),
        None => "tied the innings".to_owned(),
    })
}

/// What is needed now that `leg` is over, or else how the match stands.
pub fn outlook(reporter: &Reporter, leg: &Leg) -> String {
    let state = reporter.state;
    if state.legs.len().is_multiple_of(2) {
        return commentary::standing(reporter);
    }
    let next = leg.team.other();
    let prize = match state.conditions.decided_by_runs() {
        _ if is_for_the_lead(reporter) => "lead",
        true => "win",
        false => "win the innings",
    };
    match needed(reporter, next) {
        ..=0 => commentary::lead(reporter, state.totals_in_contest()),
        needed => format!("{} must score {needed} to {prize}", reporter.teams[next]),
    }
}
