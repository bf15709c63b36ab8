//! Writes the match file, for storage, export and backup.

use serde::{Serialize, Serializer};

use super::clock::Clock;
use super::correction::Correction;
use super::scorebook::Undone;
use super::{Millis, Names, Record, VERSION};
use crate::rules::{Setting, Summary};

/// The log comes after all that is needed to replay it, so that a file cut short can be salvaged.
#[derive(Serialize)]
pub(super) struct File<'a> {
    version: u32,
    id: &'a str,
    updated: Millis,
    created: Option<Millis>,
    revision: Millis,
    game: &'a str,
    format: &'a str,
    #[serde(flatten)]
    names: &'a Names,
    first: &'a str,
    #[serde(serialize_with = "as_object")]
    house_rules: &'a [(&'static str, Setting)],
    pub log: &'a [String],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    clocks: &'a [Clock],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    corrections: &'a [Correction],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    undone: &'a [Undone],
    #[serde(skip_serializing_if = "Option::is_none")]
    summary: Option<Summary>,
}

impl<'a> File<'a> {
    pub fn of(record: &'a Record) -> Self {
        Self {
            version: VERSION,
            id: &record.id,
            updated: record.updated,
            created: record.created,
            revision: record.revision,
            game: record.setup.game.id,
            format: record.setup.format.id,
            names: &record.setup.names,
            first: record.setup.first.word(),
            house_rules: &record.setup.house_rules.0,
            log: &record.log,
            clocks: &record.clocks.0,
            corrections: &record.corrections,
            undone: &[],
            summary: None,
        }
    }

    pub fn text(&self) -> String {
        // Only a map with keys that are not text can fail, and there is none.
        serde_json::to_string(self).unwrap_or_default()
    }
}

/// A match as it is stored, with the steps that can be redone.
pub fn save(record: &Record) -> String {
    File { undone: &record.undone, ..File::of(record) }.text()
}

/// A match as it is exported, with its summary.
pub fn export(record: &Record) -> String {
    File { summary: Some(record.game.summary()), ..File::of(record) }.text() + "\n"
}

/// Every match in one file, a line each.
pub fn backup(records: &[Record]) -> String {
    let matches: Vec<String> = records.iter().map(export).collect();
    format!("{{\"version\":{VERSION},\"matches\":[\n{}]}}\n", matches.join(","))
}

impl Serialize for Names {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            home: &'a str,
            away: &'a str,
            #[serde(serialize_with = "as_object")]
            people: &'a [(&'static str, String)],
        }

        Fields { home: &self.teams.home, away: &self.teams.away, people: &self.people }.serialize(out)
    }
}

fn as_object<T: Serialize, S: Serializer>(pairs: &&[(&'static str, T)], out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(pairs.iter().map(|(key, value)| (key, value)))
}
