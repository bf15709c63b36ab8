//! Entries, balls and results, in words.

use super::{Reporter, players};
use crate::engine::{Outcome, Rules, Team};
use crate::games::pocket_cricket::rules::{Ball, Batting, Entry, Face, Innings, OVER, Stage, WICKETS};
use crate::games::umpire;
use crate::report::words::count;

const FIFTY: i32 = 50;

/// "3.2": three overs and two balls.
pub fn overs(balls: i32) -> String {
    format!("{}.{}", balls / OVER, balls % OVER)
}

/// "over 1, ball 6", by its place among `balls`. A no-ball is not one of the six, so it has no number.
pub fn ball_name(balls: &[Ball], place: usize) -> String {
    let before = balls.iter().take(place).filter(|ball| !ball.free_hit).count() as i32;
    let is_a_no_ball = balls.get(place).is_some_and(|ball| ball.free_hit);
    let ball = if is_a_no_ball { "no ball".to_owned() } else { format!("ball {}", before % OVER + 1) };
    format!("over {}, {ball}", before / OVER + 1)
}

/// "42/3", or "66 all out".
pub fn score(innings: &Innings) -> String {
    if innings.wickets == WICKETS { format!("{} all out", innings.runs) } else { brief_score(innings) }
}

/// "42/3", or just "66" when all are out.
pub fn brief_score(innings: &Innings) -> String {
    if innings.wickets == WICKETS { innings.runs.to_string() } else { format!("{}/{}", innings.runs, innings.wickets) }
}

/// All of one side's innings: "66 all out", or "70 & 90".
pub fn scores(innings: &[Innings], team: Team) -> String {
    match innings.iter().filter(|innings| innings.team == team).collect::<Vec<_>>()[..] {
        [] => "–".to_owned(),
        [only] => score(only),
        ref several => several.iter().map(|innings| brief_score(innings)).collect::<Vec<_>>().join(" & "),
    }
}

