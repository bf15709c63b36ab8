//! A competition as it is kept: how it opened, and its log.

use super::change::{Change, StepId};
use super::entrants::entrants;
use super::notes::Notes;
use super::replay::replay;
use super::steps::{Fate, Log, Step};
use crate::competition::fault::Fault;
use crate::competition::limits::{MOST_CHANGES, MOST_RESULTS};
use crate::competition::match_score::MatchScore;
use crate::competition::result::Fixture;
use crate::competition::setup::opening::Opening;
use crate::competition::standings::Standings;
use crate::competition::state::Competition;
use crate::document::{Header, Id};
use crate::engine::HouseRules;
use crate::games::Format;

/// Everything that is kept of one competition.
#[derive(Clone, Debug, PartialEq)]
pub struct CompetitionBook {
    /// Its lineage is that of the version 1 copy that its reconstructed steps came from, if any.
    pub header: Header,
    pub format: &'static Format,
    pub house_rules: HouseRules,
    pub opening: Opening,
    pub log: Log,
}

impl CompetitionBook {
    /// Any format but a solo one will do.
    pub fn new(format: &'static Format, house_rules: HouseRules, opening: Opening) -> Result<Self, Fault> {
        if format.solo {
            return Err(Fault::Solo);
        }
        Ok(Self { header: Header::default(), format, house_rules, opening, log: Log::default() })
    }

    pub fn competition(&self) -> Competition {
        replay(&self.opening, self.format, &self.log)
    }

    pub fn standings(&self) -> Standings {
        Standings::of(self.competition())
    }

    /// Each match that is, or once was, a result.
    pub fn match_ids(&self) -> impl Iterator<Item = &Id> {
        self.log.steps().iter().filter_map(|step| step.change.match_id())
    }

    /// Whether the match `id` is on file as a result now.
    pub fn has_result_from(&self, id: &Id) -> bool {
        self.competition().results.iter().any(|result| result.match_id() == Some(&id.original()))
    }

    /// The fixture and playing that the match `id` was last made a result of.
    pub fn place_of(&self, id: &Id) -> Option<(Fixture, u32)> {
        self.log.steps().iter().rev().find_map(|step| match step.change {
            Change::Result { fixture, playing, .. } if step.change.match_id() == Some(id) => Some((fixture, playing)),
            _ => None,
        })
    }

    /// The change that takes back the step `id` or, if it does not stand, makes it stand again.
    pub fn reversal(&self, id: StepId) -> Result<Change, Fault> {
        let (chosen, fate) = self.log.fates().find(|(step, _)| step.id == id).ok_or(Fault::NoSuchChange)?;
        if fate == Fate::Replaced {
            return Ok(chosen.change.clone());
        }
        if fate == Fate::TakenBack {
            let took_it = |step: &&Step| matches!(&step.change, Change::TakeBack { steps } if steps.contains(&id));
            return Ok(Change::TakeBack {
                steps: self.log.standing().into_iter().filter(took_it).map(|step| step.id).collect(),
            });
        }
        if let Some(score) = chosen.change.score() {
            return Ok(self.reversal_of_score(id, score));
        }
        if let Change::Join { team, .. } = chosen.change
            && self.competition().has_played(team)
        {
            return Err(Fault::HasPlayed);
        }
        Ok(self.taking_back(&chosen.change))
    }

    /// Takes back the score that the step `id` noted or, if another counts, makes it count.
    fn reversal_of_score(&self, id: StepId, score: &MatchScore) -> Change {
        let notes = Notes::standing(&self.log, &score.match_id);
        if !notes.counting().is_some_and(|counting| counting.score.agrees_with(score)) {
            return self.choosing(score);
        }
        let since = notes.0.iter().skip_while(|note| note.step.id != id).filter(|note| note.score.agrees_with(score));
        let steps: Vec<StepId> = since.map(|note| note.step.id).collect();
        let others = Notes(notes.0.iter().copied().filter(|note| !steps.contains(&note.step.id)).collect());
        match others.answers()[..] {
            // Choosing the earlier score keeps it, even if the umpire hands the same correction in again.
            [earlier] => self.choosing(earlier.score),
            _ => Change::TakeBack { steps },
        }
    }

    /// The change that makes `score` count, over every other that its match has had.
    pub fn choosing(&self, score: &MatchScore) -> Change {
        Change::Score { of: Notes::ever(&self.log, &score.match_id).choosing(score), held: false }
    }

    /// The change that takes back `change`, however many phones made it.
    pub fn taking_back(&self, change: &Change) -> Change {
        let made_it = self.log.standing().into_iter().filter(|step| step.change == *change);
        Change::TakeBack { steps: made_it.map(|step| step.id).collect() }
    }

    /// Points every result that has the match `old` at the match `new`.
    pub fn relink(&mut self, old: &Id, new: &Id) {
        self.log = std::mem::take(&mut self.log).edited(|mut change| {
            let id = match &mut change {
                Change::Result { entry: Some(entry), .. } => entry.match_id.as_mut(),
                Change::Score { of, .. } => Some(&mut of.match_id),
                _ => None,
            };
            id.filter(|id| *id == old).into_iter().for_each(|id| id.clone_from(new));
            change
        });
    }

    /// For each team that has joined, in order, the steps that added it.
    pub fn joinings(&self) -> Vec<Vec<StepId>> {
        let standing = self.log.standing();
        let latecomers = entrants(&self.opening, &self.log, &standing).into_iter().skip(self.opening.teams.len());
        let joinings = |team| {
            let adds_it = |step: &&&Step| matches!(step.change, Change::Join { team: added, .. } if added == team);
            standing.iter().filter(adds_it).map(|step| step.id).collect()
        };
        latecomers.map(|entrant| joinings(entrant.id)).collect()
    }

    /// Whether its file could be opened again.
    pub fn check_size(&self, competition: &Competition) -> Result<(), Fault> {
        if competition.results.len().max(competition.adjustments.len()) > MOST_RESULTS {
            return Err(Fault::TooManyResults);
        }
        // A match's score is never refused, so it takes none of the organiser's room.
        let changes = self.log.steps().iter().filter(|step| step.change.score().is_none()).count();
        if changes > MOST_CHANGES { Err(Fault::TooManyChanges) } else { Ok(()) }
    }
}
