//! Deals what is left of a league into turns, after its boards or its teams have changed.

use std::cmp::Reverse;
use std::collections::HashMap;

use integer_blossom::max_weight_matching;
use tiny_sort::stable;

use crate::competition::placing::Placed;
use crate::competition::result::Fixture;
use crate::competition::setup::team::TeamId;

/// A team that must play in every turn that is left comes before any that has only waited.
const NO_TURN_TO_SPARE: i64 = 1 << 24;
/// A full turn comes before everything.
const A_BOARD_IN_USE: i64 = 1 << 32;

/// Deals `left` from the turn `from` on, around what is `placed` already, and adds it to that.
pub fn deal(mut left: Vec<Fixture>, placed: &mut Vec<Placed>, from: usize, boards: usize) {
    let mut last_played: HashMap<TeamId, usize> = HashMap::new();
    for turn in 0.. {
        let mut this_turn: Vec<Placed> = placed.iter().copied().filter(|taken| taken.turn == turn).collect();
        if left.is_empty() {
            return;
        }
        if turn >= from {
            let free: Vec<usize> =
                (0..boards).filter(|&board| this_turn.iter().all(|taken| taken.board != board)).collect();
            let urgency =
                urgency(&left, boards, |team| last_played.get(&team).map_or(turn + 1, |last| turn - last - 1));
            let can_play = left
                .iter()
                .copied()
                .filter(|fixture| !this_turn.iter().any(|taken| taken.fixture.clashes_with(*fixture)));
            let chosen =
                most_urgent(can_play.collect(), free.len(), |fixture| urgency[&fixture.home] + urgency[&fixture.away]);
            left.retain(|fixture| !chosen.contains(fixture));
            let dealt = chosen.into_iter().zip(free).map(|(fixture, board)| Placed { fixture, turn, board });
            this_turn.extend(dealt.inspect(|&new| placed.push(new)));
        }
        last_played.extend(this_turn.iter().flat_map(|taken| [(taken.fixture.home, turn), (taken.fixture.away, turn)]));
    }
}

/// For each team: more with more matches `left`, and with more turns since it last played.
fn urgency(left: &[Fixture], boards: usize, waited: impl Fn(TeamId) -> usize) -> HashMap<TeamId, i64> {
    let mut matches: HashMap<TeamId, usize> = HashMap::new();
    left.iter()
        .flat_map(|fixture| [fixture.home, fixture.away])
        .for_each(|team| *matches.entry(team).or_default() += 1);
    let turns = left.len().div_ceil(boards).max(matches.values().copied().max().unwrap_or(0));
    let of = |(team, matches): (TeamId, usize)| match waited(team) {
        _ if matches >= turns => (team, NO_TURN_TO_SPARE),
        // On one board, nobody plays twice running if anyone else can.
        0 if boards == 1 => (team, -NO_TURN_TO_SPARE),
        waited => (team, (matches * (waited + 1)) as i64),
    };
    matches.into_iter().map(of).collect()
}

/// At most so many fixtures that share no team.
fn most_urgent(mut fixtures: Vec<Fixture>, most: usize, urgency: impl Fn(&Fixture) -> i64) -> Vec<Fixture> {
    stable::sort_by_key(&mut fixtures, |fixture| Reverse(urgency(fixture)));
    let mut teams: Vec<TeamId> = fixtures.iter().flat_map(|fixture| [fixture.home, fixture.away]).collect();
    stable::sort(&mut teams);
    teams.dedup();
    // With few boards the most urgent can simply be taken. With many, that could strand two teams who have met.
    if 4 * most > teams.len() {
        let ends = |fixture: &Fixture| {
            [fixture.home.min(fixture.away), fixture.home.max(fixture.away)]
                .map(|team| teams.partition_point(|&each| each < team))
        };
        let mut weights = vec![0; teams.len() * teams.len()];
        for fixture in &fixtures {
            let [one, other] = ends(fixture);
            weights[one * teams.len() + other] = A_BOARD_IN_USE + urgency(fixture);
        }
        let partners = max_weight_matching(&weights, teams.len());
        fixtures.retain(|fixture| partners[ends(fixture)[0]] == Some(ends(fixture)[1]));
    }
    let mut chosen: Vec<Fixture> = Vec::new();
    for fixture in fixtures {
        if chosen.len() < most && !chosen.iter().any(|other| other.clashes_with(fixture)) {
            chosen.push(fixture);
        }
    }
    chosen
}
