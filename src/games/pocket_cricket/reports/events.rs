//! The balls that are worth a cheer or a groan.

use super::{Reporter, commentary, faces, players, stakes};
use crate::games::pocket_cricket::rules::{Entry, OVER};
use crate::report::Icon;
use crate::report::news::{Mood, News};
use crate::report::words::dotted;

const SIX: i32 = 6;

pub fn event(reporter: &Reporter, latest: &Entry) -> Option<News> {
    let state = reporter.state;
    let innings = state.innings.last().filter(|_| matches!(latest, Entry::Face(_) | Entry::Runs(_)))?;
    // What a review came to is told as a review.
    let ball = innings.balls.last().filter(|ball| ball.has_ended() && ball.review.is_none())?;
    let is_in_play = state.innings_in_play().is_some();
    let cue = || if is_in_play { commentary::cue(reporter, Some(latest)) } else { String::new() };

    let is_a_chase = state.innings.len() == state.conditions.innings && !state.conditions.solo();
    let lead = state.totals().lead_of(innings.team);
    let was_behind = is_a_chase && lead - ball.score() <= 0;
    let was_the_last = state.conditions.overs.is_some_and(|overs| innings.counted == overs * OVER);
    if was_behind && was_the_last && lead != 0 && lead - ball.runs() + SIX > 0 {
        return Some(News::last_ball(lead > 0, &commentary::outcome(ball)));
    }
    if was_behind && lead > 0 {
        let detail = dotted(&commentary::outcome(ball), &stakes::chase(reporter, innings).1);
        return Some(News::event(Mood::TargetPassed, Icon::Star, "Target passed!", dotted(&detail, &cue())));
    }
    if let Some(how) = ball.wicket() {
        return Some(News::event(Mood::Wicket, faces::icon(how), &format!("Out! {how}"), cue()));
    }
    let card = (ball.runs() == SIX).then(|| players::scorecard(reporter, state.innings.len() - 1))?;
    let headline =
        format!("Six for {}!", players::batter(reporter, innings.team, card.batter(card.last_faced?).place()));
    Some(News::event(Mood::Six, Icon::Six, &headline, dotted(&commentary::outcome(ball), &cue())))
}
