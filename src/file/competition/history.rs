//! The `history` of a competition file, which is all that a save holds.

use serde::{Deserialize, Serialize};

use crate::competition::{CompetitionBook, Fault, Log, Opening, Sighting, Sightings};
use crate::document::{Header, Lineage};
use crate::engine::{HouseRules, Rules};
use crate::games::Format;
use crate::scorebook::Scorebook;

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
    matches: Sightings,
}

impl History {
    /// For this device's own use.
    pub fn of(book: &CompetitionBook) -> Self {
        Self {
            check: None,
            origin: book.header.lineage.clone(),
            opening: book.opening.clone(),
            changes: book.log.clone(),
            matches: book.sightings.clone(),
        }
    }

    /// For another device, beside fields that have this `check`.
    pub fn to_send(book: &CompetitionBook, check: u32) -> Self {
        let mut history = Self { check: Some(check), ..Self::of(book) };
        history.matches.values_mut().for_each(|sighting| sighting.source = None);
        history
    }

    /// The competition that it tells of, if it is sound.
    pub fn into_book(
        self,
        header: Header,
        format: &'static Format,
        house_rules: HouseRules,
    ) -> Result<CompetitionBook, Fault> {
        self.changes.steps().iter().try_for_each(|step| step.change.check())?;
        if !self.matches.values().all(|sighting| sighting.score.is_in_range()) {
            return Err(Fault::Runs);
        }
        let opening = self.opening.checked(str::to_owned)?;
        let header = Header { lineage: self.origin, ..header };
        let opened = CompetitionBook::new(format, house_rules, opening)?;
        Ok(CompetitionBook { header, log: self.changes, sightings: self.matches, ..opened })
    }
}

/// What a competition keeps of one of its matches.
pub fn sighting_of(scorebook: &Scorebook) -> Sighting {
    let names = scorebook.setup().names.teams.clone();
    let seen = Sighting::new(&scorebook.header, names, &scorebook.state().result(), scorebook.report().standing());
    Sighting { unbegun: scorebook.log().is_empty(), ..seen }
}
