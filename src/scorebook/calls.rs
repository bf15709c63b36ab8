//! Calls the game aloud: what one change to a match means to someone who is watching the dice.

use super::{Scorebook, UndoStep};
use crate::document::Millis;
use crate::engine::{Amendable, Role};
use crate::report::call::for_the_ear;

/// The seconds left at which the clock is called.
const CLOCK_CALLS: [(Millis, &str); 3] = [(0, "Time."), (10, "Ten seconds."), (30, "Thirty seconds.")];

/// What to say when a match has gone from `before` to `after`.
pub fn of_change(before: &Scorebook, after: &Scorebook, now: Millis) -> String {
    if before.replay() == after.replay() {
        let is_on = after.clock(now).is_some_and(|face| face.on);
        return if is_on { "Clock running." } else { "Clock stopped." }.to_owned();
    }
    let was_undone = after.parts().undone.len() > before.parts().undone.len();
    let (what, latest) = match (before.next_undo(), after.next_undo()) {
        (Some(UndoStep::Correction(_)), _) if was_undone => ("Correction undone".to_owned(), None),
        (Some(step), _) if was_undone => (format!("Undone: {}", before.describe(step)), None),
        (_, Some(UndoStep::Entry(entry))) => (String::new(), Some(entry)),
        _ => ("Corrected".to_owned(), None),
    };
    let earlier = before.report().call(None);
    let call = after.report().call(latest);
    let is_news = call.announcement != earlier.announcement;
    let mut parts = vec![what, call.scored];
    if is_news {
        parts.push(call.announcement);
    }
    parts.push(after.cue(latest));
    parts.extend(call.warnings.into_iter().filter(|warning| !earlier.warnings.contains(warning)));
    let is_a_ruling = latest.is_none_or(|entry| matches!(before.state().role(entry), Role::Award | Role::Dispute));
    if call.score_is_due || (is_a_ruling && call.score != earlier.score) {
        parts.push(call.score);
    }
    if after.clock(now).is_some_and(|face| face.overdue) {
        parts.push("Is time up?".to_owned());
    } else if call.turn.spoken() != earlier.turn.spoken() {
        parts.push(call.turn.spoken());
    }
    for_the_ear(&parts)
}

/// What to say to someone who has just begun to listen.
pub fn of_position(scorebook: &Scorebook) -> String {
    let call = scorebook.report().call(None);
    for_the_ear(&[call.announcement, call.score, call.turn.spoken()])
}

/// What to say, if anything, when a clock has run down from `was_left` to `left`.
pub fn of_clock(was_left: Millis, left: Millis) -> Option<&'static str> {
    let is_passed = |seconds: Millis| (left..was_left).contains(&(seconds * 1000));
    CLOCK_CALLS.into_iter().find(|&(seconds, _)| is_passed(seconds)).map(|(_, call)| call)
}
