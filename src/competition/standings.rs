//! Everything that follows from a competition's set-up and results.

use std::collections::HashMap;

use super::{Competition, Fixture, GroupTable, Pairing, Postponement, Recorded, Score, Shape, Stage, TeamId};
use super::{draw, fixtures};

/// A competition as it stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Standings {
    pub competition: Competition,
    /// The league's rounds, then the knock-out's.
    pub rounds: Vec<Round>,
    /// One for each group, and none in a knock-out.
    pub tables: Vec<GroupTable>,
    /// Each round's pairings. Until the league is complete, they have seeds but no teams.
    pub draw: Vec<Vec<Pairing>>,
    /// Whether every fixture between teams in the tables has an outcome.
    pub league_complete: bool,
    /// Empty until they are decided.
    pub champions: Vec<TeamId>,
    /// The place among the results of each fixture's last, by [`Competition::key`].
    latest: HashMap<Fixture, usize>,
}

/// The fixtures of one round whose teams are known, and have not withdrawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub stage: Stage,
    pub fixtures: Vec<Fixture>,
}

impl Standings {
    pub fn of(competition: Competition) -> Self {
        let latest = competition.results.iter().zip(0..).map(|(each, place)| (competition.key(each.fixture), place));
        let mut standings = Self {
            latest: latest.collect(),
            competition,
            rounds: Vec::new(),
            tables: Vec::new(),
            draw: Vec::new(),
            league_complete: true,
            champions: Vec::new(),
        };
        if standings.competition.plan.shape.has_league() {
            standings.play_league();
        }
        if standings.competition.plan.shape.has_knock_out() {
            standings.play_knock_out();
        } else if standings.league_complete {
            let rows = standings.tables.iter().flat_map(|table| &table.rows);
            standings.champions = rows.filter(|row| row.place == 1).map(|row| row.team).collect();
        }
        standings
    }

    /// The league's rounds as they were drawn up, with the fixtures of any team that has withdrawn since.
    pub fn league_as_drawn(&self) -> Vec<Vec<Fixture>> {
        let Competition { plan, teams, .. } = &self.competition;
        if plan.shape.has_league() { fixtures::rounds(plan, teams.len()) } else { Vec::new() }
    }

    /// The result of `fixture` that counts.
    pub fn result(&self, fixture: Fixture) -> Option<&Recorded> {
        self.competition.results.get(*self.latest.get(&self.competition.key(fixture))?)
    }

    /// How `fixture` went, as far as is known.
    pub fn score(&self, fixture: Fixture) -> Score {
        self.result(fixture).map(|result| result.score_for(fixture)).unwrap_or_default()
    }

    /// Whether `fixture` needs no more play. In a knock-out that takes a winner.
    pub fn is_settled(&self, fixture: Fixture) -> bool {
        let score = self.score(fixture);
        if fixture.stage == Stage::League { score.outcome.is_some() } else { score.winner().is_some() }
    }

    /// The postponement of `fixture`, until it is settled.
    pub fn postponement(&self, fixture: Fixture) -> Option<Postponement> {
        let key = self.competition.key(fixture);
        let postponed = self.competition.postponed.iter().find(|each| self.competition.key(each.fixture) == key);
        postponed.copied().filter(|_| !self.is_settled(fixture))
    }

    /// Every fixture whose teams are known, round by round.
    pub fn fixtures(&self) -> impl Iterator<Item = Fixture> {
        self.rounds.iter().flat_map(|round| round.fixtures.iter().copied())
    }

    /// The round that `fixture` is in, if its teams do meet.
    pub fn round_of(&self, fixture: Fixture) -> Option<usize> {
        let key = self.competition.key(fixture);
        self.rounds.iter().position(|round| round.fixtures.iter().any(|&each| self.competition.key(each) == key))
    }

