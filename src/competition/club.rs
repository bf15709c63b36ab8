//! A club as it stands: who would sit out and who would play whom next, and how one day went.

use std::collections::{HashMap, HashSet};

use fnv::FnvHashMap;

use super::result::Fixture;
use super::schedule::pairing::{self, Member};
use super::setup::calendar::Day;
use super::setup::team::TeamId;
use super::standings::table::{Basis, GroupTable};
use super::standings::{Round, Standings};
use super::state::ClubRound;

/// Whose turn it is to sit out. The fields decide in order, and the least rests first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct TurnToRest {
    has_just_come: bool,
    would_rest_twice_running: bool,
    /// Someone who came late counts as having rested as often as anyone.
    rests_counted_today: usize,
    rests_today: usize,
    /// Of every million rounds that they have been at this term.
    share_of_rests: usize,
}

/// The round that would be made on `day`, among those who are here.
pub fn next_round(standings: &Standings, day: Option<Day>) -> ClubRound {
    let competition = &standings.competition;
    let table = standings.tables.iter().flat_map(|table| &table.rows).map(|row| row.team).enumerate();
    let (lines, present): (Vec<usize>, Vec<TeamId>) = table.filter(|&(_, team)| competition.is_present(team)).unzip();
    let matches = (present.len() / 2).min(competition.plan.boards.unwrap_or(usize::MAX));
    let turns = turns_to_rest(standings, day, &present, present.len() - 2 * matches);
    let members: Vec<_> =
        lines.into_iter().zip(turns).map(|(line, turn_to_rest)| Member { line, turn_to_rest }).collect();

    // A match of the latest round may still be going on, on paper.
    let mut hosted: FnvHashMap<[TeamId; 2], usize> = FnvHashMap::default();
    for fixture in
        standings.fixtures().filter(|&fixture| standings.result(fixture).is_some() || standings.is_due(fixture))
    {
        *hosted.entry([fixture.home, fixture.away]).or_default() += 1;
    }
    let times = |home: usize, away: usize| hosted.get(&[present[home], present[away]]).copied().unwrap_or(0);
    let pairs = pairing::pairs(&members, matches, |one, other| times(one, other) + times(other, one));

    let homes =
        |team: TeamId| hosted.iter().filter(|([home, _], _)| *home == team).map(|(_, times)| times).sum::<usize>();
    let fixture = |[one, other]: [usize; 2]| {
        let fixture = Fixture::in_club(standings.rounds.len() + 1, present[one], present[other]);
        if homes(fixture.home) > homes(fixture.away) { fixture.reversed() } else { fixture }
    };
    let fixtures: Vec<Fixture> = pairs.into_iter().map(fixture).collect();
    let rested = present.iter().copied().filter(|&team| !fixtures.iter().any(|fixture| fixture.has(team))).collect();
    ClubRound { fixtures, rested }
}

/// For each of those `present` on `day`, when so many are `to_rest`.
fn turns_to_rest(standings: &Standings, day: Option<Day>, present: &[TeamId], to_rest: usize) -> Vec<TurnToRest> {
    let is_of_the_day = |round: &Round| round.day.is_none() || round.day == day;
    let first_of_the_day = standings.rounds.iter().rposition(|round| !is_of_the_day(round)).map_or(0, |last| last + 1);
    let mut rests: HashMap<TeamId, Rests> = HashMap::new();
    let mut last = None::<Attendance>;
    for (place, round) in standings.rounds.iter().enumerate() {
        let attendance = Attendance::at(standings, round);
        let is_today = usize::from(place >= first_of_the_day);
        for &team in &attendance.there {
            let rests = rests.entry(team).or_default();
            let rested = usize::from(attendance.rested.contains(&team));
            rests.rounds += 1;
            rests.in_term += rested;
            rests.today += rested * is_today;
            rests.counted_today += rested * is_today;
        }
        let most = rests.values().map(|rests| rests.counted_today).max().unwrap_or(0);
        for &newcomer in last.iter().flat_map(|last| attendance.there.difference(&last.there)) {
            rests.entry(newcomer).or_default().counted_today = most;
        }
        last = Some(attendance);
    }
    let last = last.unwrap_or_default();
    let turn = |team: &TeamId| {
        let rests = rests.get(team).copied().unwrap_or_default();
        TurnToRest {
            has_just_come: !last.there.contains(team),
            would_rest_twice_running: last.rested.contains(team) && 2 * to_rest < present.len(),
            rests_counted_today: rests.counted_today,
            rests_today: rests.today,
            share_of_rests: (rests.in_term as u64 * 1_000_000 / rests.rounds.max(1) as u64) as usize,
        }
    };
    present.iter().map(turn).collect()
}

#[derive(Clone, Copy, Default)]
struct Rests {
    rounds: usize,
    in_term: usize,
    today: usize,
    counted_today: usize,
}

/// Who was at one round, and which of them sat it out.
#[derive(Default)]
struct Attendance {
    there: HashSet<TeamId>,
    rested: Vec<TeamId>,
}

impl Attendance {
    fn at(standings: &Standings, round: &Round) -> Self {
        let rested = standings.resting(round);
        let played = round.fixtures.iter().flat_map(|fixture| [fixture.home, fixture.away]);
        Self { there: played.chain(rested.iter().copied()).collect(), rested }
    }
}

/// Whether a round made `today` would be the first of a meeting. One that runs past midnight goes on while a match does.
pub fn is_between_meetings(standings: &Standings, today: Option<Day>) -> bool {
    let is_over = |last: &Round| {
        let is_in_play = || last.fixtures.iter().any(|&fixture| standings.is_due(fixture));
        last.day.is_some_and(|day| Some(day) != today && !(Some(day.plus(1)) == today && is_in_play()))
    };
    standings.competition.plan.is_club() && standings.rounds.last().is_none_or(is_over)
}

/// The table of what was played on one `day`, with only those who played.
pub fn table_of_day(standings: &Standings, day: Day) -> GroupTable {
    let fixtures = standings.rounds.iter().filter(|round| round.day == Some(day)).flat_map(|round| &round.fixtures);
    let played = fixtures.copied().filter(|&fixture| standings.is_settled(fixture));
    let results: Vec<_> = played.map(|fixture| (fixture, standings.score(fixture))).collect();
    let all = standings.competition.teams.iter().map(|entrant| entrant.id);
    let teams: Vec<TeamId> = all.filter(|&team| results.iter().any(|(fixture, _)| fixture.has(team))).collect();
    GroupTable::of(&teams, &results, &standings.competition.plan, &[], Basis::Averages)
}
