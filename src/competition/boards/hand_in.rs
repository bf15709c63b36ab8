//! The scores that an umpire hands in, and how the organiser takes them into the log.

use serde::{Deserialize, Serialize};

use crate::competition::fault::Fault;
use crate::competition::log::book::CompetitionBook;
use crate::competition::log::change::{Change, StepId};
use crate::competition::log::steps::{Placement, Step};
use crate::competition::match_score::MatchScore;
use crate::competition::result::Fixture;
use crate::document::{Id, Millis, fingerprint};

/// A match's score, with the fixture on its slip.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SlipScore {
    pub fixture: Fixture,
    pub playing: u32,
    pub of: MatchScore,
}

/// Everything that an umpire has to hand in.
#[derive(Clone, Debug, PartialEq)]
pub struct HandIn {
    pub competition: Id,
    pub scores: Vec<SlipScore>,
}

/// Says in a few bytes that the organiser has the score of one copy of a match. Once that is changed, it no longer fits.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Receipt(u32);

impl Receipt {
    pub fn of(score: &MatchScore) -> Self {
        let hash = fingerprint(&serde_json::to_string(&(&score.match_id, &score.lineage)).unwrap_or_default());
        Self((hash >> 32) as u32 ^ hash as u32)
    }
}

impl CompetitionBook {
    /// Takes in one score, and says whether it was news. Any other result for its fixture stays, to be asked about.
    ///
    /// `step` is the id for the change that makes its match a result, if that is needed.
    pub fn take_in(&mut self, handed: &SlipScore, step: StepId, now: Millis) -> Result<bool, Fault> {
        let SlipScore { fixture, playing, of: score } = handed;
        let is_linked = self.match_ids().any(|linked| *linked == score.match_id);
        if !is_linked && !score.is_finished() {
            return Ok(false);
        }
        score.score.is_in_range().then_some(()).ok_or(Fault::Runs)?;
        if !is_linked {
            self.link(*fixture, *playing, &score.match_id, step, now)?;
        }
        let is_news = self.note(score.clone(), None, now) || !is_linked;
        if is_news {
            self.header.touch(now);
        }
        Ok(is_news)
    }

    fn link(&mut self, fixture: Fixture, playing: u32, id: &Id, step: StepId, now: Millis) -> Result<(), Fault> {
        let mut change = Change::linking(fixture, playing, id);
        change.check()?;
        if let Change::Result { entry: Some(entry), .. } = &mut change {
            entry.yields =
                self.competition().results_of(fixture).any(|result| result.playing == playing && result.has_outcome());
        }
        let plan = &self.opening.plan;
        let is_its_removal = |step: &&Step| {
            matches!(step.change, Change::Result { entry: None, .. })
                && step.change.subject(plan) == change.subject(plan)
        };
        let replaces = self.log.standing().into_iter().filter(is_its_removal).map(|step| step.id).collect();
        let placed = plan.is_on_boards().then(|| self.standings().placing(fixture)).flatten();
        self.log.push(step, change, replaces, Placement::fixing(placed), now);
        Ok(())
    }
}
