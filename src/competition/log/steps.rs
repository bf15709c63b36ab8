//! The changes made to a competition, in an order that every copy agrees on.

use std::collections::{HashMap, HashSet};
use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use super::change::{Change, StepId};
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
}

impl Step {
    pub fn is_reconstructed(&self) -> bool {
        self.at.is_none()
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
        steps.sort_by_key(|step| (step.number, step.id));
        let mut seen = HashSet::new();
        steps.retain(|step| seen.insert(step.id));
        Self(steps)
    }
}

impl Log {
    /// For what a file with no history holds. The same change gets the same id on every phone.
    pub fn reconstructed(changes: impl IntoIterator<Item = Change>) -> Self {
        let step = |(change, number)| {
            let id = StepId::new(fingerprint(&serde_json::to_string(&change).unwrap_or_default()));
            Step { id, number, at: None, replaces: Vec::new(), knew: None, change }
        };
        changes.into_iter().zip(1..).map(step).collect::<Vec<_>>().into()
    }

    /// Oldest first.
    pub fn steps(&self) -> &[Step] {
        &self.0
    }

    /// Whether it records nothing but what a file with no history held.
    pub fn is_all_reconstructed(&self) -> bool {
        self.0.iter().all(Step::is_reconstructed)
    }

    pub fn push(&mut self, id: StepId, change: Change, replaces: Vec<StepId>, now: Millis) {
        let number = self.0.last().map_or(1, |last| last.number.saturating_add(1));
        let knew = if change.team_added_or_dropped().is_some() {
            Some(self.0.iter().filter(|step| step.change.played().is_some()).map(|step| step.id).collect())
        } else if change.played().is_some() {
            let redraws = self.standing().into_iter().filter(|step| step.change.team_added_or_dropped().is_some());
            Some(redraws.map(|step| step.id).collect::<Vec<_>>()).filter(|ids| !ids.is_empty())
        } else {
            None
        };
        self.0.push(Step { id, number, at: Some(now), replaces, knew, change });
    }

    /// The fixtures that were given a result on one phone while `step` added or dropped a team on another.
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
        self.0.iter().filter(crosses).filter_map(|other| other.change.played()).collect()
    }

    /// Each step with its fate, newest first.
    pub fn fates(&self) -> impl Iterator<Item = (&Step, Fate)> {
        let mut fates = HashMap::new();
        let mut behind_a_later_answer: HashSet<StepId> = HashSet::new();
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

    pub fn retain(&mut self, keep: impl Fn(&Step) -> bool) {
        self.0.retain(keep);
    }

    /// The same steps, each with its change `edited`.
    pub fn edited(mut self, edit: impl Fn(Change) -> Change) -> Self {
        if self.is_all_reconstructed() {
            return Self::reconstructed(self.0.into_iter().map(|step| edit(step.change)));
        }
        for step in &mut self.0 {
            step.change = edit(step.change.clone());
        }
        self
    }
}
