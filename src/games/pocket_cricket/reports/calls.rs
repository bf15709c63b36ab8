//! What is said aloud.

use super::{Reporter, commentary, pad, stakes};
use crate::games::pocket_cricket::rules::{Entry, Face};
use crate::report::call::Call;

pub fn call(reporter: &Reporter, latest: Option<&Entry>) -> Call {
    let state = reporter.state;
    let mut call = Call {
        scored: latest.map(|latest| commentary::consequence(reporter, latest)).unwrap_or_default(),
        turn: pad::pad(reporter).prompt,
        ..Call::default()
    };
    // The pad has a flag for the free hit, which the ear does not.
    if latest == Some(&Entry::Face(Face::NoBall)) && state.ball_under_way().is_some_and(|ball| ball.free_hit) {
        call.scored.push_str(" and a free hit");
    }
    match (state.innings.last(), state.innings_in_play()) {
        _ if state.settled_outcome().is_some() => call.announcement = commentary::standing(reporter),
        _ if state.open_review().is_some() => {
            call.turn.question = format!("{} {}", call.turn.question, call.turn.aside)
        }
        (_, Some(innings)) => {
            call.score = format!("{}, {} for {}", reporter.teams[innings.team], innings.runs, innings.wickets);
            let is_a_chase = state.innings.len() == state.conditions.innings && !state.conditions.solo();
            if is_a_chase {
                call.score = format!("{}. {}", call.score, stakes::chase(reporter, innings).0);
            }
            let takes_a_wicket = innings.balls.last().is_some_and(|ball| ball.wicket().is_some());
            let lead = state.totals().lead_of(innings.team);
            let has_just_passed =
                innings.balls.last().is_some_and(|ball| ball.has_ended() && (1..=ball.score()).contains(&lead));
            call.score_is_due =
                takes_a_wicket || commentary::has_ended_an_over(innings) || is_a_chase && has_just_passed;
        }
        (Some(innings), None) => call.announcement = stakes::announcement(reporter, innings),
        (None, None) => {}
    }
    call
}
