//! The changes made to a competition, in an order that every copy agrees on.

use std::collections::HashSet;
use std::mem::discriminant;

use fnv::{FnvHashMap, FnvHashSet};
use serde::{Deserialize, Serialize};
use tiny_sort::stable;

use super::change::{Change, StepId};
use crate::competition::placing::Placed;
use crate::competition::result::Fixture;
use crate::document::{Millis, fingerprint};

/// A change, and its place among the others.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub id: StepId,
    /// Higher than that of every step that its phone knew of.
    number: u32,
    /// `None` for one that was worked out from a file with no history.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<Millis>,
    /// The answers to the same thing that it was made in place of. Any other is a rival.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    replaces: Vec<StepId>,
    /// For a result, the changes of teams that its phone knew of, and the other way about.
    #[serde(skip_serializing_if = "Option::is_none")]
    knew: Option<Vec<StepId>>,
    pub change: Change,
    #[serde(default, skip_serializing_if = "Placement::is_empty")]
    pub places: Placement,
}

/// What a step settles about the order of play. It travels with the step, so that no merge can move what was played.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Placement {
    /// Where each fixture was that had been played, or might be under way.
    pub fixed: Vec<Placed>,
    /// The rest of the league, if this step had it dealt again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to_come: Option<Vec<Placed>>,
    /// The steps whose word on what was under way that deal takes the place of.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub follows: Vec<StepId>,
}

