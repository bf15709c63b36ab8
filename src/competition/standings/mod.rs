//! The fixtures, tables and draw that follow from a competition's teams and results.

pub mod order;
pub mod queues;
pub mod ranking;
pub mod table;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
pub mod tests;

use fnv::FnvHashMap;

use super::result::{Fixture, FixtureResult, Score, Stage};
use super::schedule::draw::{self, Line, Pairing};
use super::schedule::{self, group_draw, league};
use super::setup::calendar::{Day, RoundId};
use super::setup::plan::Shape;
use super::setup::team::TeamId;
use super::state::{Competition, Postponement, Status};
use crate::engine::PerTeam;
use table::{Basis, GroupTable, Row, tally};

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
    /// The losing semi-finalists' match, where there is to be one.
    pub third_place: Option<Pairing>,
    /// Whether every fixture between teams in the tables has an outcome.
    pub league_complete: bool,
    /// Empty until they are decided.
    pub champions: Vec<TeamId>,
    /// Every turn, of the league and then of the knock-out. None without boards.
    pub order_of_play: Vec<Turn>,
    /// The place among the results of each fixture's last, by its key.
    latest: FnvHashMap<Fixture, usize>,
    /// The round of each fixture that is to be played, by its key.
    round_of: FnvHashMap<Fixture, usize>,
}

/// One turn: what is on each board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Turn {
    /// `None` where a board is not used, or a team is out or not yet known.
    pub fixtures: Vec<Option<Fixture>>,
    /// In a knock-out or a club, its place among the rounds.
    pub round: Option<usize>,
    /// Its place from 0 in that round, or else in the league.
    pub place: usize,
    /// In a knock-out, the board of each match and its place in the draw. `None` is that for third place.
    pub pairings: Vec<(usize, Option<usize>)>,
}

/// The fixtures of one round whose teams are known, and are not out.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub id: RoundId,
    pub day: Option<Day>,
    pub fixtures: Vec<Fixture>,
}

impl Standings {
    pub fn of(competition: Competition) -> Self {
        let latest =
            competition.results.iter().zip(0..).map(|(each, place)| (competition.plan.key(each.fixture), place));
        let mut standings = Self {
            latest: latest.collect(),
            round_of: FnvHashMap::default(),
            competition,
            rounds: Vec::new(),
            tables: Vec::new(),
            draw: Vec::new(),
            third_place: None,
            league_complete: true,
            champions: Vec::new(),
            order_of_play: Vec::new(),
        };
        if standings.competition.plan.shape.has_league() {
            standings.play_league();
        }
        if standings.competition.plan.shape.has_knock_out() {
            standings.play_knock_out();
        } else if standings.league_complete {
            let rows = standings.contenders(0);
            let first = rows
                .iter()
                .take_while(|row| row.place.is_some() && row.place == rows[0].place)
                .map(|row| row.team)
                .collect();
            standings.champions = first;
        }
        standings.order_of_play = standings.turns_on_boards();
        standings
    }

    /// The league's rounds as they were drawn up, with the fixtures of any team that is out.
    pub fn league_as_drawn(&self) -> Vec<Vec<Fixture>> {
        match self.competition.plan.shape {
            Shape::KnockOut => Vec::new(),
            Shape::Club => schedule::club::rounds(&self.competition),
            Shape::League | Shape::LeagueAndFinals => league::rounds(&self.competition),
        }
    }

    /// The result of `fixture` that counts.
    pub fn result(&self, fixture: Fixture) -> Option<&FixtureResult> {
        self.competition.results.get(*self.latest.get(&self.competition.plan.key(fixture))?)
    }

    /// How `fixture` went, as far as is known.
    pub fn score(&self, fixture: Fixture) -> Score {
        self.forfeited(fixture).unwrap_or_else(|| self.score_on_file(fixture))
    }

    /// The score of a fixture that is decided only by a team's having left. A club owes nobody a match, so it has none.
    pub fn forfeited(&self, fixture: Fixture) -> Option<Score> {
        let verdict = self.competition.forfeit(fixture).filter(|_| !self.competition.plan.is_club())?;
        (!self.score_on_file(fixture).settles(fixture.stage)).then(|| Score::only(verdict))
    }

