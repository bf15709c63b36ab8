//! Who did what.

use super::{Reporter, players};
use crate::engine::{Performance, Team};
use crate::games::pocket_cricket::rules::{Batting, Scorecard};
use crate::report::story::{self, Moment};
use crate::report::words::{count, isolated, of_team};

/// The card of each innings in which `team` batted.
fn cards(reporter: &Reporter, team: Team) -> Vec<Scorecard> {
    let batted = reporter.state.innings.iter().enumerate().filter(|(_, innings)| innings.team == team);
    batted.map(|(index, _)| players::scorecard(reporter, index)).collect()
}

/// Each time that the player at `place` came in.
fn turns(cards: &[Scorecard], place: usize) -> impl Iterator<Item = &Batting> {
    cards.iter().flat_map(Scorecard::batters).filter(move |batter| batter.place() == place)
}

/// Each who takes turns or else all eleven, in batting order.
pub fn performances(reporter: &Reporter, team: Team) -> Vec<(String, Performance)> {
    let (batted, bowled) = (cards(reporter, team), cards(reporter, team.other()));
    let of = |place: usize| {
        let batting = turns(&batted, place).map(|turn| Performance {
            legs: 1,
            faced: turn.balls,
            rolled: turn.runs,
            scored: turn.runs,
            best_leg: turn.runs,
            out: turn.out.is_some().into(),
            ..Performance::default()
        });
        let bowling = bowled.iter().map(|card| card.bowler(place)).map(|bowler| Performance {
            bowled: bowler.balls,
            conceded: bowler.runs,
            dismissals: bowler.wickets,
            ..Performance::default()
        });
        let name = reporter.line_ups[team]
            .get(place - 1)
            .filter(|player| !player.is_stand_in())
            .map(|player| player.name.clone());
        (name.unwrap_or_default(), batting.chain(bowling).sum())
    };
    (1..=players::orders(reporter)[team].places()).map(of).collect()
}

pub fn top_scorer(reporter: &Reporter) -> Option<String> {
    let mut scorers = Vec::new();
    for &team in Team::ALL {
        for ((name, figures), place) in performances(reporter, team).into_iter().zip(1..) {
            let batter = players::batter(reporter, team, place);
            let needs_its_side = name.is_empty() && !reporter.state.conditions.solo();
            scorers.push((if needs_its_side { of_team(&reporter.teams[team], &batter) } else { batter }, figures));
        }
    }
    story::top_scorer(scorers, "ball")
}

pub fn moments(reporter: &Reporter, team: Team) -> Vec<Moment> {
    let batted = cards(reporter, team);
    let moment = |((name, figures), place): ((String, Performance), usize)| {
        let sum = |part: fn(&Batting) -> i32| turns(&batted, place).map(part).sum();
        let boundaries = [sum(|turn| turn.fours), sum(|turn| turn.sixes)];
        let batting = match figures {
            Performance { legs: 0, .. } => None,
            Performance { faced: 0, .. } => Some("Was not out, at the other end.".to_owned()),
            Performance { scored: 0, .. } => Some(format!("Faced {}.", count(figures.faced, "ball"))),
            _ => Some(format!("Scored {}.", story::innings_in_words(figures, "ball", boundaries))),
        };
        let bowling = match figures {
            Performance { bowled: 0, .. } => None,
            Performance { dismissals: 0, .. } => Some(format!("Bowled {}.", count(figures.bowled, "ball"))),
            _ => Some(format!("Took {} for {}.", count(figures.dismissals, "wicket"), count(figures.conceded, "run"))),
        };
        Moment::new(isolated(&name), batting, bowling)
    };
    performances(reporter, team).into_iter().zip(1..).filter(|((name, _), _)| !name.is_empty()).map(moment).collect()
}
