//! The deliveries that are worth a cheer or a groan.

use super::{Reporter, commentary, cues, faces, stakes};
use crate::games::its_not_cricket::rules::{Ending, Entry, LegEnd};
use crate::report::Icon;
use crate::report::news::{Mood, News};
use crate::report::words::dotted;

const SIX: i32 = 6;

pub fn event(reporter: &Reporter, latest: &Entry) -> Option<News> {
    let state = reporter.state;
    let leg = state.legs.last().filter(|leg| leg.chain.is_none() && matches!(latest.played(), Entry::Symbol(_)))?;
    let last = leg.deliveries.last()?;
    let scored = commentary::outcome(last);
    let to_move = if leg.is_over() { String::new() } else { cues::moves(reporter, leg, last) };

    let is_a_chase = state.legs.len().is_multiple_of(2);
    let lead = state.totals_in_contest().lead_of(leg.team);
    let was_behind = is_a_chase && lead - last.score() - leg.bonus() <= 0;
    let a_six_would_do = lead - last.score() + SIX * last.multiplier > 0;
    let was_the_last = matches!(leg.end(), Some(LegEnd::AllRowled | LegEnd::TimeUp));
    if was_behind && was_the_last && lead != 0 && (lead > 0 || a_six_would_do) {
        return Some(News::last_ball(lead > 0, &scored));
    }
    if was_behind && lead > 0 {
        let what_now = if to_move.is_empty() && !leg.is_over() { stakes::chase(reporter, leg).1 } else { to_move };
        return Some(News::event(Mood::TargetPassed, Icon::Star, "Target passed!", dotted(&scored, &what_now)));
    }
    if let (Ending::Out { how, .. }, Some(willow)) = (last.ending, last.dismissed()) {
        let headline = format!("{}! {} is out", how.label(), cues::who(reporter, leg, willow));
        return Some(News::event(Mood::Wicket, faces::symbol(how).0, &headline, to_move));
    }
    last.is_boundary(SIX).then(|| {
        let headline = format!("Six for {}!", cues::who(reporter, leg, last.striker));
        let sum = format!("{SIX} × {} = {}", last.multiplier, last.brv_runs());
        News::event(Mood::Six, Icon::Six, &headline, dotted(&sum, &to_move))
    })
}