    /// The first round with a fixture to play. One that is postponed holds its round up only if it is the last.
    pub fn next_round(&self) -> Option<usize> {
        let first_with = |is_due: &dyn Fn(Fixture) -> bool| {
            self.rounds
                .iter()
                .position(|round| round.fixtures.iter().any(|&each| !self.is_settled(each) && is_due(each)))
        };
        first_with(&|fixture| self.postponement(fixture).is_none()).or_else(|| first_with(&|_| true))
    }

    /// The teams in a table that have no fixture in `round`.
    pub fn resting(&self, round: &Round) -> Vec<TeamId> {
        let rests = |&team: &TeamId| round.fixtures.iter().all(|fixture| fixture.side_of(team).is_none());
        let teams = (0..self.competition.teams.len()).filter(|&team| !self.competition.is_withdrawn(team));
        teams.filter(|_| round.stage == Stage::League).filter(rests).collect()
    }

    /// The place among [`Self::rounds`] of the knock-out's first.
    pub fn first_knock_out_round(&self) -> usize {
        self.rounds.len() - self.draw.len()
    }

    /// The teams that go through `round` of the knock-out without playing.
    pub fn byes(&self, round: usize) -> Vec<TeamId> {
        let pairings = round.checked_sub(self.first_knock_out_round()).and_then(|round| self.draw.get(round));
        pairings.into_iter().flatten().filter(|pairing| pairing.bye).filter_map(|pairing| pairing.winner).collect()
    }

    /// The fixtures that have a result on file but are not, or no longer, to be played.
    pub fn not_counting(&self) -> Vec<Fixture> {
        let mut strays = self.latest.clone();
        self.fixtures().for_each(|fixture| _ = strays.remove(&self.competition.key(fixture)));
        let is_stray =
            |&(result, place): &(&Recorded, usize)| strays.get(&self.competition.key(result.fixture)) == Some(&place);
        self.competition.results.iter().zip(0..).filter(is_stray).map(|(result, _)| result.fixture).collect()
    }

    fn play_league(&mut self) {
        let competition = &self.competition;
        let stays = |&team: &TeamId| !competition.is_withdrawn(team);
        let round = |mut fixtures: Vec<Fixture>| {
            fixtures.retain(|fixture| stays(&fixture.home) && stays(&fixture.away));
            Round { stage: Stage::League, fixtures }
        };
        self.rounds = self.league_as_drawn().into_iter().map(round).collect();
        let results: Vec<(Fixture, Score)> = self.fixtures().map(|fixture| (fixture, self.score(fixture))).collect();
        self.league_complete = results.iter().all(|(_, score)| score.outcome.is_some());
        let table = |mut teams: Vec<TeamId>| {
            teams.retain(stays);
            GroupTable::of(&teams, &results, &competition.plan, &competition.adjustments)
        };
        self.tables =
            fixtures::groups(competition.teams.len(), competition.plan.groups).into_iter().map(table).collect();
    }

    /// The group and the row, each from 0, that each seed comes from: every group's first, then every second.
    pub fn seed_places(&self) -> Vec<(usize, usize)> {
        let groups = self.tables.len();
        let places = (0..self.competition.plan.going_through() * groups).map(|seed| (seed % groups, seed / groups));
        places.filter(|&(group, row)| row < self.tables[group].rows.len()).collect()
    }

    fn play_knock_out(&mut self) {
        let seed = |(group, row): (usize, usize)| self.league_complete.then(|| self.tables[group].rows[row].team);
        let seeds: Vec<Option<TeamId>> = match self.competition.plan.shape {
            Shape::KnockOut => (0..self.competition.teams.len()).map(Some).collect(),
            _ => self.seed_places().into_iter().map(seed).collect(),
        };
        self.draw = draw::rounds(&seeds, &|fixture| self.score(fixture).winner());
        let round = |pairings: &Vec<Pairing>| Round {
            stage: Stage::KnockOut,
            fixtures: pairings.iter().filter_map(Pairing::fixture).collect(),
        };
        self.rounds.extend(self.draw.iter().map(round));
        let champion = match self.draw.last() {
            Some(last) => last[0].winner,
            None => seeds.first().copied().flatten(),
        };
        self.champions = champion.into_iter().collect();
    }
}
