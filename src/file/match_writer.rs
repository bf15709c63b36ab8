//! Writes the match file, for storage, export and backup.

use std::borrow::Cow;

use serde::Serialize;

use super::limits::MATCH_VERSION;
use crate::document::{Id, Lineage, Millis};
use crate::engine::{HouseRules, Rules};
use crate::games::{Entry, Summary};
use crate::scorebook::{Clock, Correction, Names, Scorebook, Undone};

/// The log comes after all that is needed to replay it, so that a file cut short can be salvaged.
#[derive(Serialize)]
pub(super) struct File<'a> {
    version: u32,
    id: &'a Id,
    updated: Millis,
    created: Option<Millis>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ended: Option<Millis>,
    game: &'a str,
    format: &'a str,
    #[serde(flatten)]
    pub names: Names,
    #[serde(skip_serializing_if = "Option::is_none")]
    fixture: Option<&'a str>,
    first: &'a str,
    house_rules: &'a HouseRules,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    take_turns: bool,
    log: &'a [Entry],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    clocks: &'a [Clock],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    corrections: Cow<'a, [Correction]>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    undone: &'a [Undone],
    #[serde(skip_serializing_if = "Lineage::is_empty")]
    lineage: &'a Lineage,
    #[serde(skip_serializing_if = "Option::is_none")]
    summary: Option<Summary>,
}

impl<'a> File<'a> {
    fn of(scorebook: &'a Scorebook, log: &'a [Entry]) -> Self {
        let header = &scorebook.header;
        let setup = scorebook.setup();
        Self {
            version: MATCH_VERSION,
            id: &header.id,
            updated: header.updated,
            created: header.created,
            // Where the two are the same, reading the file gives this again.
            ended: scorebook
                .ended
                .filter(|&ended| Some(ended) != header.created || scorebook.state().outcome().is_none()),
            game: setup.game().id,
            format: setup.format.id,
            names: setup.names.clone(),
            fixture: scorebook.fixture.as_deref(),
            first: setup.first.word(),
            house_rules: &setup.house_rules,
            take_turns: setup.take_turns,
            log,
            clocks: &scorebook.parts().clocks.0,
            corrections: Cow::Borrowed(&scorebook.parts().corrections),
            undone: &[],
            lineage: &header.lineage,
            summary: None,
        }
    }

    /// For somebody else, and so without any name that has been changed or removed.
    pub fn to_send(scorebook: &'a Scorebook, log: &'a [Entry]) -> Self {
        let mut corrections = scorebook.corrections_for_others();
        corrections.retain(|correction| correction.names.is_none());
        Self { corrections: Cow::Owned(corrections), ..Self::of(scorebook, log) }
    }

    /// The same, with its summary.
    pub fn exported(scorebook: &'a Scorebook) -> Self {
        let setup = scorebook.setup();
        let summary = Some(scorebook.state().summary(&setup.names.line_ups, setup.take_turns));
        Self { summary, ..Self::to_send(scorebook, scorebook.log()) }
    }

    pub fn text(&self) -> String {
        // Only a map with keys that are not text can fail, and there is none.
        serde_json::to_string(self).unwrap_or_default()
    }
}

/// A match as it is stored, with the steps that can be redone.
pub fn save(scorebook: &Scorebook) -> String {
    File { undone: &scorebook.parts().undone, ..File::of(scorebook, scorebook.log()) }.text()
}

/// A match as it is exported, with its summary.
pub fn export(scorebook: &Scorebook) -> String {
    File::exported(scorebook).text() + "\n"
}

/// A match as a backup holds it: as it is exported, and with every correction.
pub(super) fn for_backup(scorebook: &Scorebook) -> String {
    File { corrections: Cow::Borrowed(&scorebook.parts().corrections), ..File::exported(scorebook) }.text() + "\n"
}
