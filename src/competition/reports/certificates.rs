//! Something for each team, or each player, to take home.

use super::wording::ordinal;
use crate::competition::result::{Fixture, Verdict};
use crate::competition::schedule::draw::{Line, Pairing};
use crate::competition::setup::team::TeamId;
use crate::competition::standings::Standings;
use crate::competition::standings::table::{Row, tally};
use crate::competition::state::Entrant;
use crate::engine::Team;
use crate::report::words::{count, isolated};

const PLACES_NAMED: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Certificate {
    pub name: String,
    /// A player's team, or a team's players. It may be empty.
    pub with: String,
    /// A place among the first three, or else something that it did.
    pub place: String,
    pub is_champion: bool,
    pub best_moment: String,
}

/// One for each team that is not out or, `by_player`, for each of the players that it lists.
pub fn all(standings: &Standings, by_player: bool) -> Vec<Certificate> {
    let competition = &standings.competition;
    let took_part = |entrant: &&Entrant| {
        !competition.is_out(entrant.id) && (!competition.plan.is_club() || competition.has_played(entrant.id))
    };
    let mut certificates = Vec::new();
    for entrant in standings.competition.teams.iter().filter(took_part) {
        let players: Vec<String> = entrant.players.iter().map(|name| isolated(name)).collect();
        let team = Certificate {
            name: isolated(&entrant.name),
            with: players.join(" · "),
            place: place_of(standings, entrant.id),
            is_champion: standings.champions.contains(&entrant.id),
            best_moment: best_moment(standings, entrant.id),
        };
        if by_player && !players.is_empty() {
            let player = |name| Certificate { name, with: format!("of {}", team.name), ..team.clone() };
            certificates.extend(players.into_iter().map(player));
        } else {
            certificates.push(team);
        }
    }
    certificates
}

fn place_of(standings: &Standings, team: TeamId) -> String {
    let is_in = |pairing: &Pairing| Team::ALL.iter().any(|&side| pairing.lines[side] == Line::Team(team));
    let reached = standings.draw.iter().rposition(|round| round.iter().any(is_in));
    let for_third = standings.third_place.filter(is_in).and_then(|pairing| pairing.winner.team());
    let place = match (reached.map(|round| standings.draw.len() - round), for_third) {
        _ if standings.champions == [team] => "1st place",
        _ if standings.champions.contains(&team) => "Joint 1st place",
        (Some(1), _) if !standings.champions.is_empty() => "2nd place",
        (_, Some(winner)) if winner == team => "3rd place",
        (Some(1), _) => "Reached the final",
        (Some(2), _) if standings.draw.len() > 2 || !standings.tables.is_empty() => "Reached the semi-finals",
        (Some(3), _) if standings.draw.len() > 3 || !standings.tables.is_empty() => "Reached the quarter-finals",
        _ => return place_in_table(standings, team).unwrap_or_else(|| achievement(standings, team)),
    };
    place.to_owned()
}

/// Only a place to be proud of. A team that left has none, and takes none from those below it.
fn place_in_table(standings: &Standings, team: TeamId) -> Option<String> {
    let rows = standings.contenders(0);
    let in_table = rows.iter().find(|row| row.team == team)?.place?;
    let place = 1 + rows.iter().filter(|row| row.place.is_some_and(|place| place < in_table)).count();
    let joint = if rows.iter().filter(|row| row.place == Some(in_table)).count() > 1 { "Joint " } else { "" };
    let is_last = rows.last().is_some_and(|row| row.place == Some(in_table));
    (place <= PLACES_NAMED && !is_last && standings.draw.is_empty()).then(|| format!("{joint}{} place", ordinal(place)))
}

/// Something true and good about a team that has no place to show, over every match that counts.
fn achievement(standings: &Standings, team: TeamId) -> String {
    let teams: Vec<TeamId> = standings.competition.teams.iter().map(|entrant| entrant.id).collect();
    let results: Vec<_> = standings.fixtures().map(|fixture| (fixture, standings.score(fixture))).collect();
    let rows = tally(&teams, &results, standings.competition.plan.points);
    let Some(its_row) = rows.iter().find(|row| row.team == team).filter(|row| row.played > 0) else {
        return "For taking part".to_owned();
    };
    let leads = |figure: fn(&Row) -> i32| rows.iter().all(|row| row.team == team || figure(row) < figure(its_row));
    match (its_row.won, its_row.runs_for) {
        _ if leads(|row| row.runs_for) => format!("Most runs of all: {}", its_row.runs_for),
        _ if leads(|row| row.played) => format!("Most matches of all: {}", its_row.played),
        (won @ 1.., _) => format!("Won {}", count(won, "match")),
        // The best moment tells of a single match.
        _ if its_row.played == 1 => "For taking part".to_owned(),
        (_, runs @ 1..) => format!("Scored {}", count(runs, "run")),
        _ => format!("Played {}", count(its_row.played, "match")),
    }
}

/// Its biggest win or, without one, its highest score. A walkover is neither.
fn best_moment(standings: &Standings, team: TeamId) -> String {
    let was_played =
        |fixture: &Fixture| standings.result(*fixture).is_some_and(|result| result.has_outcome() && !result.walkover);
    let moment = |fixture: Fixture| {
        let side = fixture.side_of(team)?;
        let score = Some(standings.score(fixture)).filter(|score| score.outcome != Some(Verdict::BothLose))?;
        let opponents = standings.competition.name(fixture.team(side.other()));
        let runs = score.counted_runs().unwrap_or_default();
        Some(match (score.winner() == Some(side), runs.lead_of(side), runs[side]) {
            (true, margin @ 1.., _) => ((2, margin), format!("Beat {opponents} by {}", count(margin, "run"))),
            (true, ..) => ((2, 0), format!("Beat {opponents}")),
            (false, _, runs @ 1..) => ((1, runs), format!("Scored {} against {opponents}", count(runs, "run"))),
            (false, ..) => ((0, 0), format!("Took on {opponents}")),
        })
    };
    let moments = standings.fixtures().filter(was_played).filter_map(moment);
    moments.max_by_key(|&(rank, _)| rank).map(|(_, words)| words).unwrap_or_default()
}
