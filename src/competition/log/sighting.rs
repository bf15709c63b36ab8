//! What a competition knows of each of its matches, so that no result depends on the match's own save.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::competition::result::Score;
use crate::document::{Header, Id, Lineage, Millis};
use crate::engine::{MatchResult, PerTeam};

/// By the id of each match's original.
pub type Sightings = BTreeMap<Id, Sighting>;

/// A match as it was last seen.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sighting {
    pub score: Score,
    /// The match's own names. Without them, the score has the teams as its result does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub names: Option<PerTeam<String>>,
    /// How it was won, where the runs do not show that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decided: Option<String>,
    /// Nothing had been entered in it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub unbegun: bool,
    /// When a slip's match was set up. Two umpires who score one slip give their matches one id, and differ in this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub created: Option<Millis>,
    pub lineage: Lineage,
    pub updated: Millis,
    /// The fingerprint of this device's saves of the match when they were last looked at.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<u32>,
}

impl Sighting {
    /// Of a match that has come to `result`, which is `standing` in words.
    pub fn new(header: &Header, names: PerTeam<String>, result: &MatchResult, standing: String) -> Self {
        let score = Score::of(result);
        Self {
            score,
            names: Some(names),
            decided: score.needs_explaining().then_some(standing),
            unbegun: false,
            created: None,
            lineage: header.lineage.clone(),
            updated: header.updated,
            source: None,
        }
    }

    /// Whether it is to be believed over `other`. Of copies that have gone different ways, a finished one is.
    pub fn is_later_than(&self, other: &Self) -> bool {
        let rank = |Self { score, updated, .. }: &Self| {
            (score.outcome.is_some(), *updated, score.outcome, score.runs.map(|runs| (runs.home, runs.away)))
        };
        self.lineage.comes_after(&other.lineage)
            || !other.lineage.comes_after(&self.lineage) && rank(self) > rank(other)
    }
}
