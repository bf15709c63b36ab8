//! Who did what.

use super::{Reporter, commentary, players};
use crate::engine::{Performance, Team};
use crate::games::pocket_cricket::rules::{Batting, Order, Scorecard, WICKETS};
use crate::report::honours::{Deeds, Doer};
use crate::report::table::Table;
use crate::report::words::figure;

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

pub fn score(reporter: &Reporter, team: Team) -> (String, String) {
    let counted = reporter.state.innings_that_count();
    match counted.iter().filter(|innings| innings.team == team).collect::<Vec<_>>()[..] {
        [only] if only.wickets == WICKETS => (figure(only.runs), "all out".to_owned()),
        [] | [_] => (commentary::scores(counted, team), String::new()),
        _ => (figure(reporter.state.totals()[team]), commentary::scores(counted, team)),
    }
}

pub fn deeds(reporter: &Reporter, team: Team) -> Vec<Deeds> {
    let batted = cards(reporter, team);
    let of = |((name, figures), place): ((String, Performance), usize)| Deeds {
        name: players::batter(reporter, team, place),
        doer: if name.is_empty() { Doer::Numbered(place) } else { Doer::Person },
        figures,
        fours: turns(&batted, place).map(|turn| turn.fours).sum(),
        sixes: turns(&batted, place).map(|turn| turn.sixes).sum(),
        bowled: "bowled",
    };
    performances(reporter, team).into_iter().zip(1..).map(of).collect()
}

/// For the sheet: each person's turns added up. An eleven needs only its scorecard.
pub fn totals_of_turns(reporter: &Reporter, team: Team) -> Option<Table> {
    (players::orders(reporter)[team] != Order::Eleven).then(|| {
        let mut table = Table::new("", &[&reporter.teams[team], "Runs", "Balls", "Out", "Bowled", "Wickets"]);
        for Deeds { name, figures, .. } in deeds(reporter, team) {
            table.row(&name, &[figures.scored, figures.faced, figures.out, figures.bowled, figures.dismissals]);
        }
        table
    })
}
