//! What decided a match, in a sentence. A cause is named only if the rules, playing the match again without it, give
//! another result.

use super::Replay;
use super::amend::{Origin, trace};
use crate::engine::{Amendable, MatchResult, Outcome, PerTeam, Role, Rules, Setting, Team};
use crate::games::{Entry, MatchState, Without};
use crate::report::words::{count, isolated};

/// How a match comes out when it is played again.
#[derive(Clone, Copy, PartialEq)]
enum Otherwise {
    Won(Team),
    Tied,
    /// Level, with this still to decide it.
    Level(&'static str),
}

/// `None` until the match is over, and where there is nothing sure to add to its result.
pub fn verdict(replay: &Replay) -> Option<String> {
    let MatchResult { outcome, runs, .. } = replay.state().result();
    let report = replay.report();
    let names = PerTeam::from_fn(|team| isolated(&replay.setup().names.teams[team]));
    match (outcome?, report.innings_at_stumps(), report.decider()) {
        (_, Some(innings), decider) => {
            let counted = if innings == 1 { "the first".to_owned() } else { format!("the first {innings}") };
            let then = decider.map(|decider| format!(", and then {decider} decided it")).unwrap_or_default();
            Some(format!("Play stopped at stumps, so only {counted} innings counted{then}."))
        }
        (Outcome::Won(winner), None, Some(decider)) => Some(match runs.leader() {
            Some(team) => {
                let joint = if team == winner { "and" } else { "but" };
                format!("{} scored {}, {joint} {decider} decided it.", names[team], compared(runs.margin()))
            }
            None => format!("The runs were level, and {decider} decided it."),
        }),
        (Outcome::Won(winner), None, None) => by_play(replay, winner, &names),
        _ => None,
    }
}

fn by_play(replay: &Replay, winner: Team, names: &PerTeam<String>) -> Option<String> {
    let name = &names[winner];
    let origins = trace(replay);
    let mut needless_rule = None;
    for cause in replay.setup().game().causes {
        let phrase = cause.phrase;
        let otherwise = match played_without(replay, &origins, &cause.without) {
            Some(Otherwise::Won(team)) if team != winner => format!("{} would have won", names[team]),
            Some(Otherwise::Tied) => "the match would have been a tie".to_owned(),
            Some(Otherwise::Level(decider)) => format!("the match would have gone to {decider}"),
            Some(Otherwise::Won(_)) if matches!(cause.without, Without::HouseRule(_)) => {
                needless_rule = Some(phrase);
                continue;
            }
            _ => continue,
        };
        let pronoun = if phrase.ends_with('s') { "them" } else { "it" };
        return Some(format!("{name} won on {phrase}. Without {pronoun}, {otherwise}."));
    }
    match replay.state().result().runs.lead_of(winner) {
        lead @ ..=0 => Some(format!("{name} scored {} in all, and still won more innings.", compared(lead))),
        _ => needless_rule.map(|phrase| format!("{name} would have won without {phrase} too.")),
    }
}

/// `None` if the match had no such thing, or if without it the dice that were rolled no longer make a whole match.
fn played_without(replay: &Replay, origins: &[Origin], without: &Without) -> Option<Otherwise> {
    let mut setup = replay.setup().clone();
    if let Without::HouseRule(rule) = *without {
        setup.house_rules.0.push((rule, Setting::Switch(false)));
    }
    let mut state = setup.start();
    let mut log = Vec::new();
    for (entry, origin) in replay.log().iter().zip(origins) {
        match in_place_of(entry, origin.role, without) {
            Some(lines) => log.extend(lines.iter().filter_map(|line| Some((state.parse(line).ok()?, origin)))),
            None => log.push((entry.clone(), origin)),
        }
    }
    if state == replay.setup().start() && log.iter().map(|(entry, _)| entry).eq(replay.log()) {
        return None;
    }
    // Play stops where the log no longer fits, which leaves a result only if the match was over by then.
    for (entry, origin) in log {
        if !is_in_its_leg(&state, origin) || state.enter(&entry).is_err() {
            break;
        }
    }
    match state.result().outcome {
        Some(Outcome::Won(team)) => Some(Otherwise::Won(team)),
        Some(Outcome::Tied) => Some(Otherwise::Tied),
        _ => setup.report(&state).decider().map(Otherwise::Level),
    }
}

/// The lines to enter instead, if `entry` is one of those to go.
fn in_place_of(entry: &Entry, role: Role, without: &Without) -> Option<&'static [&'static str]> {
    match (without, role) {
        (Without::Disputes, Role::Dispute) => Some(&[]),
        (&Without::Entry(word, lines), Role::Symbol | Role::Award) => {
            (entry.to_string().split(' ').next() == Some(word)).then_some(lines)
        }
        _ => None,
    }
}

/// If a leg ended sooner or later than it did, one side's rolls would be scored for the other.
fn is_in_its_leg(state: &MatchState, origin: &Origin) -> bool {
    origin.role != Role::Symbol || state.place().next.leg == origin.place.next.leg
}

fn compared(lead: i32) -> String {
    match lead {
        0 => "as many runs".to_owned(),
        _ => count(lead.abs(), if lead > 0 { "more run" } else { "fewer run" }),
    }
}
