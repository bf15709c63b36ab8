//! When each result came in, and when the afternoon should finish at that pace.

use std::collections::{HashMap, HashSet};

use tiny_sort::stable;

use crate::competition::limits::MOST_MINUTES;
use crate::competition::log::book::CompetitionBook;
use crate::competition::log::change::Change;
use crate::competition::reports::turns;
use crate::competition::result::Fixture;
use crate::competition::standings::Standings;
use crate::document::{Id, Millis};

const MINUTE: Millis = 60_000;
/// A wait of this many matches' length was a break between two sittings, and says nothing of the pace.
const LONGEST_WAIT: Millis = 6;

impl CompetitionBook {
    /// When each fixture was first given an outcome, by its key. One that came in a file with no history has no time.
    pub fn result_times(&self) -> HashMap<Fixture, Millis> {
        let mut fixtures_of_matches: HashMap<&Id, Fixture> = HashMap::new();
        let mut times = HashMap::new();
        for step in self.log.steps() {
            fixtures_of_matches.extend(step.change.match_id().zip(step.change.played()));
            let decided = match &step.change {
                Change::Result { fixture, entry: Some(entry), .. } => entry.score.outcome.map(|_| *fixture),
                Change::Score { of, .. } if of.is_finished() => fixtures_of_matches.get(&of.match_id).copied(),
                _ => None,
            };
            if let Some((fixture, at)) = decided.zip(step.at) {
                times.entry(self.opening.plan.key(fixture)).or_insert(at);
            }
        }
        times
    }

    /// `None` once nothing is left to play, and for what is not played in one sitting.
    pub fn finish_time(&self, standings: &Standings, now: Millis) -> Option<Millis> {
        let plan = &standings.competition.plan;
        (turns::goes_by_turns(standings) && !standings.is_over_several_days() && !standings.is_over()).then_some(())?;
        let expected = plan.minutes_a_match.unwrap_or(self.format.minutes).clamp(1, MOST_MINUTES) as Millis * MINUTE;
        let times = self.result_times();
        let mut played = Vec::new();
        let mut turns_left = 0;
        for (place, turn) in standings.order_of_play.iter().enumerate() {
            let fixtures = || turn.fixtures.iter().flatten().copied();
            let settled = fixtures().filter(|&fixture| {
                standings.result(fixture).is_some_and(|result| result.has_outcome() && !result.walkover)
            });
            let timed: Vec<_> = settled.filter_map(|fixture| Some((*times.get(&plan.key(fixture))?, place))).collect();
            // A turn with a result in is all but over.
            let is_to_come =
                turn.pairings.len() > fixtures().count() || fixtures().any(|fixture| standings.is_due(fixture));
            turns_left += Millis::from(is_to_come && timed.is_empty());
            played.extend(timed);
        }
        stable::sort(&mut played);
        let is_one_sitting = |earlier: Millis, later: Millis| later.saturating_sub(earlier) <= LONGEST_WAIT * expected;
        let sitting = played.chunk_by(|one, next| is_one_sitting(one.0, next.0)).next_back().unwrap_or_default();
        let Some((&(first, _), &(latest, _))) = sitting.first().zip(sitting.last()) else {
            return Some(now + expected * turns_left);
        };

        let turns_played = sitting.iter().map(|&(_, turn)| turn).collect::<HashSet<_>>().len() as Millis;
        let begun = self
            .log
            .steps()
            .iter()
            .filter(|step| matches!(step.change, Change::Begin { .. }))
            .filter_map(|step| step.at);
        let start =
            begun.chain(self.header.created).filter(|&start| start < first && is_one_sitting(start, first)).max();
        let pace = match start {
            Some(start) => latest.saturating_sub(start).checked_div(turns_played),
            None => latest.saturating_sub(first).checked_div(turns_played - 1),
        };
        // Results that are typed in all at once say nothing of the pace either.
        let pace = pace.filter(|&pace| pace >= MINUTE).unwrap_or(expected);
        Some(latest.max(now - pace).saturating_add(pace.saturating_mul(turns_left)).max(now))
    }
}
