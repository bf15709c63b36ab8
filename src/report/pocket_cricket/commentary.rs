//! Entries, balls and results, in words.

use super::Telling;
use crate::report::umpire;
use crate::report::words::count;
use crate::rules::pocket_cricket::{Ball, Entry, Face, Innings, OVER, WICKETS};
use crate::rules::{Outcome, Rules};

/// "3.2": three overs and two balls.
pub fn overs(balls: i32) -> String {
    format!("{}.{}", balls / OVER, balls % OVER)
}

/// "42/3".
pub fn score(innings: &Innings) -> String {
    format!("{}/{}", innings.runs, innings.wickets)
}

pub fn describe(telling: &Telling, text: &str) -> String {
    match Entry::parse(text) {
        Ok(Entry::Face(face)) => face.label().to_owned(),
        Ok(Entry::Runs(runs)) => count(runs, "run"),
        Ok(Entry::Review(None)) => "Review".to_owned(),
        Ok(Entry::Review(Some(face))) => format!("Review for {face}"),
        Ok(Entry::EndInnings) => "Innings ended early".to_owned(),
        Ok(Entry::Reviews(team, left)) => format!("Reviews corrected: {} have {left}", telling.teams[team]),
        Ok(Entry::Ruling(ruling)) => umpire::describe(ruling, &telling.teams),
        Err(_) => text.to_owned(),
    }
}

pub fn outcome(ball: &Ball) -> String {
    let result = match (ball.wicket(), ball.runs()) {
        (Some(how), _) => format!("Out: {how}"),
        (None, 0) => "No run".to_owned(),
        (None, runs) => count(runs, "run"),
    };
    if ball.free_hit { result + ", and 1 for the no ball" } else { result }
}

pub fn consequence(telling: &Telling, text: &str) -> String {
    let described = describe(telling, text);
    let (Ok(entry @ (Entry::Face(_) | Entry::Runs(_))), Some(ball)) = (Entry::parse(text), telling.game.last_ball())
    else {
        return described;
    };
    match (entry, ball.review) {
        (_, Some(review)) if review.succeeded() => {
            format!("Review succeeds. {}", ball.wicket().map_or_else(|| "Not out".to_owned(), |_| outcome(ball)))
        }
        (_, Some(_)) => "Review fails: the ball stands".to_owned(),
        (Entry::Face(Face::NoBall), _) => "No ball: 1 extra and a free hit".to_owned(),
        _ if !ball.has_ended() => described,
        (Entry::Face(face), _) if ball.wicket().is_none() => {
            let spared = ball.free_hit && (face.upholds_appeal() || face == Face::ClassicCatch);
            format!("{face}. {}", if spared { "Not out on a free hit".to_owned() } else { outcome(ball) })
        }
        _ => outcome(ball),
    }
}

pub fn standing(telling: &Telling) -> String {
    let (game, teams) = (telling.game, &telling.teams);
    if let Some(closure) = game.closure {
        return umpire::closed(closure, teams);
    }
    let Some(latest) = game.innings.last() else { return format!("{} to bat first", teams[game.first]) };
    let totals = game.totals();
    let margin = count(totals.margin(), "run");
    match game.outcome() {
        Some(Outcome::Won(team)) if game.innings.len() == 3 => {
            format!("{} win by an innings and {margin}", teams[team])
        }
        Some(Outcome::Won(team)) if game.target_passed() && team == latest.team && latest.wickets < WICKETS => {
            format!("{} win by {}", teams[team], count(WICKETS - latest.wickets, "wicket"))
        }
        Some(Outcome::Won(team)) => format!("{} win by {margin}", teams[team]),
        Some(Outcome::Tied) => format!("A tie, at {} each", count(totals.home, "run")),
        Some(_) => format!("{} scored {}", teams[latest.team], count(latest.runs, "run")),
        None if game.innings_over() == 0 => {
            format!("{} {} after {} overs", teams[latest.team], score(latest), overs(latest.counted))
        }
        None => {
            let batting = game.batting();
            match totals.lead_of(batting) {
                lead if lead <= 0 && game.innings_over() + 1 == game.conditions.innings => {
                    format!("{} need {} to win", teams[batting], 1 - lead)
                }
                0 => "Scores level".to_owned(),
                lead => format!("{} {} by {}", teams[batting], if lead > 0 { "lead" } else { "trail" }, lead.abs()),
            }
        }
    }
}
