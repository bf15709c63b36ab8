//! Puts two copies of a competition together. Whichever comes first, the result is the same.

use std::collections::{HashMap, HashSet};

use super::book::CompetitionBook;
use super::change::{Change, StepId};
use super::steps::{Log, Step};
use crate::competition::setup::opening::Opening;
use crate::competition::setup::team::TeamId;
use crate::engine::TeamKey;

impl CompetitionBook {
    /// Every change of both. `None` where `other` is another competition, or the two would be too large.
    pub fn merged(&self, other: &Self) -> Option<Self> {
        let is_alike = self.format == other.format
            && self.house_rules == other.house_rules
            && self.opening.plan.is_shaped_like(&other.opening.plan);
        if !is_alike || !self.is_surely(other) {
            return None;
        }
        let merged = self.with_all_of(other)?;
        merged.check_size(&merged.competition()).is_ok().then_some(merged)
    }

    fn with_all_of(&self, other: &Self) -> Option<Self> {
        let mut merged = match (self.supersedes(other), other.supersedes(self)) {
            (true, _) => self.in_place_of(other),
            (_, true) => Self { header: self.header.clone(), ..other.in_place_of(self) },
            _ if other.log.is_all_reconstructed() => self.beside(&self.adopted(other)?),
            _ => self.beside(other),
        };
        merged.header.lineage.join(&other.header.lineage);
        merged.header.updated = self.header.updated.max(other.header.updated);
        Some(merged)
    }

    /// Files with no id share one if their names and teams do. Those are one competition only if one continues the other.
    fn is_surely(&self, other: &Self) -> bool {
        let ours = self.reconstructed();
        let theirs = other.reconstructed();
        !self.header.id.is_derived()
            || !self.header.lineage.shared_with(&other.header.lineage).is_empty()
            || self.opening == other.opening && (ours.is_subset(&theirs) || theirs.is_subset(&ours))
    }

    /// Whether it began as a later version 1 copy than `other` did.
    fn supersedes(&self, other: &Self) -> bool {
        !other.header.lineage.is_empty() && self.header.lineage.comes_after(&other.header.lineage)
    }

    fn reconstructed(&self) -> HashSet<StepId> {
        self.log.steps().iter().filter(|step| step.is_reconstructed()).map(|step| step.id).collect()
    }

    /// With only what has been done to `earlier` since it began.
    fn in_place_of(&self, earlier: &Self) -> Self {
        let mut since = earlier.log.clone();
        // A score with no lineage is only what the earlier file said.
        let has_no_lineage = |step: &Step| step.change.score().is_some_and(|score| score.lineage.is_empty());
        since.retain(|step| !step.is_reconstructed() && !has_no_lineage(step));
        Self { log: self.log.joined(&since), ..self.clone() }
    }

    /// Version 1 copies may have opened differently. Then each difference is two answers to one thing.
    fn beside(&self, other: &Self) -> Self {
        let rank = |book: &&Self| (book.opening.teams.len(), serde_json::to_string(&book.opening).unwrap_or_default());
        let opening = std::cmp::max_by_key(self, other, rank).opening.clone();
        let mut log = self.log.joined(&other.log);
        for answers in settings(&self.opening).zip(settings(&other.opening)).map(<[Change; 2]>::from) {
            let is_logged = |answer: &Change| log.steps().iter().any(|step| step.change == *answer);
            if answers[0] != answers[1] && !answers.iter().any(is_logged) {
                log = answers.into_iter().fold(log, |log, answer| log.joined(&Log::reconstructed([answer])));
            }
        }
        Self { opening, log, ..self.clone() }
    }

    /// A copy with no history, with its teams known by their ids here, and without what has been done here already.
    fn adopted(&self, other: &Self) -> Option<Self> {
        let here = self.competition();
        let own_id = |(place, name): (TeamId, &String)| {
            let key = TeamKey::of(name);
            let known = here.names_borne.keys().copied().filter(|&team| here.has_gone_by(team, &key));
            (place, known.min_by_key(|&team| (team != place, team)).unwrap_or(place))
        };
        let ids: HashMap<TeamId, TeamId> = other.opening.founders().map(own_id).collect();
        if ids.values().collect::<HashSet<_>>().len() < ids.len() {
            return None;
        }
        let mut adopted = other.clone();
        adopted.log = adopted.log.edited(|change| change.with_teams(|team| *ids.get(&team).unwrap_or(&team)));
        let is_done_here = |step: &&Step| !step.is_reconstructed() && step.change.score().is_none();
        let done_here: Vec<&Step> = self.log.steps().iter().filter(is_done_here).collect();
        adopted.log.retain(|step| !done_here.iter().any(|own| says_the_same(&own.change, &step.change)));
        if ids.iter().any(|(place, own)| place != own) {
            // A team that is not known here would have no place.
            ids.values().all(|own| here.names_borne.contains_key(own)).then_some(())?;
            adopted.opening.teams.clone_from(&self.opening.teams);
        }
        Some(adopted)
    }
}

/// What an opening says that could also be said by a change.
fn settings(opening: &Opening) -> impl Iterator<Item = Change> {
    let whole = [
        Change::Retitle { name: opening.name.clone() },
        Change::Scoring { points: opening.plan.points, tie_breaks: opening.plan.tie_breaks.clone() },
        Change::Dates { calendar: opening.calendar },
    ];
    whole.into_iter().chain(opening.founders().map(|(team, name)| Change::Rename { team, name: name.clone() }))
}

/// A file with no history does not say which playing a result was, nor what was awaited.
fn says_the_same(one: &Change, other: &Change) -> bool {
    match (one, other) {
        (
            Change::Result { fixture, entry: Some(entry), .. },
            Change::Result { fixture: theirs, entry: Some(their_entry), .. },
        ) => fixture == theirs && entry.score == their_entry.score && entry.match_id == their_entry.match_id,
        (Change::Status { team, status, .. }, Change::Status { team: theirs, status: their_status, .. }) => {
            team == theirs && status == their_status
        }
        _ => one == other,
    }
}
