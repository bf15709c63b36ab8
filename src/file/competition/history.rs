//! The `history` of a competition file, which is all that a save holds.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::competition::{CompetitionBook, Fault, Log, Opening};
use crate::document::{Header, Id, Lineage};
use crate::engine::HouseRules;
use crate::file::migrations::{self, LastSeenMatch};
use crate::games::Format;

#[derive(Serialize, Deserialize)]
pub struct History {
    /// That of the fields beside it. If another program has edited those, the history is ignored.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub check: Option<u32>,
    /// The lineage of the version 1 copy that it began as.
    #[serde(default, skip_serializing_if = "Lineage::is_empty")]
    origin: Lineage,
    opening: Opening,
    changes: Log,
    /// Only in versions 1 and 2.
    #[serde(default, skip_serializing)]
    matches: BTreeMap<Id, LastSeenMatch>,
}

impl History {
    /// For this device's own use.
    pub fn of(book: &CompetitionBook) -> Self {
        Self {
            check: None,
            origin: book.header.lineage.clone(),
            opening: book.opening.clone(),
            changes: book.log.clone(),
            matches: BTreeMap::new(),
        }
    }

    /// For another device, beside fields that have this `check`.
    pub fn to_send(book: &CompetitionBook, check: u32) -> Self {
        Self { check: Some(check), ..Self::of(book) }
    }

    /// The competition that it tells of, if it is sound.
    pub fn into_book(
        self,
        header: Header,
        format: &'static Format,
        house_rules: HouseRules,
    ) -> Result<CompetitionBook, Fault> {
        let log = match self.matches.is_empty() {
            true => self.changes,
            false => self.changes.joined(&Log::reconstructed(migrations::scores(self.matches))),
        };
        log.steps().iter().try_for_each(|step| step.change.check())?;
        let opening = self.opening.checked(str::to_owned)?;
        let header = Header { lineage: self.origin, ..header };
        let opened = CompetitionBook::new(format, house_rules, opening)?;
        Ok(CompetitionBook { header, log, ..opened })
    }
}
