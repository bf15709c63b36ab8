//! Turns what the organiser asks for into a change, or says why it cannot be done.

use super::change::{Change, Entry};
use crate::competition::club;
use crate::competition::fault::Fault;
use crate::competition::limits::MOST_IN_A_ROUND;
use crate::competition::result::{Fixture, FixtureResult, Score, Stage};
use crate::competition::setup::calendar::Day;
use crate::competition::setup::plan::Shape;
use crate::competition::setup::team::{TeamId, checked_name, checked_teams};
use crate::competition::setup::team_list;
use crate::competition::standings::{Round, Standings};
use crate::competition::state::{Adjustment, ClubRound, Status};
use crate::document::Id;
use crate::engine::entry::one_line;
use crate::engine::{TeamKey, typed_name};

const DAYS_IN_A_WEEK: u32 = 7;

impl Standings {
    /// A result from paper or a walkover, in place of the one that counts. Over a finished match it is a ruling.
    pub fn enter(&self, fixture: Fixture, score: Score, walkover: bool) -> Change {
        let being_played = self.in_play(fixture).filter(|_| !self.is_settled(fixture));
        let Some(result) = self.result(fixture).filter(|result| being_played.is_none() && result.has_outcome()) else {
            let playing = being_played.or(self.result(fixture)).map_or(0, |result| result.playing);
            return Change::Result { fixture, playing, entry: Some(Entry { score, walkover, ..Entry::default() }) };
        };
        let score = if result.fixture == fixture { score } else { score.reversed() };
        // Runs that are the match's own go on following it.
        let played = result.linked.as_ref().and_then(|linked| linked.score.runs);
        again(result, Score { runs: score.runs.filter(|&runs| Some(runs) != played), ..score }, walkover)
    }

    /// Makes the match `id` the result of `fixture`, whose home and away must be the match's own.
    ///
    /// Any result that the fixture has stays on file, and counts until the match ends.
    pub fn play(&self, fixture: Fixture, id: &Id) -> Change {
        Change::linking(fixture, self.next_playing(fixture), id)
    }

    pub fn next_playing(&self, fixture: Fixture) -> u32 {
        let decided = self.competition.results_of(fixture).filter(|result| result.has_outcome());
        decided.map(|result| result.playing.saturating_add(1)).max().unwrap_or(0)
    }

    /// Lets a match's own result stand.
    pub fn lift_ruling(&self, fixture: Fixture) -> Option<Change> {
        self.result(fixture).filter(|result| result.is_ruling()).map(|result| again(result, Score::default(), false))
    }

    /// Removes the result that counts. Any before it counts again, as does a match that is still being played.
    pub fn remove_result(&self, fixture: Fixture) -> Option<Change> {
        let result = self.result(fixture)?;
        Some(match self.in_play(fixture).filter(|each| result.has_outcome() && each.playing == result.playing) {
            Some(being_played) => again(being_played, Score::default(), false),
            None => Change::Result { fixture, playing: result.playing, entry: None },
        })
    }

    /// Calls off a replay that has not ended.
    pub fn call_off_replay(&self, fixture: Fixture) -> Option<Change> {
        let replay = self.in_play(fixture)?;
        (replay.playing > self.result(fixture)?.playing).then_some(Change::Result {
            fixture,
            playing: replay.playing,
            entry: None,
        })
    }

    /// Gives a team points, or docks them.
    pub fn adjust(&self, team: TeamId, points: i32, reason: &str) -> Change {
        let mut adjustment = Adjustment { team, points, reason: one_line(reason), nth: 0 };
        while self.competition.adjustments.contains(&adjustment) {
            adjustment.nth += 1;
        }
        Change::Adjust(adjustment)
    }

    /// Renames the competition itself.
    pub fn retitle(&self, typed: &str) -> Result<Change, Fault> {
        Ok(Change::Retitle { name: checked_name(&typed_name(typed), Fault::NoTitle)? })
    }

    /// Renames a team. Its results go with it.
    pub fn rename(&self, team: TeamId, typed: &str) -> Result<Change, Fault> {
        Ok(Change::Rename { team, name: self.free_name(typed, Some(team))? })
    }

    /// Lists a team's players, from names typed one to a line or between commas.
    pub fn list_players(&self, team: TeamId, typed: &str) -> Change {
        Change::Players { team, names: team_list::people(typed) }
    }

    /// Puts a new team in the place of `team`, with its fixtures and its results so far.
    pub fn take_over(&self, team: TeamId, typed: &str) -> Result<Change, Fault> {
        Ok(Change::TakeOver { team, name: self.free_name(typed, Some(team))? })
    }