    /// Whether `fixture` needs no more play.
    pub fn is_settled(&self, fixture: Fixture) -> bool {
        self.score(fixture).settles(fixture.stage)
    }

    /// Whether `fixture` is still to be played. A club leaves behind whatever was not played in its round.
    pub fn is_due(&self, fixture: Fixture) -> bool {
        let is_current = |round| {
            !self.competition.plan.is_club()
                || round + 1 == self.rounds.len() && self.competition.forfeit(fixture).is_none()
        };
        self.round_of(fixture).is_some_and(is_current) && !self.is_settled(fixture)
    }

    /// The result of `fixture` whose match has begun, or been sent, and has not ended. It need not be the one that counts.
    pub fn in_play(&self, fixture: Fixture) -> Option<&FixtureResult> {
        let counting = self.result(fixture)?;
        let key = self.competition.plan.key(fixture);
        // A fixture's results are next to each other.
        let latest_first = self.competition.results[..=*self.latest.get(&key)?].iter().rev();
        let mut latest_first = latest_first.take_while(|each| self.competition.plan.key(each.fixture) == key);
        latest_first.find(|each| !each.has_outcome() && each.playing >= counting.playing)
    }

    /// The number of the playing that a new match for `fixture` would be.
    pub fn next_playing(&self, fixture: Fixture) -> u32 {
        let decided = self.competition.results_of(fixture).filter(|result| result.has_outcome());
        decided.map(|result| result.playing.saturating_add(1)).max().unwrap_or(0)
    }

    /// The postponement of `fixture`, until it is settled.
    pub fn postponement(&self, fixture: Fixture) -> Option<Postponement> {
        let plan = &self.competition.plan;
        let postponed = self.competition.postponed.iter().find(|each| plan.key(each.fixture) == plan.key(fixture));
        postponed.copied().filter(|_| !self.is_settled(fixture))
    }

    /// Whether it has been won, and nothing is left to play.
    pub fn is_over(&self) -> bool {
        !self.champions.is_empty() && self.fixtures().all(|fixture| self.is_settled(fixture))
    }

    /// Every fixture whose teams are known, round by round.
    pub fn fixtures(&self) -> impl Iterator<Item = Fixture> {
        self.rounds.iter().flat_map(|round| round.fixtures.iter().copied())
    }

    /// The round that `fixture` is in, if its teams do meet.
    pub fn round_of(&self, fixture: Fixture) -> Option<usize> {
        self.round_of.get(&self.competition.plan.key(fixture)).copied()
    }

    /// The first round with a fixture to play. One that is postponed holds its round up only if it is the last.
    pub fn next_round(&self) -> Option<usize> {
        let mut to_play = self.fixtures().filter(|&fixture| self.is_due(fixture)).peekable();
        let first = *to_play.peek()?;
        self.round_of(to_play.find(|&fixture| self.postponement(fixture).is_none()).unwrap_or(first))
    }

    /// Whether any of a round's fixtures has been played, or begun. A walkover was not played.
    pub fn has_begun(&self, round: &Round) -> bool {
        round.fixtures.iter().any(|&fixture| self.result(fixture).is_some_and(|result| !result.walkover))
    }

    /// Whether the round at this place can still be given another date.
    pub fn is_to_come(&self, round: usize) -> bool {
        self.rounds.get(round).is_some_and(|round| !self.has_begun(round))
    }

    /// The teams that are still playing and have no fixture in a league `round`.
    pub fn resting(&self, round: &Round) -> Vec<TeamId> {
        if self.competition.plan.is_club() {
            let rested =
                self.competition.club_rounds.get(&(round.id.index + 1)).into_iter().flat_map(|made| &made.rested);
            return rested.copied().filter(|&team| !round.fixtures.iter().any(|each| each.has(team))).collect();
        }
        let rests =
            |&team: &TeamId| round.id.stage == Stage::League && !round.fixtures.iter().any(|each| each.has(team));
        self.competition.playing().map(|entrant| entrant.id).filter(rests).collect()
    }

