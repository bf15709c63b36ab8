//! What is being played for: the chase as it stands, and the sentence to read out at a break.

use super::{Reporter, commentary};
use crate::games::pocket_cricket::rules::{Innings, OVER, WICKETS};
use crate::report::words::{count, familiar};

/// In the last innings of a match of two sides: what the batters need, and an aside.
pub fn chase(reporter: &Reporter, innings: &Innings) -> (String, String) {
    let state = reporter.state;
    let needed = 1 - state.totals().lead_of(innings.team);
    if needed <= 0 {
        let why = if state.conditions.stop_at_target { "" } else { "Play on to the innings’ end" };
        return (commentary::standing(reporter), why.to_owned());
    }
    let need = match state.conditions.overs {
        Some(overs) => format!("Need {needed} from {}", overs * OVER - innings.counted),
        None => format!("Need {needed}, with {}", count(WICKETS - innings.wickets, "wicket")),
    };
    (need, at_this_ball(reporter, innings).unwrap_or_default())
}

/// With an innings each: how the other side stood after as many balls, if it lasted that long.
fn at_this_ball(reporter: &Reporter, innings: &Innings) -> Option<String> {
    let [first, _] = reporter.state.innings.as_slice() else { return None };
    let counted = first.ended_balls().iter().enumerate().filter(|(_, ball)| !ball.free_hit);
    let (place, _) = counted.into_iter().nth(usize::try_from(innings.counted - 1).ok()?)?;
    let by_then = first.scoring().into_iter().filter(|event| event.after <= place + 1);
    let (runs, out) = by_then.fold((0, 0), |(runs, out), event| (runs + event.runs, out + i32::from(event.out)));
    Some(format!(
        "{} had {runs}/{out} here",
        familiar(&reporter.teams[first.team], [reporter.teams[first.team.other()].as_str()])
    ))
}

/// What the scorer tells the table when `innings` is over and the match is not.
pub fn announcement(reporter: &Reporter, innings: &Innings) -> String {
    let team = &reporter.teams[innings.team];
    let runs = innings.runs;
    let made = match innings.wickets {
        WICKETS => format!("{team} all out for {runs}"),
        wickets => format!("{team} made {runs} for {wickets}"),
    };
    format!("{made}. {}.", commentary::standing(reporter))
}