impl Placement {
    pub fn fixing(fixed: impl IntoIterator<Item = Placed>) -> Self {
        Self { fixed: fixed.into_iter().collect(), ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl Step {
    /// The fixtures of the draw that it shows to have begun. A club has no draw.
    fn started(&self) -> Vec<Fixture> {
        let announced = self.places.fixed.iter().filter(|_| matches!(self.change, Change::Begin { .. }));
        let started = self.change.played().into_iter().chain(announced.map(|placed| placed.fixture));
        started.filter(|fixture| fixture.meeting.is_none()).collect()
    }

    /// Whether it is one of the organiser's changes, as worked out from a file with no history.
    pub fn is_reconstructed(&self) -> bool {
        self.at.is_none() && self.change.score().is_none()
    }

    /// With an id that depends only on `change`, so that it is the same step on every phone.
    fn derived(change: Change, number: u32, at: Option<Millis>) -> Self {
        let id = StepId::new(fingerprint(&serde_json::to_string(&change).unwrap_or_default()));
        Self { id, number, at, replaces: Vec::new(), knew: None, change, places: Placement::default() }
    }
}

/// What has become of a step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    Stands,
    Replaced,
    TakenBack,
}

/// Steps are only ever added, so two logs are merged by putting their steps together.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<Step>")]
pub struct Log(Vec<Step>);

impl From<Vec<Step>> for Log {
    fn from(mut steps: Vec<Step>) -> Self {
        // Two phones may have noted one score. The time only makes every copy keep the same note of the two.
        stable::sort_by_key(&mut steps, |step| (step.number, step.id, step.at));
        let mut seen = HashSet::new();
        steps.retain(|step| seen.insert(step.id));
        Self(steps)
    }
}

impl Log {
    /// For what a file with no history holds. Its scores come before everything else.
    pub fn reconstructed(changes: impl IntoIterator<Item = Change>) -> Self {
        let mut numbers = 1..;
        let step = |change: Change| {
            let number = if change.score().is_some() { None } else { numbers.next() };
            Step::derived(change, number.unwrap_or(0), None)
        };
        changes.into_iter().map(step).collect::<Vec<_>>().into()
    }

    /// Oldest first.
    pub fn steps(&self) -> &[Step] {
        &self.0
    }

    /// Whether it records nothing but what a file with no history held, and its matches' scores.
    pub fn is_all_reconstructed(&self) -> bool {
        self.0.iter().all(|step| step.is_reconstructed() || step.change.score().is_some())
    }

    pub fn push(&mut self, id: StepId, change: Change, replaces: Vec<StepId>, places: Placement, now: Millis) {
        let step = Step { id, number: self.next_number(), at: Some(now), replaces, knew: None, change, places };
        let knew = if step.change.team_added_or_dropped().is_some() {
            Some(self.0.iter().filter(|step| !step.started().is_empty()).map(|step| step.id).collect())
        } else if !step.started().is_empty() {
            let redraws = self.standing().into_iter().filter(|step| step.change.team_added_or_dropped().is_some());
            Some(redraws.map(|step| step.id).collect::<Vec<_>>()).filter(|ids| !ids.is_empty())
        } else {
            None
        };
        self.0.push(Step { knew, ..step });
    }

    /// Adds a change that any phone would work out alike, such as a match's score, unless that very one is here.
    pub fn push_derived(&mut self, change: Change, at: Option<Millis>) {
        let step = Step::derived(change, self.next_number(), at);
        if self.0.iter().all(|known| known.id != step.id) {
            self.0.push(step);
        }
    }

    fn next_number(&self) -> u32 {
        self.0.last().map_or(1, |last| last.number.saturating_add(1))
    }

    /// The fixtures that were begun on one phone while `step` added or dropped a team on another.
    pub fn crossing(&self, step: &Step) -> Vec<Fixture> {
        let Some((team, knew)) = step.change.team_added_or_dropped().zip(step.knew.as_ref()) else { return Vec::new() };
        let known: HashSet<StepId> = knew.iter().copied().collect();
        let is_alike = |other: &&Step| {
            other.change.team_added_or_dropped() == Some(team)
                && discriminant(&other.change) == discriminant(&step.change)
        };
        let alike: Vec<StepId> = self.0.iter().filter(is_alike).map(|other| other.id).collect();
        let knew_of_it = |other: &Step| other.knew.iter().flatten().any(|id| alike.contains(id));
        let crosses = |other: &&Step| !other.is_reconstructed() && !known.contains(&other.id) && !knew_of_it(other);
        self.0.iter().filter(crosses).flat_map(Step::started).collect()
    }

    /// Each step with its fate, newest first.
    pub fn fates(&self) -> impl Iterator<Item = (&Step, Fate)> {
        let mut fates = FnvHashMap::default();
        let mut behind_a_later_answer: FnvHashSet<StepId> = FnvHashSet::default();
        self.0.iter().rev().map(move |step| {
            let is_behind = behind_a_later_answer.contains(&step.id);
            let fate = fates.get(&step.id).copied().unwrap_or(if is_behind { Fate::Replaced } else { Fate::Stands });
            // What a step replaced comes back when it is taken back, unless it has been replaced in its turn.
            if is_behind || fate != Fate::TakenBack {
                behind_a_later_answer.extend(&step.replaces);
            }
            if let (Change::TakeBack { steps }, Fate::Stands) = (&step.change, fate) {
                fates.extend(steps.iter().map(|&id| (id, Fate::TakenBack)));
            }
            (step, fate)
        })
    }

    /// The steps that are neither replaced nor taken back, oldest first.
    pub fn standing(&self) -> Vec<&Step> {
        let mut steps: Vec<&Step> =
            self.fates().filter(|&(_, fate)| fate == Fate::Stands).map(|(step, _)| step).collect();
        steps.reverse();
        steps
    }

    /// Every step of either.
    pub fn joined(&self, other: &Self) -> Self {
        [self.steps(), other.steps()].concat().into()
    }

    /// The log as it was before the first of the steps `ids`.
    pub fn before(&self, ids: &[StepId]) -> Self {
        Self(self.0.iter().take_while(|step| !ids.contains(&step.id)).cloned().collect())
    }

    pub fn retain(&mut self, keep: impl Fn(&Step) -> bool) {
        self.0.retain(keep);
    }

    /// The same steps, each with its change `edited`.
    pub fn edited(mut self, edit: impl Fn(Change) -> Change) -> Self {
        for step in &mut self.0 {
            step.change = edit(step.change.clone());
        }
        if !self.is_all_reconstructed() {
            return self;
        }
        // A reconstructed step's id follows from its change.
        let (reconstructed, scores): (Vec<Step>, Vec<Step>) = self.0.into_iter().partition(Step::is_reconstructed);
        Self::reconstructed(reconstructed.into_iter().map(|step| step.change)).joined(&Self(scores))
    }
}