    /// The place among [`Self::rounds`] of the knock-out's first.
    pub fn first_knock_out_round(&self) -> usize {
        self.rounds.len() - self.draw.len()
    }

    /// The teams that go through `round` of the knock-out without playing.
    pub fn byes(&self, round: usize) -> Vec<TeamId> {
        let pairings = round.checked_sub(self.first_knock_out_round()).and_then(|round| self.draw.get(round));
        pairings.into_iter().flatten().filter(|each| each.is_bye()).filter_map(|each| each.winner.team()).collect()
    }

    /// The fixtures that have a result on file but are not, or no longer, to be played.
    pub fn not_counting(&self) -> Vec<Fixture> {
        let counting_last = self
            .competition
            .results
            .iter()
            .enumerate()
            .filter(|&(place, result)| self.latest.get(&self.competition.plan.key(result.fixture)) == Some(&place));
        counting_last.map(|(_, result)| result.fixture).filter(|&fixture| self.round_of(fixture).is_none()).collect()
    }

    /// The fixtures that a finished league has dropped only because their results were removed.
    pub fn emptied(&self) -> Vec<Fixture> {
        let competition = &self.competition;
        let is_emptied = |&fixture: &Fixture| {
            competition.once_entered.contains(&competition.plan.key(fixture))
                && self.result(fixture).is_none()
                && !competition.is_out(fixture.home)
                && !competition.is_out(fixture.away)
        };
        let drawn = if competition.finished_early { self.league_as_drawn().concat() } else { Vec::new() };
        drawn.into_iter().filter(is_emptied).collect()
    }

    /// The rows of a group's table, but for the teams that left during the league.
    pub fn contenders(&self, group: usize) -> Vec<&Row> {
        let rows = self.tables.get(group).into_iter().flat_map(|table| &table.rows);
        rows.filter(|row| self.competition.status(row.team) != Status::Left(Stage::League)).collect()
    }

    /// The teams that share a place on both sides of the cut for the finals.
    pub fn straddling(&self, group: usize) -> Vec<TeamId> {
        let rows = self.contenders(group);
        let going_through = self.competition.plan.going_through();
        // Teams that have not played have no place, and nothing to tell them apart.
        let level = |row: &Row| row.place.or((row.played == 0).then_some(0));
        let first_out = rows.get(going_through).and_then(|row| level(row));
        let is_shared = first_out.is_some() && rows.iter().take(going_through).any(|row| level(row) == first_out);
        rows.iter().filter(|row| is_shared && level(row) == first_out).map(|row| row.team).collect()
    }

    /// The group and the place among its contenders, each from 0, of each seed: every group's first, then every second.
    pub fn seed_places(&self) -> Vec<(usize, usize)> {
        let groups = self.tables.len();
        let places = (0..self.competition.plan.going_through() * groups).map(|seed| (seed % groups, seed / groups));
        places.filter(|&(group, row)| row < self.contenders(group).len()).collect()
    }

    /// Whether the two were drawn up for different teams.
    pub fn has_other_teams_than(&self, other: &Self) -> bool {
        let ids = |standings: &Self| standings.competition.teams.iter().map(|entrant| entrant.id).collect::<Vec<_>>();
        ids(self) != ids(other)
    }

    /// Whether a fixture that has a result is in another round, or the other way round, `after` a change.
    pub fn moves_what_was_played(&self, after: &Self) -> bool {
        self.rounds.iter().any(|round| {
            let same = after.rounds.iter().find(|each| each.id == round.id);
            let mut played =
                round.fixtures.iter().filter(|&&fixture| self.result(fixture).and(after.result(fixture)).is_some());
            played.any(|fixture| same.is_none_or(|same| !same.fixtures.contains(fixture)))
        })
    }

    fn score_on_file(&self, fixture: Fixture) -> Score {
        self.result(fixture).map(|result| result.score_for(fixture)).unwrap_or_default()
    }

