//! A competition as it is kept: how it opened, its log, and what has been seen of its matches.

use super::change::{Change, StepId};
use super::replay::replay;
use super::sighting::Sightings;
use super::steps::{Fate, Log, Step};
use crate::competition::fault::Fault;
use crate::competition::limits::{MOST_CHANGES, MOST_RESULTS};
use crate::competition::setup::opening::Opening;
use crate::competition::standings::Standings;
use crate::competition::state::Competition;
use crate::document::{Header, Id};
use crate::engine::HouseRules;
use crate::games::Format;

/// Everything that is kept of one competition.
#[derive(Clone, Debug, PartialEq)]
pub struct CompetitionBook {
    /// Its lineage is that of the version 1 copy that its inherited steps came from, if any.
    pub header: Header,
    pub format: &'static Format,
    pub house_rules: HouseRules,
    pub opening: Opening,
    pub log: Log,
    pub sightings: Sightings,
}

impl CompetitionBook {
    /// Any format but a solo one will do.
    pub fn new(format: &'static Format, house_rules: HouseRules, opening: Opening) -> Result<Self, Fault> {
        if format.solo {
            return Err(Fault::Solo);
        }
        Ok(Self {
            header: Header::default(),
            format,
            house_rules,
            opening,
            log: Log::default(),
            sightings: Sightings::new(),
        })
    }

    pub fn competition(&self) -> Competition {
        replay(&self.opening, self.format, &self.log, &self.sightings)
    }

    pub fn standings(&self) -> Standings {
        Standings::of(self.competition())
    }

    /// Each match that is, or once was, a result.
    pub fn match_ids(&self) -> impl Iterator<Item = &Id> {
        self.log.steps().iter().filter_map(|step| step.change.match_id())
    }

    /// The change that takes back the step `id` or, if it does not stand, makes it stand again.
    pub fn reversal(&self, id: StepId) -> Result<Change, Fault> {
        let (own, fate) = self.log.fates().find(|(step, _)| step.id == id).ok_or(Fault::NoSuchChange)?;
        if fate == Fate::Replaced {
            return Ok(own.change.clone());
        }
        if fate == Fate::TakenBack {
            let took_it = |step: &&Step| matches!(&step.change, Change::TakeBack { steps } if steps.contains(&id));
            return Ok(Change::TakeBack {
                steps: self.log.standing().into_iter().filter(took_it).map(|step| step.id).collect(),
            });
        }
        if let Change::Join { team, .. } = own.change
            && self.competition().has_played(team)
        {
            return Err(Fault::HasPlayed);
        }
        Ok(self.taking_back(&own.change))
    }

    /// The change that takes back `change`, however many phones made it.
    pub fn taking_back(&self, change: &Change) -> Change {
        let made_it = self.log.standing().into_iter().filter(|step| step.change == *change);
        Change::TakeBack { steps: made_it.map(|step| step.id).collect() }
    }

    /// Points every result that has the match `old` at the match `new`.
    pub fn relink(&mut self, old: &Id, new: &Id) {
        self.log = std::mem::take(&mut self.log).edited(|mut change| {
            if let Change::Result { entry: Some(entry), .. } = &mut change
                && entry.match_id.as_ref() == Some(old)
            {
                entry.match_id = Some(new.clone());
            }
            change
        });
        if let Some(sighting) = self.sightings.remove(old) {
            self.sightings.insert(new.clone(), sighting);
        }
    }

    /// Whether its file could be opened again.
    pub fn check_size(&self, competition: &Competition) -> Result<(), Fault> {
        if competition.results.len().max(competition.adjustments.len()) > MOST_RESULTS {
            return Err(Fault::TooManyResults);
        }
        if self.log.steps().len() > MOST_CHANGES { Err(Fault::TooManyChanges) } else { Ok(()) }
    }
}
