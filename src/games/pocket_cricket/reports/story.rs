//! Who did what, and which die scored more.

use super::analysis::with_die;
use super::{Reporter, players};
use crate::engine::{Performance, Team};
use crate::games::pocket_cricket::rules::{Batting, Die, PLAYERS, Scorecard};
use crate::report::story::{self, Moment};
use crate::report::words::{capitalised, count, isolated, of_team};

/// The card of each innings in which `team` batted.
fn cards(reporter: &Reporter, team: Team) -> Vec<Scorecard> {
    let own = reporter.state.innings.iter().enumerate().filter(|(_, innings)| innings.team == team);
    own.map(|(index, _)| reporter.state.scorecard(index)).collect()
}

/// All eleven, in batting order.
pub fn performances(reporter: &Reporter, team: Team) -> Vec<(String, Performance)> {
    let (batted, bowled) = (cards(reporter, team), cards(reporter, team.other()));
    let of = |number: usize| {
        let batting = batted.iter().filter_map(|card| card.batting.get(number - 1)).map(|own| Performance {
            legs: 1,
            faced: own.balls,
            rolled: own.runs,
            scored: own.runs,
            best_leg: own.runs,
            out: own.out.is_some().into(),
            ..Performance::default()
        });
        let bowling = bowled.iter().map(|card| card.bowler(number)).map(|own| Performance {
            bowled: own.balls,
            conceded: own.runs,
            dismissals: own.wickets,
            ..Performance::default()
        });
        let name = reporter.line_ups[team].get(number - 1).map(|player| player.name.clone());
        (name.unwrap_or_default(), batting.chain(bowling).sum())
    };
    (1..=PLAYERS).map(of).collect()
}

pub fn top_scorer(reporter: &Reporter) -> Option<String> {
    let mut scorers = Vec::new();
    for &team in Team::ALL {
        for ((name, own), number) in performances(reporter, team).into_iter().zip(1..) {
            let batter = players::batter(reporter, team, number);
            let needs_its_side = name.is_empty() && !reporter.state.conditions.solo();
            scorers.push((if needs_its_side { of_team(&reporter.teams[team], &batter) } else { batter }, own));
        }
    }
    story::top_scorer(scorers, "ball")
}

/// Which of the two dice gave `team` more runs a ball, if it tried both.
pub fn what_scores_more(reporter: &Reporter, team: Team) -> Option<String> {
    let mut dice = [Die::Yellow, Die::Blue].map(|die| (die.colour(), with_die(&reporter.state.innings, team, die)));
    let [(_, [yellow_balls, yellow_runs, _]), (_, [blue_balls, blue_runs, _])] = dice;
    let blue_lead = i64::from(blue_runs) * i64::from(yellow_balls) - i64::from(yellow_runs) * i64::from(blue_balls);
    if blue_lead > 0 {
        dice.reverse();
    }
    let [(better, [balls, runs, _]), (worse, [other_balls, other_runs, _])] = dice;
    let figures = format!(
        "{} off {}, against {other_runs} off {other_balls} with {worse}",
        count(runs, "run"),
        count(balls, "ball")
    );
    (blue_lead != 0).then(|| format!("{} scored faster for {}: {figures}.", capitalised(better), reporter.teams[team]))
}

pub fn moments(reporter: &Reporter, team: Team) -> Vec<Moment> {
    let batted = cards(reporter, team);
    let moment = |((name, own), number): ((String, Performance), usize)| {
        let sum = |part: fn(Batting) -> i32| batted.iter().map(|card| part(card.batter(number))).sum();
        let boundaries = [sum(|own| own.fours), sum(|own| own.sixes)];
        let batting = match own {
            Performance { legs: 0, .. } => None,
            Performance { faced: 0, .. } => Some("Was not out, at the other end.".to_owned()),
            Performance { scored: 0, .. } => Some(format!("Faced {}.", count(own.faced, "ball"))),
            _ => Some(format!("Scored {}.", story::innings_in_words(own, "ball", boundaries))),
        };
        let bowling = match own {
            Performance { bowled: 0, .. } => None,
            Performance { dismissals: 0, .. } => Some(format!("Bowled {}.", count(own.bowled, "ball"))),
            _ => Some(format!("Took {} for {}.", count(own.dismissals, "wicket"), count(own.conceded, "run"))),
        };
        Moment::new(isolated(&name), batting, bowling)
    };
    performances(reporter, team).into_iter().zip(1..).take(reporter.line_ups[team].len()).map(moment).collect()
}
