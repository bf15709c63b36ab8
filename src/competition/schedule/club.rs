//! A club's rounds, from those that were made and whatever else was played.

use fnv::FnvHashSet;

use crate::competition::result::{Fixture, Stage};
use crate::competition::state::Competition;

/// Each round's fixtures. One that was called off, and has no result, is left out.
pub fn rounds(competition: &Competition) -> Vec<Vec<Fixture>> {
    let key = |fixture| competition.plan.key(fixture);
    let called_off: FnvHashSet<Fixture> = competition.postponed.iter().map(|each| key(each.fixture)).collect();
    let played = || competition.results.iter().map(|result| result.fixture);
    let has_result: FnvHashSet<Fixture> = played().map(key).collect();
    let made = competition.club_rounds.values().flat_map(|round| round.fixtures.iter().copied());
    let unplanned = competition.calls.iter().map(|&(fixture, _)| fixture);

    let mut rounds = vec![Vec::new(); competition.club_rounds.keys().copied().max().unwrap_or(0)];
    let mut seen = FnvHashSet::default();
    for fixture in made.chain(unplanned).chain(played()) {
        let is_on = has_result.contains(&key(fixture)) || !called_off.contains(&key(fixture));
        let index = fixture.meeting.and_then(|meeting| meeting.round.checked_sub(1));
        if let Some(index) = index.filter(|_| is_on && fixture.stage == Stage::League && seen.insert(key(fixture))) {
            rounds.resize(rounds.len().max(index + 1), Vec::new());
            rounds[index].push(fixture);
        }
    }
    rounds
}
