//! Writes the match file, for storage, export and backup.

use serde::{Serialize, Serializer};

use super::clock::Clock;
use super::correction::Correction;
use super::scorebook::Undone;
use super::{CompetitionBook, Lineage, Millis, Names, Scorebook, VERSION, competition_book};
use crate::engine::Setting;
use crate::games::{Entry, Summary};

/// How every backup that the app writes begins.
pub(super) const BACKUP_START: &str = "{\"version\":1,\"matches\":[";

/// The log comes after all that is needed to replay it, so that a file cut short can be salvaged.
#[derive(Serialize)]
pub(super) struct File<'a> {
    version: u32,
    id: &'a str,
    updated: Millis,
    created: Option<Millis>,
    revision: i64,
    game: &'a str,
    format: &'a str,
    #[serde(flatten)]
    names: &'a Names,
    #[serde(skip_serializing_if = "Option::is_none")]
    fixture: Option<&'a str>,
    first: &'a str,
    #[serde(serialize_with = "as_object")]
    house_rules: &'a [(&'static str, Setting)],
    pub log: &'a [Entry],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    clocks: &'a [Clock],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    corrections: &'a [Correction],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    undone: &'a [Undone],
    #[serde(skip_serializing_if = "Lineage::is_empty")]
    lineage: &'a Lineage,
    #[serde(skip_serializing_if = "Option::is_none")]
    summary: Option<Summary>,
}

impl<'a> File<'a> {
    pub fn of(scorebook: &'a Scorebook) -> Self {
        let (header, setup) = (&scorebook.header, scorebook.setup());
        Self {
            version: VERSION,
            id: &header.id,
            updated: header.updated,
            created: header.created,
            revision: header.revision,
            game: setup.game().id,
            format: setup.format.id,
            names: &setup.names,
            fixture: scorebook.fixture.as_deref(),
            first: setup.first.word(),
            house_rules: &setup.house_rules.0,
            log: scorebook.log(),
            clocks: &scorebook.clocks.0,
            corrections: &scorebook.corrections,
            undone: &[],
            lineage: &header.lineage,
            summary: None,
        }
    }

    /// With its summary.
    pub fn exported(scorebook: &'a Scorebook) -> Self {
        Self { summary: Some(scorebook.state().summary()), ..Self::of(scorebook) }
    }

    pub fn text(&self) -> String {
        // Only a map with keys that are not text can fail, and there is none.
        serde_json::to_string(self).unwrap_or_default()
    }
}

/// A match as it is stored, with the steps that can be redone.
pub fn save(scorebook: &Scorebook) -> String {
    File { undone: &scorebook.undone, ..File::of(scorebook) }.text()
}

/// A match as it is exported, with its summary.
pub fn export(scorebook: &Scorebook) -> String {
    File::exported(scorebook).text() + "\n"
}

/// Every match and competition in one file, a line each.
pub fn backup(scorebooks: &[Scorebook], books: &[CompetitionBook]) -> String {
    let matches: Vec<String> = scorebooks.iter().map(export).collect();
    let competitions: Vec<String> = books.iter().map(|book| competition_book::write::save(book) + "\n").collect();
    let more =
        if books.is_empty() { String::new() } else { format!(",\"competitions\":[\n{}]", competitions.join(",")) };
    format!("{BACKUP_START}\n{}]{more}}}\n", matches.join(","))
}

/// Writes pairs as an object, in their order.
pub(super) fn as_object<T: Serialize, S: Serializer>(pairs: &[(&'static str, T)], out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(pairs.iter().map(|(key, value)| (key, value)))
}
