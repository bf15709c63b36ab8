//! Writes the match file, for storage, export and backup.

use serde::{Serialize, Serializer};

use super::clock::Clock;
use super::correction::Correction;
use super::scorebook::Undone;
use super::{Lineage, Millis, Names, Scorebook, VERSION};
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
    File { summary: Some(scorebook.state().summary()), ..File::of(scorebook) }.text() + "\n"
}

/// Every match in one file, a line each.
pub fn backup(scorebooks: &[Scorebook]) -> String {
    let matches: Vec<String> = scorebooks.iter().map(export).collect();
    format!("{BACKUP_START}\n{}]}}\n", matches.join(","))
}

/// Writes pairs as an object, in their order.
pub(super) fn as_object<T: Serialize, S: Serializer>(pairs: &[(&'static str, T)], out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(pairs.iter().map(|(key, value)| (key, value)))
}
