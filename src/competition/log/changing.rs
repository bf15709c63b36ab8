//! Makes one more change to a competition, if it can be made.

use super::book::CompetitionBook;
use super::change::{Change, StepId, Subject};
use super::questions::Question;
use super::steps::{Placement, Step};
use crate::competition::fault::Fault;
use crate::competition::standings::Standings;
use crate::competition::state::Competition;
use crate::document::Millis;

impl CompetitionBook {
    /// The book with one more change, and how it then stands. `before` is how it stands now.
    pub fn with(
        &self,
        before: &Standings,
        id: StepId,
        change: Change,
        now: Millis,
    ) -> Result<(Self, Standings), Fault> {
        change.check()?;
        let with_places = |places| {
            let mut book = self.clone();
            book.log.push(id, change.clone(), self.replaced_by(&change, &before.competition), places, now);
            book.header.touch(now);
            let after = book.standings();
            (book, after)
        };
        let (mut book, mut after) = with_places(Placement::fixing(before.begun_by(&change)));
        if let Some((fixed, to_come)) = before.dealt_again(&after, &change) {
            let says_what_is_under_way = |step: &&Step| step.change.played().is_none() && !step.places.is_empty();
            let follows = self.log.steps().iter().filter(says_what_is_under_way).map(|step| step.id).collect();
            (book, after) = with_places(Placement { fixed, to_come: Some(to_come), follows });
        }
        if before.competition.finished_early
            && !after.competition.finished_early
            && before.competition.finals_have_begun()
        {
            return Err(Fault::FinalsBegun);
        }
        book.check_size(&after.competition)?;
        let offers_it =
            |question: &Question| matches!(question, Question::Crossed { redraw, .. } if **redraw == change);
        if before.has_other_teams_than(&after)
            && (before.moves_what_was_played(&after) || before.drops_what_is_under_way(&after))
            && !self.questions(&before.competition).iter().any(offers_it)
        {
            return Err(Fault::PlayedWouldMove);
        }
        Ok((book, after))
    }

    /// The standing steps that `change` is made in place of.
    fn replaced_by(&self, change: &Change, competition: &Competition) -> Vec<StepId> {
        let plan = &self.opening.plan;
        let mut subjects = Vec::from_iter(change.subject(plan));
        if let Change::TakeOver { team, .. } = change {
            subjects.push(Subject::Status(*team));
        }
        // A match that is still out stays beside a result from paper, to be asked about if it comes back.
        let is_from_paper = matches!(change, Change::Result { entry: Some(entry), .. } if entry.match_id.is_none());
        let is_still_out = |step: &Step| match &step.change {
            Change::Result { fixture, playing, entry: Some(entry) } => {
                !competition.result_from(*fixture, *playing, entry).has_outcome()
            }
            _ => false,
        };
        let is_replaced = |step: &&Step| {
            step.change.subject(plan).is_some_and(|own| subjects.contains(&own))
                && !(is_from_paper && is_still_out(step))
        };
        self.log.standing().into_iter().filter(is_replaced).map(|step| step.id).collect()
    }
}
