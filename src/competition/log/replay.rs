//! Works out a competition from how it opened, its log and what has been seen of its matches.

use std::collections::HashMap;

use super::change::{Change, Entry};
use super::entrants;
use super::sighting::Sightings;
use super::steps::{Log, Step};
use crate::competition::result::{Fixture, FixtureResult, LinkedMatch, Score, Verdict};
use crate::competition::setup::opening::Opening;
use crate::competition::setup::plan::Plan;
use crate::competition::state::{Competition, Postponement, Status};
use crate::engine::{PerTeam, Team, TeamKey};
use crate::games::Format;

/// Where two standing steps are about one thing, the later counts until the organiser chooses.
pub fn replay(opening: &Opening, format: &'static Format, log: &Log, sightings: &Sightings) -> Competition {
    let standing = log.standing();
    let mut competition = Competition {
        name: opening.name.clone(),
        format,
        plan: opening.plan.clone(),
        teams: entrants::entrants(opening, log, &standing),
        names_borne: entrants::names_borne(opening, log),
        results: Vec::new(),
        adjustments: Vec::new(),
        calendar: opening.calendar,
        skips: HashMap::new(),
        own_dates: HashMap::new(),
        postponed: Vec::new(),
        calls: Vec::new(),
    };
    for step in &standing {
        competition.apply(&step.change);
    }
    competition.results = competition.results_on_file(log, &standing, sightings);
    competition.hold_back_awaited_matches(&standing);
    competition.drop_scratched(log, &standing);
    competition.keep_crossed_rounds(log);
    competition.settle_first_draw();
    competition.tell_names_apart();
    competition
}

impl Competition {
    /// An entry as a result, with the score that its match was last seen to have.
    pub fn recorded(&self, fixture: Fixture, playing: u32, entry: &Entry, sightings: &Sightings) -> FixtureResult {
        let linked = entry.match_id.clone().map(|id| {
            let sighting = sightings.get(&id);
            let score = sighting.map(|sighting| sighting.score).unwrap_or_default();
            let names = sighting.and_then(|sighting| sighting.names.as_ref());
            let is_crossed = names.is_some_and(|names| self.is_crossed(fixture, names));
            let decided = sighting.and_then(|sighting| sighting.decided.clone());
            let has_begun = sighting.is_some_and(|sighting| !sighting.unbegun);
            LinkedMatch { id, score: if is_crossed { score.reversed() } else { score }, is_crossed, decided, has_begun }
        });
        FixtureResult { fixture, playing, entered: entry.score, linked, walkover: entry.walkover }
    }

    /// Whether a match's `names` fit `fixture` better the other way round, going by any name that its teams have had.
    fn is_crossed(&self, fixture: Fixture, names: &PerTeam<String>) -> bool {
        if Team::ALL.iter().all(|&side| self.team(fixture.team(side)) == names[side]) {
            return false;
        }
        let keys = PerTeam::from_fn(|side| TeamKey::of(&names[side]));
        let fit = |fixture: Fixture| {
            Team::ALL.iter().filter(|&&side| self.has_gone_by(fixture.team(side), &keys[side])).count()
        };
        fit(fixture.reversed()) > fit(fixture)
    }

    fn knows(&self, fixture: Fixture) -> bool {
        self.entrant(fixture.home).is_some() && self.entrant(fixture.away).is_some()
    }

    /// A change about a team that is not here does nothing.
    fn apply(&mut self, change: &Change) -> Option<()> {
        match change.clone() {
            Change::Postpone { fixture, until } => {
                self.apply(&Change::PutBack { fixture });
                self.postponed.push(Postponement { fixture, until });
            }
            Change::PutBack { fixture } => {
                self.postponed.retain(|each| self.plan.key(each.fixture) != self.plan.key(fixture));
            }
            Change::Call { fixture, board } => {
                self.calls.retain(|&(own, _)| own != fixture);
                self.calls.push((fixture, board));
            }
            Change::Players { team, names } => self.entrant_mut(team)?.players = names,
            Change::Adjust(adjustment) if self.adjustments.contains(&adjustment) => {}
            Change::Adjust(adjustment) => self.adjustments.push(adjustment),
            Change::Rename { team, name } => self.entrant_mut(team)?.name = name,
            Change::TakeOver { team, name } => {
                let leaver = self.name_before(team, &name).cloned();
                let entrant = self.entrant_mut(team)?;
                entrant.name = name;
                entrant.players.clear();
                entrant.in_place_of = leaver;
            }
            Change::Status { team, status, .. } => self.entrant_mut(team)?.status = status,
            Change::Scratch { team } => self.entrant_mut(team)?.status = Status::Removed,
            Change::Retitle { name } => self.name = name,
            Change::Scoring { points, tie_breaks } => self.plan = Plan { points, tie_breaks, ..self.plan.clone() },
            Change::Dates { calendar } => self.calendar = calendar,
            Change::Skip { round, days } => _ = self.skips.insert(round, days),
            Change::Redate { round, day: Some(day) } => _ = self.own_dates.insert(round, day),
            Change::Redate { round, day: None } => _ = self.own_dates.remove(&round),
            Change::Result { .. } | Change::Join { .. } | Change::TakeBack { .. } => {}
        }
        Some(())
    }

    /// Fixture by fixture, as each was first entered, so that a correction keeps its place.
    fn results_on_file(&self, log: &Log, standing: &[&Step], sightings: &Sightings) -> Vec<FixtureResult> {
        let mut first_entered = HashMap::new();
        for (place, step) in log.steps().iter().enumerate() {
            if let Change::Result { fixture, .. } = step.change {
                first_entered.entry(self.plan.key(fixture)).or_insert(place);
            }
        }
        let mut ranked = Vec::new();
        for step in standing {
            let Change::Result { fixture, playing, entry: Some(entry) } = &step.change else { continue };
            let result = self.recorded(*fixture, *playing, entry, sightings);
            let is_waiting = entry.waits && !result.has_outcome();
            let rank = (first_entered.get(&self.plan.key(*fixture)), !is_waiting, *playing, result.has_outcome());
            if self.knows(*fixture) {
                ranked.push((rank, result));
            }
        }
        ranked.sort_by_key(|&(rank, _)| rank);
        let mut results: Vec<FixtureResult> = ranked.into_iter().map(|(_, result)| result).collect();
        // Two phones may each have entered the same.
        results.dedup();
        results
    }

    /// A match that ends after one of its teams has left does not undo the walkover until the organiser says so.
    fn hold_back_awaited_matches(&mut self, standing: &[&Step]) {
        for step in standing {
            let Change::Status { team, status: Status::Left(_), awaited } = &step.change else { continue };
            if !self.has_left(*team) {
                continue;
            }
            for place in 0..self.results.len() {
                let result = &self.results[place];
                let is_awaited = result.match_id().is_some_and(|id| awaited.contains(id));
                if let Some(verdict) = self.forfeit(result.fixture).filter(|_| is_awaited && result.has_outcome())
                    && !result.is_ruling()
                {
                    let runs = Some(PerTeam::default());
                    let entered = Score { outcome: Some(verdict), runs };
                    self.results[place] = FixtureResult { entered, walkover: true, ..result.clone() };
                }
            }
        }
    }

    /// What `fixture` comes to if it is not played because a team has left.
    pub fn forfeit(&self, fixture: Fixture) -> Option<Verdict> {
        match (self.has_left(fixture.home), self.has_left(fixture.away)) {
            (true, true) => Some(Verdict::BothLose),
            (true, false) => Some(Verdict::Away),
            (false, true) => Some(Verdict::Home),
            (false, false) => None,
        }
    }
}
