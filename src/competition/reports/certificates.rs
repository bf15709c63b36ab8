//! Something for each team, or each player, to take home.

use super::wording::ordinal;
use crate::competition::result::{Fixture, Verdict};
use crate::competition::schedule::draw::{Line, Pairing};
use crate::competition::setup::team::TeamId;
use crate::competition::standings::Standings;
use crate::engine::Team;
use crate::report::words::{count, isolated};

#[derive(Clone, Debug, PartialEq)]
pub struct Certificate {
    pub name: String,
    /// A player's team, or a team's players. It may be empty.
    pub with: String,
    pub place: String,
    pub is_champion: bool,
    pub best_moment: String,
}

impl Standings {
    /// One for each team that is not out or, `by_player`, for each of the players that it lists.
    pub fn certificates(&self, by_player: bool) -> Vec<Certificate> {
        let mut certificates = Vec::new();
        for entrant in self.competition.teams.iter().filter(|entrant| !self.competition.is_out(entrant.id)) {
            let players: Vec<String> = entrant.players.iter().map(|name| isolated(name)).collect();
            let team = Certificate {
                name: isolated(&entrant.name),
                with: players.join(" · "),
                place: self.place_of(entrant.id),
                is_champion: self.champions.contains(&entrant.id),
                best_moment: self.best_moment(entrant.id),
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

    fn place_of(&self, team: TeamId) -> String {
        let is_in = |pairing: &Pairing| Team::ALL.iter().any(|&side| pairing.lines[side] == Line::Team(team));
        let reached = self.draw.iter().rposition(|round| round.iter().any(is_in));
        let for_third = self.third_place.filter(is_in).and_then(|pairing| pairing.winner.team());
        let place = match (reached.map(|round| self.draw.len() - round), for_third) {
            _ if self.champions == [team] => "1st place",
            _ if self.champions.contains(&team) => "Joint 1st place",
            (Some(1), _) if !self.champions.is_empty() => "2nd place",
            (_, Some(winner)) if winner == team => "3rd place",
            (_, Some(_)) => "4th place",
            (Some(1), _) => "Reached the final",
            (Some(2), _) => "Reached the semi-finals",
            (Some(3), _) => "Reached the quarter-finals",
            (Some(rounds_left), _) => return format!("In the last {}", 1 << rounds_left),
            (None, _) => return self.place_in_table(team).unwrap_or_else(|| "For taking part".to_owned()),
        };
        place.to_owned()
    }

    /// A team that left has no place, and takes none from those below it.
    fn place_in_table(&self, team: TeamId) -> Option<String> {
        let group = (0..self.tables.len()).find(|&group| self.contenders(group).iter().any(|row| row.team == team))?;
        let rows = self.contenders(group);
        let own = rows.iter().find(|row| row.team == team)?.place;
        let place = 1 + rows.iter().filter(|row| row.place < own).count();
        let joint = if rows.iter().filter(|row| row.place == own).count() > 1 { "Joint " } else { "" };
        let within = if self.tables.len() > 1 { format!("in {}", self.table_name(group)) } else { "place".to_owned() };
        Some(format!("{joint}{} {within}", ordinal(place)))
    }

    /// Its biggest win or, without one, its highest score. A walkover is neither.
    fn best_moment(&self, team: TeamId) -> String {
        let was_played =
            |fixture: &Fixture| self.result(*fixture).is_some_and(|result| result.has_outcome() && !result.walkover);
        let moment = |fixture: Fixture| {
            let side = fixture.side_of(team)?;
            let score = Some(self.score(fixture)).filter(|score| score.outcome != Some(Verdict::BothLose))?;
            let opponents = self.competition.name(fixture.team(side.other()));
            let runs = score.counted_runs().unwrap_or_default();
            Some(match (score.winner() == Some(side), runs.lead_of(side), runs[side]) {
                (true, margin @ 1.., _) => ((2, margin), format!("Beat {opponents} by {}", count(margin, "run"))),
                (true, ..) => ((2, 0), format!("Beat {opponents}")),
                (false, _, runs @ 1..) => ((1, runs), format!("Scored {} against {opponents}", count(runs, "run"))),
                (false, ..) => ((0, 0), format!("Took on {opponents}")),
            })
        };
        let moments = self.fixtures().filter(was_played).filter_map(moment);
        moments.max_by_key(|&(rank, _)| rank).map(|(_, words)| words).unwrap_or_default()
    }
}
