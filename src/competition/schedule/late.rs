//! Fits a team into a league that has begun.

use std::cmp::Reverse;

use tiny_sort::stable;

use crate::competition::result::{Fixture, Stage};
use crate::competition::setup::team::TeamId;
use crate::competition::state::Entrant;

/// Gives `newcomer` a match in each round that is not kept, and adds rounds for the rest and for whatever made way.
///
/// No fixture is turned round or brought forward.
pub fn admit(newcomer: &Entrant, opponents: &[TeamId], meetings: usize, rounds: &mut Vec<Vec<Fixture>>) {
    let mut owed = fixtures_of(newcomer.id, opponents, meetings, &rounds.concat());
    let mut made_way: Vec<Fixture> = Vec::new();
    for (_, round) in rounds.iter_mut().enumerate().filter(|(index, _)| !newcomer.kept_rounds.contains(index)) {
        let in_the_way = |fixture: Fixture| round.iter().position(|each| each.clashes_with(fixture));
        // An opponent who rests is best, and next one whose fixture would add least to the extra rounds.
        let cost = |&place: &usize| in_the_way(owed[place]).map(|other| load(&made_way, round[other]));
        let Some(place) = (0..owed.len()).min_by_key(cost) else { break };
        let fixture = owed.remove(place);
        if let Some(other) = in_the_way(fixture) {
            made_way.push(round.remove(other));
        }
        round.push(fixture);
    }

    let mut waiting = [owed, made_way].concat();
    while !waiting.is_empty() {
        let all = waiting.clone();
        stable::sort_by_key(&mut waiting, |&fixture| Reverse(load(&all, fixture)));
        let mut round: Vec<Fixture> = Vec::new();
        waiting.retain(|&fixture| {
            let fits = !round.iter().any(|each| each.clashes_with(fixture));
            if fits {
                round.push(fixture);
            }
            !fits
        });
        rounds.push(round);
    }
}

/// With one meeting, whoever has had fewer at home is at home.
fn fixtures_of(newcomer: TeamId, opponents: &[TeamId], meetings: usize, drawn: &[Fixture]) -> Vec<Fixture> {
    let more_at_home =
        |team: TeamId| drawn.iter().map(|each| i32::from(each.home == team) - i32::from(each.away == team)).sum();
    let mut balances: Vec<(TeamId, i32)> = opponents.iter().map(|&team| (team, more_at_home(team))).collect();
    // Those who can go either way come last, to even out the newcomer's own.
    stable::sort_by_key(&mut balances, |&(_, balance)| balance == 0);
    let mut own_balance = 0;
    let mut fixtures = Vec::new();
    for (opponent, balance) in balances {
        let at_home = if balance == 0 { own_balance <= 0 } else { balance > 0 };
        own_balance += if at_home { 1 } else { -1 };
        let fixture = Fixture::new(Stage::League, newcomer, opponent);
        fixtures.push(if at_home { fixture } else { fixture.reversed() });
    }
    if meetings > 1 {
        fixtures.extend(fixtures.clone().into_iter().map(Fixture::reversed));
    }
    fixtures
}

/// How many of `fixtures` the busier team of `fixture` has, and then the other.
fn load(fixtures: &[Fixture], fixture: Fixture) -> (usize, usize) {
    let [home, away] = [fixture.home, fixture.away].map(|team| fixtures.iter().filter(|each| each.has(team)).count());
    (home.max(away), home.min(away))
}