    fn add_round(&mut self, id: RoundId, fixtures: Vec<Fixture>) {
        let Competition { plan, calendar, skips, own_dates, .. } = &self.competition;
        let put_back =
            skips.iter().filter(|&(round, _)| *round <= id).fold(0_u32, |sum, (_, &days)| sum.saturating_add(days));
        let usual = calendar.map(|calendar| calendar.day_of(self.rounds.len()).plus(put_back));
        self.round_of.extend(fixtures.iter().map(|&fixture| (plan.key(fixture), self.rounds.len())));
        self.rounds.push(Round { id, day: own_dates.get(&id).copied().or(usual), fixtures });
    }

    fn play_league(&mut self) {
        for (index, mut fixtures) in self.league_as_drawn().into_iter().enumerate() {
            fixtures.retain(|fixture| !self.competition.is_out(fixture.home) && !self.competition.is_out(fixture.away));
            // A leaver's walkovers go too, or the matches that it never played would make it the keenest.
            fixtures.retain(|&fixture| {
                !self.competition.finished_early || self.score_on_file(fixture).settles(fixture.stage)
            });
            self.add_round(RoundId { stage: Stage::League, index }, fixtures);
        }
        let competition = &self.competition;
        let results: Vec<(Fixture, Score)> = self.fixtures().map(|fixture| (fixture, self.score(fixture))).collect();
        let is_open_ended = competition.plan.is_club() && !competition.finished_early;
        self.league_complete = !is_open_ended && results.iter().all(|(_, score)| score.outcome.is_some());
        // Where teams meet only some of the others, a latecomer gives its opponents a match more than the rest.
        let has_extra_matches =
            competition.teams.iter().any(|entrant| !entrant.opponents.is_empty() && !competition.is_out(entrant.id));
        let averages = match competition.keeps_first_averages && self.league_complete {
            true => Basis::FirstAverages,
            false => Basis::Averages,
        };
        let table = |mut teams: Vec<TeamId>| {
            teams.retain(|&team| !competition.is_out(team));
            let is_by_average = match competition.finished_early {
                _ if competition.plan.is_club() => true,
                true => tally(&teams, &results, competition.plan.points)
                    .windows(2)
                    .any(|two| two[0].played != two[1].played),
                false => has_extra_matches,
            };
            let basis = if is_by_average { averages } else { Basis::Points };
            GroupTable::of(&teams, &results, &competition.plan, &competition.adjustments, basis)
        };
        let teams: Vec<TeamId> = competition.teams.iter().map(|entrant| entrant.id).collect();
        self.tables = league::groups(&teams, competition.plan.groups).into_iter().map(table).collect();
    }

    fn seeds(&self) -> Vec<Line> {
        if self.competition.plan.shape == Shape::KnockOut {
            let line = |team| if self.competition.is_out(team) { Line::Empty } else { Line::Team(team) };
            return self.competition.teams.iter().map(|entrant| line(entrant.id)).collect();
        }
        let qualifier = |(group, row): (usize, usize)| match self.league_complete {
            true => Line::Team(self.contenders(group)[row].team),
            false => Line::Unknown,
        };
        self.seed_places().into_iter().map(qualifier).collect()
    }

    fn play_knock_out(&mut self) {
        let seeds = self.seeds();
        let lines = match self.competition.plan.groups_apart && self.tables.len() > 1 {
            true => group_draw::line_up_separating_groups(&self.seed_places()),
            false => draw::line_up(seeds.len()),
        };
        self.draw = draw::rounds(&seeds, &lines, &|fixture| self.score(fixture));
        if let [.., semi_finals, _] = self.draw.as_slice()
            && self.competition.plan.third_place
        {
            let losers = PerTeam { home: semi_finals[0].loser(), away: semi_finals[1].loser() };
            self.third_place = Some(Pairing::new(losers, &|fixture| self.score(fixture))).filter(|each| !each.is_bye());
        }
        for index in 0..self.draw.len() {
            let for_third = self.third_place.iter().filter(|_| index + 1 == self.draw.len());
            let fixtures = self.draw[index].iter().chain(for_third).filter_map(Pairing::fixture).collect();
            self.add_round(RoundId { stage: Stage::KnockOut, index }, fixtures);
        }
        let champion = self.draw.last().map(|last| last[0].winner).or(seeds.first().copied());
        self.champions = champion.and_then(Line::team).into_iter().collect();
    }
}
