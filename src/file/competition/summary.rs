//! The `summary` of an exported competition, for other programs.

use serde::Serialize;

use crate::competition::reports::wording::group_letter;
use crate::competition::{Fixture, Line, Pairing, Row, Standings, club};
use crate::engine::PerTeam;

#[derive(Serialize)]
pub struct Summary<'a> {
    table: Vec<TableRow<'a>>,
    rounds: Vec<Vec<PerTeam<&'a str>>>,
    knock_out: Vec<Vec<Tie<'a>>>,
    champions: Vec<&'a str>,
    /// Left out where there is no such match, and null until its teams are known.
    #[serde(skip_serializing_if = "Option::is_none")]
    third_place: Option<Option<Tie<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    turns: Option<Vec<Vec<Option<PerTeam<&'a str>>>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    next_round: Option<Vec<PerTeam<&'a str>>>,
}

#[derive(Serialize)]
struct TableRow<'a> {
    team: &'a str,
    place: Option<usize>,
    played: i32,
    won: i32,
    lost: i32,
    tied: i32,
    no_result: i32,
    points: i32,
    r#for: i32,
    against: i32,
    #[serde(skip_serializing_if = "Option::is_none")]
    group: Option<char>,
}

#[derive(Serialize)]
struct Tie<'a> {
    home: Option<&'a str>,
    away: Option<&'a str>,
    winner: Option<&'a str>,
    bye: bool,
}

impl<'a> Summary<'a> {
    pub fn of(standings: &'a Standings) -> Self {
        let competition = &standings.competition;
        let mut table = Vec::new();
        for (group, each) in standings.tables.iter().enumerate() {
            let group = (standings.tables.len() > 1).then(|| group_letter(group));
            for &Row { team, place, played, won, lost, tied, no_result, points, runs_for, against, .. } in &each.rows {
                let team = competition.team(team);
                table.push(TableRow {
                    team,
                    place,
                    played,
                    won,
                    lost,
                    tied,
                    no_result,
                    points,
                    r#for: runs_for,
                    against,
                    group,
                });
            }
        }
        let names = |fixture: &Fixture| PerTeam::from_fn(|side| competition.team(fixture.team(side)));
        let name = |line: Line| line.team().map(|team| competition.team(team));
        let tie = |pairing: &Pairing| Tie {
            home: name(pairing.lines.home),
            away: name(pairing.lines.away),
            winner: name(pairing.winner),
            bye: pairing.is_bye(),
        };
        let draw = if standings.league_complete { standings.draw.as_slice() } else { &[] };
        let for_third = standings.third_place.filter(|pairing| pairing.fixture().is_some());
        Self {
            table,
            rounds: standings.league_as_drawn().iter().map(|round| round.iter().map(names).collect()).collect(),
            knock_out: draw.iter().map(|round| round.iter().map(tie).collect()).collect(),
            champions: standings.champions.iter().map(|&team| competition.team(team)).collect(),
            third_place: competition.plan.third_place.then(|| for_third.as_ref().map(tie)),
            turns: competition.plan.boards.map(|boards| {
                // A turn that was played on a board since taken away is wider than the rest.
                let on_boards = |turn: &Vec<Option<Fixture>>| {
                    let used = turn.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
                    (0..boards.max(used)).map(|board| turn.get(board)?.as_ref().map(names)).collect()
                };
                match competition.plan.is_club() {
                    true => standings.order_of_play.iter().map(|turn| on_boards(&turn.fixtures)).collect(),
                    false => standings.league_turns().iter().map(on_boards).collect(),
                }
            }),
            next_round: competition.plan.is_club().then(|| {
                let round = club::next_round(standings, standings.rounds.last().and_then(|last| last.day));
                round.fixtures.iter().filter(|_| !competition.finished_early).map(names).collect()
            }),
        }
    }
}