pub fn describe(reporter: &Reporter, entry: &Entry) -> String {
    match *entry {
        Entry::Face(face) => face.label().to_owned(),
        Entry::Runs(runs) => count(runs.get(), "run"),
        Entry::Review(None) => "Review".to_owned(),
        Entry::Review(Some(face)) => format!("Review for {face}"),
        // Whose bowler it was depends on when it was entered.
        Entry::Bowler(_) => "Change of bowler".to_owned(),
        Entry::EndInnings => "Innings ended early".to_owned(),
        Entry::InningsWin => "Ended as an innings win".to_owned(),
        Entry::Reviews(team, left) => format!("Reviews corrected: {left} for {}", reporter.teams[team]),
        Entry::Ruling(ref ruling) => umpire::describe(ruling, &reporter.teams),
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

pub fn consequence(reporter: &Reporter, entry: &Entry) -> String {
    if let Entry::Bowler(_) = entry {
        let bowler = players::bowler(reporter, reporter.state.batting().other(), players::bowling(reporter));
        return format!("{bowler} to bowl");
    }
    let described = describe(reporter, entry);
    let (Entry::Face(_) | Entry::Runs(_), Some(ball)) = (entry, reporter.state.last_ball()) else {
        return described;
    };
    match (entry, ball.review) {
        (_, Some(review)) if review.succeeded() => {
            format!("Review succeeds. {}", ball.wicket().map_or_else(|| "Not out".to_owned(), |_| outcome(ball)))
        }
        (_, Some(_)) => "Review fails: nothing changes".to_owned(),
        (Entry::Face(Face::NoBall), _) => "No ball: 1 extra".to_owned(),
        (Entry::Face(face), _) if face.upholds_appeal() && ball.stage == Stage::Runs => "Not out".to_owned(),
        _ if !ball.has_ended() => described,
        (Entry::Face(Face::Four), _) => outcome(ball),
        (&Entry::Face(face), _) if ball.wicket().is_none() => {
            let spared = ball.free_hit && (face.upholds_appeal() || face == Face::ClassicCatch);
            format!("{face}. {}", if spared { "Not out on a free hit".to_owned() } else { outcome(ball) })
        }
        _ => outcome(ball),
    }
}

pub fn has_ended_an_over(innings: &Innings) -> bool {
    innings.counted % OVER == 0 && innings.balls.last().is_some_and(|ball| ball.has_ended() && !ball.free_hit)
}

/// No piece moves in this game, so there are only milestones and overs to call, and dice to hand over.
pub fn cue(reporter: &Reporter, latest: Option<&Entry>) -> String {
    let state = reporter.state;
    match state.innings_in_play() {
        _ if state.outcome().is_some() || state.open_review().is_some() => String::new(),
        Some(innings) => {
            let news = matches!(latest, Some(Entry::Face(_) | Entry::Runs(_))).then(|| batters_news(reporter, innings));
            let over = has_ended_an_over(innings).then(|| format!("End of over {}", innings.counted / OVER));
            news.flatten().into_iter().chain(over).collect::<Vec<_>>().join(". ")
        }
        None if state.conditions.solo() => String::new(),
        None if state.innings.is_empty() => "Batters take yellow, blue and black".to_owned(),
        None => "Change sides: swap dice".to_owned(),
    }
}

/// What the ball just ended meant for its batter: a fifty, a hundred or, if they have a name, their going.
fn batters_news(reporter: &Reporter, innings: &Innings) -> Option<String> {
    let ball = innings.balls.last().filter(|ball| ball.has_ended())?;
    let card = players::scorecard(reporter, reporter.state.innings.len() - 1);
    let batter @ Batting { runs, out, .. } = card.batter(card.last_faced?);
    if out.is_some() {
        return reporter.player(innings.team, batter.place() - 1).map(|name| format!("{name} is out for {runs}"));
    }
    let milestone = match runs / FIFTY {
        fifties if fifties == (runs - ball.runs()) / FIFTY => return None,
        1 => "Fifty".to_owned(),
        2 => "A hundred".to_owned(),
        fifties => (fifties * FIFTY).to_string(),
    };
    Some(format!("{milestone} for {}", players::batter(reporter, innings.team, batter.place())))
}

pub fn standing(reporter: &Reporter) -> String {
    let state = reporter.state;
    let teams = &reporter.teams;
    if let Some(early_end) = state.early_end {
        return umpire::ended_early(early_end, teams);
    }
    let Some(latest) = state.innings.last() else { return format!("{} to bat first", teams[state.first]) };
    let totals = state.totals();
    let margin = count(totals.margin(), "run");
    match state.outcome() {
        Some(_) if state.open_review().is_some() => "The result waits for the review".to_owned(),
        Some(Outcome::Won(team)) if state.stumps => format!("{} won by {margin} at stumps", teams[team]),
        Some(Outcome::Won(team)) if state.innings.len() == 3 => {
            format!("{} won by an innings and {margin}", teams[team])
        }
        Some(Outcome::Won(team)) if state.target_passed() && team == latest.team && latest.wickets < WICKETS => {
            format!("{} won by {}", teams[team], count(WICKETS - latest.wickets, "wicket"))
        }
        Some(Outcome::Won(team)) => format!("{} won by {margin}", teams[team]),
        Some(Outcome::Tied) => format!("A tie, at {} each", count(totals.home, "run")),
        Some(_) => format!("{} scored {}", teams[latest.team], count(latest.runs, "run")),
        None if state.innings_over() == 0 => {
            format!("{}: {} after {} overs", teams[latest.team], score(latest), overs(latest.counted))
        }
        None => {
            let batting = state.batting();
            match totals.lead_of(batting) {
                lead if lead <= 0 && state.innings_over() + 1 == state.conditions.innings => {
                    format!("{} must score {} to win", teams[batting], 1 - lead)
                }
                0 => "Scores level".to_owned(),
                lead => format!("{} {} by {}", teams[batting], if lead > 0 { "ahead" } else { "behind" }, lead.abs()),
            }
        }
    }
}
