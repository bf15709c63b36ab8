//! Works out a competition from how it opened and its log.

use std::collections::{BTreeMap, HashMap, HashSet};

use tiny_sort::stable;

use fnv::FnvHashMap;

use super::change::{Change, Entry};
use super::notes::Notes;
use super::steps::{Log, Step};
use super::{entrants, places};
use crate::competition::match_score::MatchScore;
use crate::competition::placing::Placings;
use crate::competition::result::{Fixture, FixtureResult, LinkedMatch, Score, Stage, Verdict};
use crate::competition::setup::calendar::RoundId;
use crate::competition::setup::opening::Opening;
use crate::competition::setup::plan::Plan;
use crate::competition::setup::team::TeamId;
use crate::competition::state::{Competition, Postponement, Status};
use crate::document::{Id, Lineage};
use crate::engine::{PerTeam, Team, TeamKey};
use crate::games::Format;

/// Where two standing steps are about one thing, the later counts until the organiser chooses.
pub fn replay(opening: &Opening, format: &'static Format, log: &Log) -> Competition {
    let standing = log.standing();
    let mut competition = Competition {
        name: opening.name.clone(),
        format,
        plan: opening.plan.clone(),
        teams: entrants::entrants(opening, log, &standing),
        names_borne: entrants::names_borne(opening, log),
        results: Vec::new(),
        match_scores: counting_scores(&standing),
        late_matches: Vec::new(),
        adjustments: Vec::new(),
        calendar: opening.calendar,
        skips: HashMap::new(),
        own_dates: HashMap::new(),
        postponed: Vec::new(),
        calls: Vec::new(),
        placings: Placings::default(),
        begun: Vec::new(),
        finished_early: false,
        keeps_first_averages: false,
        once_entered: log.steps().iter().filter_map(|step| Some(opening.plan.key(step.change.played()?))).collect(),
        club_rounds: BTreeMap::new(),
        absent: HashSet::new(),
    };
    for step in standing.iter().filter(|step| step.change.score().is_none()) {
        competition.apply(&step.change);
    }
    competition.results = competition.results_on_file(log, &standing);
    competition.late_matches = competition.find_late_matches(&standing);
    competition.hold_back_late_matches();
    competition.drop_scratched(log, &standing);
    competition.keep_crossed_rounds(log);
    competition.settle_first_draw();
    competition.tell_names_apart();
    competition.placings = places::placings(log, &standing, competition.plan.boards);
    competition
}

fn counting_scores(standing: &[&Step]) -> HashMap<Id, MatchScore> {
    let counting = Notes::by_match(standing.iter().copied()).into_values().filter_map(|notes| notes.counting());
    let without_lineage = |MatchScore { match_id, score, names, decided, .. }: &MatchScore| {
        let (names, decided) = (names.clone(), decided.clone());
        MatchScore { match_id: match_id.clone(), score: *score, names, decided, lineage: Lineage::default() }
    };
    counting.map(|note| (note.score.match_id.clone(), without_lineage(note.score))).collect()
}

impl Competition {
    /// An entry as a result, with the score that counts for its match.
    pub fn result_from(&self, fixture: Fixture, playing: u32, entry: &Entry) -> FixtureResult {
        let linked = entry.match_id.as_ref().map(|id| match self.match_scores.get(id) {
            Some(score) => self.linked(fixture, score),
            None => LinkedMatch { id: id.clone(), ..LinkedMatch::default() },
        });
        FixtureResult { fixture, playing, entered: entry.score, linked, walkover: entry.walkover }
    }

    /// The result that `score` by itself would give `fixture`.
    pub fn result_by(&self, fixture: Fixture, score: &MatchScore) -> FixtureResult {
        let linked = Some(self.linked(fixture, score));
        FixtureResult { fixture, playing: 0, entered: Score::default(), linked, walkover: false }
    }