    /// Why no team can be added now, if none can.
    pub fn bar_to_joining(&self) -> Option<Fault> {
        let competition = &self.competition;
        let is_drawn =
            competition.finals_have_begun() || !competition.plan.shape.has_league() && competition.has_begun();
        is_drawn.then_some(Fault::TooLateToJoin).or(competition.finished_early.then_some(Fault::Finished))
    }

    /// Adds a team, as the last seed. Once play has begun it is fitted in, and no fixture is taken away.
    pub fn join(&self, typed: &str, today: Day) -> Result<Change, Fault> {
        self.bar_to_joining().map_or(Ok(()), Err)?;
        let name = self.free_name(typed, None)?;
        let team = TeamId::late(&name, |team| self.competition.names_borne.contains_key(&team));
        let kept_rounds = self.rounds_to_keep(today);
        let mut opponents: Vec<TeamId> = self.competition.playing().map(|entrant| entrant.id).collect();
        opponents.reverse();
        opponents.sort_by_cached_key(|&team| self.fixtures().filter(|own| own.has(team)).count());
        opponents.truncate(self.competition.plan.matches_each.filter(|_| !kept_rounds.is_empty()).unwrap_or(0));
        Ok(Change::Join { team, name, kept_rounds, opponents })
    }

    /// Adds a newcomer to a club. A name that is a member's already marks that member as here.
    pub fn welcome(&self, typed: &str, today: Day) -> Result<Change, Fault> {
        match self.competition.playing().find(|entrant| TeamKey::of(&entrant.name) == TeamKey::of(typed)) {
            Some(member) => Ok(Change::Present { teams: vec![member.id], here: true }),
            None => self.join(typed, today),
        }
    }

    /// Where all play all, those that have begun or are dated before `today`. Otherwise all of them, once play has begun.
    fn rounds_to_keep(&self, today: Day) -> Vec<usize> {
        let competition = &self.competition;
        let league = &self.rounds[..self.first_knock_out_round()];
        if !competition.plan.is_all_play_all() {
            return (0..league.len()).filter(|_| competition.has_begun() && !competition.plan.is_club()).collect();
        }
        let is_past = |round: &Round| self.has_begun(round) || round.day.is_some_and(|day| day < today);
        let past = league.iter().rposition(is_past).map_or(0, |last| last + 1);
        let under_way = if competition.has_begun() { self.on_now() } else { Vec::new() };
        let has_begun =
            |&fixture: &Fixture| self.result(fixture).is_some() || under_way.iter().any(|&(own, _)| own == fixture);
        (0..league.len()).filter(|&index| index < past || league[index].fixtures.iter().any(has_begun)).collect()
    }

    pub fn with_boards(&self, boards: usize) -> Result<Change, Fault> {
        match self.competition.plan.boards == Some(boards) {
            true => Err(Fault::SameBoards),
            false => Ok(Change::Boards { boards, cleared: false }),
        }
    }

    /// Stops the league where it stands or, if it has been stopped, lets it go on.
    pub fn finish_or_play_on(&self) -> Result<Change, Fault> {
        let is_stopped = self.competition.finished_early;
        match self.competition.plan.shape.has_league() {
            false => Err(Fault::NoTableToFinish),
            _ if is_stopped && self.competition.finals_have_begun() => Err(Fault::FinalsBegun),
            _ if is_stopped => Ok(Change::Finish { early: false }),
            _ if self.league_complete => Err(Fault::LeagueComplete),
            _ if !self.fixtures().any(|fixture| self.is_settled(fixture)) => Err(Fault::NothingPlayed),
            _ => Ok(Change::Finish { early: true }),
        }
    }

    /// Makes a club's next round. The first of a meeting needs the register to have been `seen` that day.
    pub fn make_round(&self, today: Day, seen: Option<Day>) -> Result<Change, Fault> {
        if club::is_between_meetings(self, Some(today)) && seen != Some(today) {
            return Err(Fault::RegisterNotSeen);
        }
        let round = club::next_round(self, Some(today));
        match round.fixtures.is_empty() {
            _ if self.competition.finished_early => Err(Fault::Finished),
            true => Err(Fault::TooFewPresent),
            false => Ok(Change::Round { number: self.rounds.len() + 1, round, day: Some(today) }),
        }
    }

    /// Two members of a club play each other: in the latest round, unless that was on another day.
    pub fn just_play(&self, home: TeamId, away: TeamId, today: Day) -> Result<Change, Fault> {
        if self.competition.finished_early {
            return Err(Fault::Finished);
        }
        if club::is_between_meetings(self, Some(today)) {
            let number = self.rounds.len() + 1;
            let round = ClubRound { fixtures: vec![Fixture::in_club(number, home, away)], rested: Vec::new() };
            return Ok(Change::Round { number, round, day: Some(today) });
        }
        if self.rounds.last().is_some_and(|round| round.fixtures.len() >= MOST_IN_A_ROUND) {
            return Err(Fault::RoundTooLarge(self.rounds.len()));
        }
        let is_taken =
            |own| self.round_of(own).is_some() || self.postponement(own).is_some() || self.result(own).is_some();
        let queues = self.boards();
        let quietest = (0..self.competition.plan.boards.unwrap_or(queues.len() + 1))
            .min_by_key(|&board| queues.get(board).map_or(0, |own| own.fixtures.len()));
        Ok(Change::Call {
            fixture: Fixture::in_club(self.rounds.len(), home, away).unless_taken(is_taken),
            board: quietest.unwrap_or(0),
        })
    }

