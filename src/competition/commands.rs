//! Turns what the organiser asks for into a change, or says why it cannot be done.

use crate::competition::club;
use crate::competition::fault::Fault;
use crate::competition::limits::MOST_IN_A_ROUND;
use crate::competition::log::change::{Change, Entry};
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

/// A result from paper or a walkover, in place of the one that counts. Over a finished match it is a ruling.
pub fn enter(standings: &Standings, fixture: Fixture, score: Score, walkover: bool) -> Change {
    let being_played = standings.in_play(fixture).filter(|_| !standings.is_settled(fixture));
    let Some(result) = standings.result(fixture).filter(|result| being_played.is_none() && result.has_outcome()) else {
        let playing = being_played.or(standings.result(fixture)).map_or(0, |result| result.playing);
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
pub fn play(standings: &Standings, fixture: Fixture, id: &Id) -> Change {
    Change::linking(fixture, standings.next_playing(fixture), id)
}

/// Lets a match's own result stand.
pub fn lift_ruling(standings: &Standings, fixture: Fixture) -> Option<Change> {
    standings.result(fixture).filter(|result| result.is_ruling()).map(|result| again(result, Score::default(), false))
}

/// Removes the result that counts. Any before it counts again, as does a match that is still being played.
pub fn remove_result(standings: &Standings, fixture: Fixture) -> Option<Change> {
    let result = standings.result(fixture)?;
    Some(match standings.in_play(fixture).filter(|each| result.has_outcome() && each.playing == result.playing) {
        Some(being_played) => again(being_played, Score::default(), false),
        None => Change::Result { fixture, playing: result.playing, entry: None },
    })
}

/// Calls off a replay that has not ended.
pub fn call_off_replay(standings: &Standings, fixture: Fixture) -> Option<Change> {
    let replay = standings.in_play(fixture)?;
    (replay.playing > standings.result(fixture)?.playing).then_some(Change::Result {
        fixture,
        playing: replay.playing,
        entry: None,
    })
}

/// Gives a team points, or docks them.
pub fn adjust(standings: &Standings, team: TeamId, points: i32, reason: &str) -> Change {
    let mut adjustment = Adjustment { team, points, reason: one_line(reason), nth: 0 };
    while standings.competition.adjustments.contains(&adjustment) {
        adjustment.nth += 1;
    }
    Change::Adjust(adjustment)
}

/// Renames the competition itself.
pub fn retitle(_standings: &Standings, typed: &str) -> Result<Change, Fault> {
    Ok(Change::Retitle { name: checked_name(&typed_name(typed), Fault::NoTitle)? })
}

/// Renames a team. Its results go with it.
pub fn rename(standings: &Standings, team: TeamId, typed: &str) -> Result<Change, Fault> {
    Ok(Change::Rename { team, name: free_name(standings, typed, Some(team))? })
}

/// Lists a team's players, from names typed one to a line or between commas.
pub fn list_players(_standings: &Standings, team: TeamId, typed: &str) -> Change {
    Change::Players { team, names: team_list::people(typed) }
}

/// Puts a new team in the place of `team`, with its fixtures and its results so far.
pub fn take_over(standings: &Standings, team: TeamId, typed: &str) -> Result<Change, Fault> {
    Ok(Change::TakeOver { team, name: free_name(standings, typed, Some(team))? })
}

/// Why no team can be added now, if none can.
pub fn bar_to_joining(standings: &Standings) -> Option<Fault> {
    let competition = &standings.competition;
    let is_drawn = competition.finals_have_begun() || !competition.plan.shape.has_league() && competition.has_begun();
    is_drawn.then_some(Fault::TooLateToJoin).or(competition.finished_early.then_some(Fault::Finished))
}

/// Adds a team, as the last seed. Once play has begun it is fitted in, and no fixture is taken away.
pub fn join(standings: &Standings, typed: &str, today: Day) -> Result<Change, Fault> {
    bar_to_joining(standings).map_or(Ok(()), Err)?;
    let name = free_name(standings, typed, None)?;
    let team = TeamId::late(&name, |team| standings.competition.names_borne.contains_key(&team));
    let kept_rounds = rounds_to_keep(standings, today);
    let mut opponents: Vec<TeamId> = standings.competition.playing().map(|entrant| entrant.id).collect();
    opponents.reverse();
    opponents.sort_by_cached_key(|&team| standings.fixtures().filter(|fixture| fixture.has(team)).count());
    opponents.truncate(standings.competition.plan.matches_each.filter(|_| !kept_rounds.is_empty()).unwrap_or(0));
    Ok(Change::Join { team, name, kept_rounds, opponents })
}

/// Adds a newcomer to a club. A name that is a member's already marks that member as here.
pub fn welcome(standings: &Standings, typed: &str, today: Day) -> Result<Change, Fault> {
    match standings.competition.playing().find(|entrant| TeamKey::of(&entrant.name) == TeamKey::of(typed)) {
        Some(member) => Ok(Change::Present { teams: vec![member.id], here: true }),
        None => join(standings, typed, today),
    }
}

/// Where all play all, those that have begun or are dated before `today`. Otherwise all of them, once play has begun.
fn rounds_to_keep(standings: &Standings, today: Day) -> Vec<usize> {
    let competition = &standings.competition;
    let league = &standings.rounds[..standings.first_knock_out_round()];
    if !competition.plan.is_all_play_all() {
        return (0..league.len()).filter(|_| competition.has_begun() && !competition.plan.is_club()).collect();
    }
    let is_past = |round: &Round| standings.has_begun(round) || round.day.is_some_and(|day| day < today);
    let past = league.iter().rposition(is_past).map_or(0, |last| last + 1);
    let under_way = if competition.has_begun() { standings.on_now() } else { Vec::new() };
    let has_begun = |&fixture: &Fixture| {
        standings.result(fixture).is_some() || under_way.iter().any(|&(begun, _)| begun == fixture)
    };
    (0..league.len()).filter(|&index| index < past || league[index].fixtures.iter().any(has_begun)).collect()
}

pub fn with_boards(standings: &Standings, boards: usize) -> Result<Change, Fault> {
    match standings.competition.plan.boards == Some(boards) {
        true => Err(Fault::SameBoards),
        false => Ok(Change::Boards { boards, cleared: false }),
    }
}

/// Stops the league where it stands or, if it has been stopped, lets it go on.
pub fn finish_or_play_on(standings: &Standings) -> Result<Change, Fault> {
    let is_stopped = standings.competition.finished_early;
    match standings.competition.plan.shape.has_league() {
        false => Err(Fault::NoTableToFinish),
        _ if is_stopped && standings.competition.finals_have_begun() => Err(Fault::FinalsBegun),
        _ if is_stopped => Ok(Change::Finish { early: false }),
        _ if standings.league_complete => Err(Fault::LeagueComplete),
        _ if !standings.fixtures().any(|fixture| standings.is_settled(fixture)) => Err(Fault::NothingPlayed),
        _ => Ok(Change::Finish { early: true }),
    }
}

/// Makes a club's next round. The first of a meeting needs the register to have been `seen` that day.
pub fn make_round(standings: &Standings, today: Day, seen: Option<Day>) -> Result<Change, Fault> {
    if club::is_between_meetings(standings, Some(today)) && seen != Some(today) {
        return Err(Fault::RegisterNotSeen);
    }
    let round = club::next_round(standings, Some(today));
    match round.fixtures.is_empty() {
        _ if standings.competition.finished_early => Err(Fault::Finished),
        true => Err(Fault::TooFewPresent),
        false => Ok(Change::Round { number: standings.rounds.len() + 1, round, day: Some(today) }),
    }
}

/// Two members of a club play each other: in the latest round, unless that was on another day.
pub fn just_play(standings: &Standings, home: TeamId, away: TeamId, today: Day) -> Result<Change, Fault> {
    if standings.competition.finished_early {
        return Err(Fault::Finished);
    }
    if club::is_between_meetings(standings, Some(today)) {
        let number = standings.rounds.len() + 1;
        let round = ClubRound { fixtures: vec![Fixture::in_club(number, home, away)], rested: Vec::new() };
        return Ok(Change::Round { number, round, day: Some(today) });
    }
    if standings.rounds.last().is_some_and(|round| round.fixtures.len() >= MOST_IN_A_ROUND) {
        return Err(Fault::RoundTooLarge(standings.rounds.len()));
    }
    let is_taken = |candidate| {
        standings.round_of(candidate).is_some()
            || standings.postponement(candidate).is_some()
            || standings.result(candidate).is_some()
    };
    let queues = standings.boards();
    let quietest = (0..standings.competition.plan.boards.unwrap_or(queues.len() + 1))
        .min_by_key(|&board| queues.get(board).map_or(0, |queue| queue.fixtures.len()));
    Ok(Change::Call {
        fixture: Fixture::in_club(standings.rounds.len(), home, away).unless_taken(is_taken),
        board: quietest.unwrap_or(0),
    })
}

/// Takes out a team that has no result. If play has not begun, the draw is made again.
pub fn remove(standings: &Standings, team: TeamId) -> Result<Change, Fault> {
    let competition = &standings.competition;
    if competition.has_played(team) {
        return Err(Fault::HasPlayed);
    }
    if competition.teams.iter().filter(|entrant| entrant.id != team && !competition.is_out(entrant.id)).count() < 2 {
        return Err(Fault::TooFewTeams);
    }
    if !competition.has_begun() {
        return Ok(Change::Scratch { team });
    }
    Ok(Change::removal(team))
}

/// Says that a team has left. What it has played stands, and it loses the rest by walkover.
pub fn leave(standings: &Standings, team: TeamId) -> Change {
    going(standings, team, Status::Left(if standings.league_complete { Stage::KnockOut } else { Stage::League }))
}

/// Takes a team out of the table. Its results stay on file, and count for no one.
pub fn strike_out(standings: &Standings, team: TeamId) -> Result<Change, Fault> {
    let its_table = standings.tables.iter().find(|table| table.rows.iter().any(|row| row.team == team));
    if standings.competition.plan.shape == Shape::KnockOut || its_table.is_none_or(|table| table.rows.len() <= 2) {
        return Err(Fault::TableTooSmall);
    }
    Ok(going(standings, team, Status::StruckOut))
}

/// Brings back a team that has gone.
pub fn reinstate(_standings: &Standings, team: TeamId) -> Change {
    Change::Status { team, status: Status::Playing, awaited: Vec::new() }
}

/// Whether the round can be put back a week along with every later one, none of which may have begun.
pub fn can_skip(standings: &Standings, round: usize) -> bool {
    let follows_the_calendar = |round: &Round| !standings.competition.own_dates.contains_key(&round.id);
    standings.competition.calendar.is_some()
        && standings.rounds.get(round).is_some_and(follows_the_calendar)
        && (round..standings.rounds.len()).all(|round| standings.is_to_come(round))
}

/// Puts a round, and each after it, back by a week.
pub fn skip_week(standings: &Standings, round: usize) -> Result<Change, Fault> {
    let round = standings.rounds.get(round).filter(|_| can_skip(standings, round)).ok_or(Fault::RoundPlayed)?.id;
    let so_far = standings.competition.skips.get(&round).copied().unwrap_or(0);
    Ok(Change::Skip { round, days: so_far.saturating_add(DAYS_IN_A_WEEK) })
}

/// Gives one round a date of its own or, with none, its usual one.
pub fn redate(standings: &Standings, round: usize, day: Option<Day>) -> Result<Change, Fault> {
    let round = standings.rounds.get(round).filter(|_| standings.is_to_come(round)).ok_or(Fault::RoundPlayed)?.id;
    Ok(Change::Redate { round, day })
}

fn going(standings: &Standings, team: TeamId, status: Status) -> Change {
    let unsettled = standings.fixtures().filter(|&fixture| fixture.has(team) && !standings.is_settled(fixture));
    let awaited = unsettled.filter_map(|fixture| standings.in_play(fixture)?.match_id().cloned()).collect();
    Change::Status { team, status, awaited }
}

/// `typed` as a name that no team has, unless it is the one `giving_it_up`.
fn free_name(standings: &Standings, typed: &str, giving_it_up: Option<TeamId>) -> Result<String, Fault> {
    let others = standings.competition.teams.iter().filter(|entrant| Some(entrant.id) != giving_it_up);
    let names: Vec<String> = others.map(|entrant| entrant.name.clone()).chain([typed_name(typed)]).collect();
    checked_teams(&names, names.len(), TeamKey::of)?.pop().ok_or(Fault::NoName)
}

/// The same playing and match, with something else entered over it.
fn again(result: &FixtureResult, score: Score, walkover: bool) -> Change {
    let match_id = result.match_id().cloned();
    let entry = Entry { score, walkover, match_id, waits: result.playing > 0, yields: false };
    Change::Result { fixture: result.fixture, playing: result.playing, entry: Some(entry) }
}