    fn linked(&self, fixture: Fixture, of: &MatchScore) -> LinkedMatch {
        let is_crossed = of.names.as_ref().is_some_and(|names| self.is_crossed(fixture, names));
        let score = if is_crossed { of.score.reversed() } else { of.score };
        let in_match = |side: Team| if is_crossed { side.other() } else { side };
        let played_as = of.names.as_ref().map(|names| PerTeam::from_fn(|side| names[in_match(side)].clone()));
        LinkedMatch {
            id: of.match_id.clone(),
            score,
            is_crossed,
            decided: of.decided.clone(),
            played_as,
            has_begun: true,
        }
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
                self.calls.retain(|&(called, _)| called != fixture);
                self.calls.push((fixture, board));
            }
            Change::Begin { board } => self.begun.push(board),
            Change::Boards { boards, cleared } => {
                self.plan.boards = Some(boards);
                self.calls.retain(|&(_, board)| board < boards || !cleared);
            }
            Change::Finish { early } => self.finished_early = early && self.plan.shape.has_league(),
            Change::KeepFirstAverages => self.keeps_first_averages = true,
            Change::Present { teams, here: true } => self.absent.retain(|team| !teams.contains(team)),
            Change::Present { teams, here: false } => self.absent.extend(teams),
            Change::Round { number, round, day } => {
                self.club_rounds.insert(number, round);
                self.own_dates.insert(RoundId { stage: Stage::League, index: number.checked_sub(1)? }, day?);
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
            Change::Result { .. } | Change::Score { .. } | Change::Join { .. } | Change::TakeBack { .. } => {}
        }
        Some(())
    }

    /// Fixture by fixture, as each was first entered, so that a correction keeps its place.
    fn results_on_file(&self, log: &Log, standing: &[&Step]) -> Vec<FixtureResult> {
        let mut first_entered = FnvHashMap::default();
        for (place, step) in log.steps().iter().enumerate() {
            if let Change::Result { fixture, .. } = step.change {
                first_entered.entry(self.plan.key(fixture)).or_insert(place);
            }
        }
        let mut ranked = Vec::new();
        for step in standing {
            let Change::Result { fixture, playing, entry: Some(entry) } = &step.change else { continue };
            let result = self.result_from(*fixture, *playing, entry);
            let is_waiting = entry.waits && !result.has_outcome();
            let place = first_entered.get(&self.plan.key(*fixture));
            let rank = (place, !is_waiting, *playing, result.has_outcome(), !entry.yields);
            if self.knows(*fixture) {
                ranked.push((rank, result));
            }
        }
        stable::sort_by_key(&mut ranked, |&(rank, _)| rank);
        let mut results: Vec<FixtureResult> = ranked.into_iter().map(|(_, result)| result).collect();
        // Two phones may each have entered the same.
        results.dedup();
        results
    }

    /// The matches that were awaited when a team went, or were first heard to have ended afterwards.
    fn find_late_matches(&self, standing: &[&Step]) -> Vec<(TeamId, Id)> {
        let mut late = Vec::new();
        for (place, step) in standing.iter().enumerate() {
            let Change::Status { team, status, awaited } = &step.change else { continue };
            if *status == Status::Playing || self.status(*team) != *status {
                continue;
            }
            let scores = standing[..place].iter().filter_map(|step| step.change.score());
            let had_ended: HashSet<&Id> = scores.filter(|each| each.is_finished()).map(|each| &each.match_id).collect();
            let is_new = |result: &FixtureResult| {
                !result.is_ruling() && result.match_id().is_some_and(|id| !had_ended.contains(id))
            };
            let was_settled = |fixture: Fixture| {
                self.results_of(fixture)
                    .any(|result| !is_new(result) && result.score_for(fixture).settles(fixture.stage))
            };
            for result in self
                .results
                .iter()
                .filter(|result| result.fixture.has(*team) && result.has_outcome() && !result.is_ruling())
            {
                let is_late = |id: &&Id| awaited.contains(id) || is_new(result) && !was_settled(result.fixture);
                let found = result.match_id().filter(is_late).map(|id| (*team, id.clone()));
                late.extend(found.filter(|found| !late.contains(found)));
            }
        }
        late
    }

    /// A match that ends after one of its teams has left does not undo the walkover until the organiser says so.
    fn hold_back_late_matches(&mut self) {
        for place in 0..self.results.len() {
            let result = &self.results[place];
            let is_late =
                self.late_matches.iter().any(|(team, id)| self.has_left(*team) && result.match_id() == Some(id));
            if is_late
                && !result.is_ruling()
                && let Some(verdict) = self.forfeit(result.fixture)
            {
                let entered = Score { outcome: Some(verdict), runs: Some(PerTeam::default()) };
                self.results[place] = FixtureResult { entered, walkover: true, ..result.clone() };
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
