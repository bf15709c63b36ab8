//! The fields of a competition file that say how things stand. One set of types both reads and writes them.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use crate::competition::{Day, Score, Shape, Stage, Verdict};
use crate::document::fingerprint;
use crate::engine::PerTeam;

/// Any field may be missing or null, so that the reader can name one that is needed. `Match` is a match's file.
#[derive(Serialize, Deserialize)]
pub struct Snapshot<Match> {
    pub name: Option<String>,
    pub shape: Option<Shape>,
    pub teams: Option<Vec<String>>,
    pub meetings: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub groups: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finalists: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub third_place: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub groups_apart: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub matches_each: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub boards: Option<Whole>,
    pub points: Option<FilePoints>,
    pub tie_breaks: Option<Vec<String>>,
    pub adjustments: Option<Vec<Adjusted>>,
    pub withdrawn: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub left: Option<Vec<Leaver>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub late: Option<Vec<Latecomer>>,
    pub dates: Option<Dates>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round_dates: Option<Vec<RoundDate>>,
    pub postponed: Option<Vec<Postponed>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finished_early: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_averages: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub present: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rested: Option<Vec<Rest>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pairings: Option<Vec<Paired>>,
    pub results: Option<Vec<FileResult<Match>>>,
}

#[derive(Serialize, Deserialize)]
pub struct Rest {
    pub team: Option<String>,
    pub round: Option<Whole>,
}

/// A match of a club's round, whether or not it has been played.
#[derive(Serialize, Deserialize)]
pub struct Paired {
    pub round: Option<Whole>,
    pub home: Option<String>,
    pub away: Option<String>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct FilePoints {
    pub win: Option<Whole>,
    pub tie: Option<Whole>,
    pub no_result: Option<Whole>,
}

#[derive(Serialize, Deserialize)]
pub struct Adjusted {
    pub team: Option<String>,
    pub points: Option<Whole>,
    pub reason: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Leaver {
    pub team: Option<String>,
    pub stage: Option<Stage>,
}

#[derive(Serialize, Deserialize)]
pub struct Latecomer {
    pub team: Option<String>,
    /// From 1.
    pub kept_rounds: Vec<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub opponents: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Dates {
    pub first: Option<Day>,
    pub every_days: Option<u32>,
}

#[derive(Serialize, Deserialize)]
pub struct RoundDate {
    pub stage: Option<Stage>,
    /// From 1, within its stage.
    pub round: Option<usize>,
    pub date: Option<Day>,
}

#[derive(Serialize, Deserialize)]
pub struct Postponed {
    pub stage: Option<Stage>,
    pub home: Option<String>,
    pub away: Option<String>,
    pub until: Option<Day>,
}

#[derive(Serialize, Deserialize)]
pub struct FileResult<Match> {
    pub stage: Option<Stage>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round: Option<Whole>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub meeting: Option<Whole>,
    pub home: Option<String>,
    pub away: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Verdict>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub runs: Option<PerTeam<Whole>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub walkover: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub match_id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub r#match: Option<Match>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub played_as: Option<PerTeam<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ends_changed: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ruling: Option<FileScore>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub match_score: Option<FileScore>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct FileScore {
    pub outcome: Option<Verdict>,
    pub runs: Option<PerTeam<Whole>>,
}

/// A whole number, which a spreadsheet may have put in quotes or given a point.
#[derive(Clone, Copy, Serialize)]
pub struct Whole(pub i32);

impl<'de> Deserialize<'de> for Whole {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let number = match Value::deserialize(input)? {
            Value::String(text) => text.trim().parse().ok(),
            other => other.as_f64().filter(|number| f64::from(*number as i32) == *number).map(|number| number as i32),
        };
        number.map(Self).ok_or_else(|| D::Error::custom("not a whole number"))
    }
}

impl<Match: Serialize> Snapshot<Match> {
    /// Takes out each result's match.
    pub fn take_matches(&mut self) -> Vec<Option<Match>> {
        self.results.iter_mut().flatten().map(|result| result.r#match.take()).collect()
    }

    /// A number that changes if a program edits any of these fields. Take the matches out first: they have their own.
    pub fn check(&self) -> u32 {
        (fingerprint(&serde_json::to_string(self).unwrap_or_default()) >> 32) as u32
    }
}

impl From<Score> for FileScore {
    fn from(score: Score) -> Self {
        Self { outcome: score.outcome, runs: score.runs.map(|runs| PerTeam::from_fn(|side| Whole(runs[side]))) }
    }
}

impl From<FileScore> for Score {
    fn from(score: FileScore) -> Self {
        Self { outcome: score.outcome, runs: score.runs.map(|runs| PerTeam::from_fn(|side| runs[side].0)) }
    }
}
