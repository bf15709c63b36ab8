//! A club as it stands: who would play whom next, and how one day went.

use std::collections::HashMap;

use super::Standings;
use super::table::{Basis, GroupTable, Row};
use crate::competition::result::Fixture;
use crate::competition::schedule::pairing::{self, Member};
use crate::competition::setup::calendar::Day;
use crate::competition::setup::team::TeamId;
use crate::competition::state::ClubRound;

impl Standings {
    /// The round that would be made now, among those who are here.
    pub fn next_club_round(&self) -> ClubRound {
        let competition = &self.competition;
        let rows = self.tables.iter().flat_map(|table| &table.rows).enumerate();
        let present: Vec<(usize, &Row)> = rows.filter(|(_, row)| competition.is_present(row.team)).collect();
        let member = |&(line, row): &(usize, &Row)| {
            let rests = competition.club_rounds.values().filter(|round| round.rested.contains(&row.team)).count();
            Member { line, rests, played: row.played }
        };
        // A match of the latest round may still be going on, on paper.
        let mut hosted: HashMap<[TeamId; 2], usize> = HashMap::new();
        for fixture in self.fixtures().filter(|&own| self.result(own).is_some() || self.is_due(own)) {
            *hosted.entry([fixture.home, fixture.away]).or_default() += 1;
        }
        let team = |place: usize| present[place].1.team;
        let times = |home: usize, away: usize| hosted.get(&[team(home), team(away)]).copied().unwrap_or(0);
        let members: Vec<Member> = present.iter().map(member).collect();
        let pairs =
            pairing::pairs(&members, competition.plan.boards, |one, other| times(one, other) + times(other, one));

        let homes = |place: usize| {
            hosted.iter().filter(|([home, _], _)| *home == team(place)).map(|(_, times)| times).sum::<usize>()
        };
        let fixture = |[one, other]: [usize; 2]| {
            let fixture = Fixture::in_club(self.rounds.len() + 1, team(one), team(other));
            if homes(one) > homes(other) { fixture.reversed() } else { fixture }
        };
        let fixtures: Vec<Fixture> = pairs.into_iter().map(fixture).collect();
        let rested = (0..present.len()).map(team).filter(|&team| !fixtures.iter().any(|own| own.has(team))).collect();
        ClubRound { fixtures, rested }
    }

    /// Whether a club's latest round was made on some other day than `today`, so that nobody is still playing it.
    pub fn is_between_meetings(&self, today: Option<Day>) -> bool {
        self.competition.plan.is_club() && self.rounds.last().is_none_or(|last| last.day.is_some() && last.day != today)
    }

    /// The table of what was played on one `day`, with only those who played.
    pub fn table_of_day(&self, day: Day) -> GroupTable {
        let fixtures = self.rounds.iter().filter(|round| round.day == Some(day)).flat_map(|round| &round.fixtures);
        let results: Vec<_> =
            fixtures.filter(|&&own| self.is_settled(own)).map(|&own| (own, self.score(own))).collect();
        let all = self.competition.teams.iter().map(|entrant| entrant.id);
        let teams: Vec<TeamId> = all.filter(|&team| results.iter().any(|(fixture, _)| fixture.has(team))).collect();
        GroupTable::of(&teams, &results, &self.competition.plan, &[], Basis::Averages)
    }
}
