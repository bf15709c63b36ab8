//! What is said aloud.

use super::{Reporter, commentary, pad, stakes};
use crate::games::pocket_cricket::rules::Entry;
use crate::report::call::Call;

pub fn call(reporter: &Reporter, latest: Option<&Entry>) -> Call {
    let state = reporter.state;
    let mut call = Call {
        scored: latest.map(|latest| commentary::consequence(reporter, latest)).unwrap_or_default(),
        turn: pad::pad(reporter).prompt,
        ..Call::default()
    };
    match (state.innings.last(), state.innings_in_play()) {
        _ if state.settled_outcome().is_some() => call.announcement = commentary::standing(reporter),
        _ if state.open_review().is_some() => {}
        (_, Some(innings)) => {
            call.score = format!("{}, {} for {}", reporter.teams[innings.team], innings.runs, innings.wickets);
            if state.innings.len() == state.conditions.innings && !state.conditions.solo() {
                call.score = format!("{}. {}", call.score, stakes::chase(reporter, innings).0);
            }
            let takes_a_wicket = innings.balls.last().is_some_and(|ball| ball.wicket().is_some());
            call.at_a_pause = takes_a_wicket || commentary::has_ended_an_over(innings);
        }
        (Some(innings), None) => call.announcement = stakes::announcement(reporter, innings),
        (None, None) => {}
    }
    call
}