    /// Takes out a team that has no result. If play has not begun, the draw is made again.
    pub fn remove(&self, team: TeamId) -> Result<Change, Fault> {
        let competition = &self.competition;
        if competition.has_played(team) {
            return Err(Fault::HasPlayed);
        }
        if competition.teams.iter().filter(|entrant| entrant.id != team && !competition.is_out(entrant.id)).count() < 2
        {
            return Err(Fault::TooFewTeams);
        }
        if !competition.has_begun() {
            return Ok(Change::Scratch { team });
        }
        Ok(Change::removal(team))
    }

    /// Says that a team has left. What it has played stands, and it loses the rest by walkover.
    pub fn leave(&self, team: TeamId) -> Change {
        self.going(team, Status::Left(if self.league_complete { Stage::KnockOut } else { Stage::League }))
    }

    /// Takes a team out of the table. Its results stay on file, and count for no one.
    pub fn strike_out(&self, team: TeamId) -> Result<Change, Fault> {
        let own = self.tables.iter().find(|table| table.rows.iter().any(|row| row.team == team));
        if self.competition.plan.shape == Shape::KnockOut || own.is_none_or(|table| table.rows.len() <= 2) {
            return Err(Fault::TableTooSmall);
        }
        Ok(self.going(team, Status::StruckOut))
    }

    /// Brings back a team that has gone.
    pub fn reinstate(&self, team: TeamId) -> Change {
        Change::Status { team, status: Status::Playing, awaited: Vec::new() }
    }

    /// Whether the round at this place can still be given another date.
    pub fn is_to_come(&self, round: usize) -> bool {
        self.rounds.get(round).is_some_and(|round| !self.has_begun(round))
    }

    /// Whether the round can be put back a week along with every later one, none of which may have begun.
    pub fn can_skip(&self, round: usize) -> bool {
        let follows_the_calendar = |own: &Round| !self.competition.own_dates.contains_key(&own.id);
        self.competition.calendar.is_some()
            && self.rounds.get(round).is_some_and(follows_the_calendar)
            && (round..self.rounds.len()).all(|round| self.is_to_come(round))
    }

    /// Puts a round, and each after it, back by a week.
    pub fn skip_week(&self, round: usize) -> Result<Change, Fault> {
        let round = self.rounds.get(round).filter(|_| self.can_skip(round)).ok_or(Fault::RoundPlayed)?.id;
        let so_far = self.competition.skips.get(&round).copied().unwrap_or(0);
        Ok(Change::Skip { round, days: so_far.saturating_add(DAYS_IN_A_WEEK) })
    }

    /// Gives one round a date of its own or, with none, its usual one.
    pub fn redate(&self, round: usize, day: Option<Day>) -> Result<Change, Fault> {
        let round = self.rounds.get(round).filter(|_| self.is_to_come(round)).ok_or(Fault::RoundPlayed)?.id;
        Ok(Change::Redate { round, day })
    }

    fn going(&self, team: TeamId, status: Status) -> Change {
        let unsettled = self.fixtures().filter(|&fixture| fixture.has(team) && !self.is_settled(fixture));
        let awaited = unsettled.filter_map(|fixture| self.in_play(fixture)?.match_id().cloned()).collect();
        Change::Status { team, status, awaited }
    }

    /// `typed` as a name that no team has, unless it is the one `giving_it_up`.
    fn free_name(&self, typed: &str, giving_it_up: Option<TeamId>) -> Result<String, Fault> {
        let others = self.competition.teams.iter().filter(|entrant| Some(entrant.id) != giving_it_up);
        let names: Vec<String> = others.map(|entrant| entrant.name.clone()).chain([typed_name(typed)]).collect();
        checked_teams(&names, names.len(), TeamKey::of)?.pop().ok_or(Fault::NoName)
    }
}

/// The same playing and match, with something else entered over it.
fn again(result: &FixtureResult, score: Score, walkover: bool) -> Change {
    let match_id = result.match_id().cloned();
    let entry = Entry { score, walkover, match_id, waits: result.playing > 0, yields: false };
    Change::Result { fixture: result.fixture, playing: result.playing, entry: Some(entry) }
}
