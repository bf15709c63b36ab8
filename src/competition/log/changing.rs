//! Makes one more change to a competition, if it can be made.

use super::book::CompetitionBook;
use super::change::{Change, StepId, Subject};
use super::questions::Question;
use super::steps::{Placement, Step};
use crate::competition::boards::dealing;
use crate::competition::fault::Fault;
use crate::competition::placing::Placed;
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
        let (mut book, mut after) = with_places(Placement::fixing(dealing::begun_by(before, &change)));
        if let Some(dealt) = dealing::dealt_again(before, &after, &change) {
            let (fixed, to_come) = self.order_restored_by(&change, &after).unwrap_or(dealt);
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
        check_teams(&change, &before.competition, &after.competition)?;
        let offers_it =
            |question: &Question| matches!(question, Question::Crossed { redraw, .. } if **redraw == change);
        if before.has_other_teams_than(&after)
            && (before.moves_what_was_played(&after) || dealing::drops_what_is_under_way(before, &after))
            && !self.questions(&before.competition).iter().any(offers_it)
        {
            return Err(Fault::PlayedWouldMove);
        }
        Ok((book, after))
    }

    /// Taking back a change of plan puts the order of play back as it was, unless play has since left that order.
    fn order_restored_by(&self, change: &Change, after: &Standings) -> Option<(Vec<Placed>, Vec<Placed>)> {
        let Change::TakeBack { steps } = change else { return None };
        let log_then = self.log.before(steps);
        let since = &self.log.steps()[log_then.steps().len()..];
        let then = Self { log: log_then, ..self.clone() }.standings();
        let is_alike = then.competition.plan.boards == after.competition.plan.boards
            && then.league_as_drawn() == after.league_as_drawn()
            && then.is_over_several_days() == after.is_over_several_days();
        let shows_play = |step: &&Step| step.places.to_come.is_none();
        let begun_since: Vec<Placed> =
            since.iter().filter(shows_play).flat_map(|step| step.places.fixed.clone()).collect();
        let is_where_it_was = |placed: &Placed| then.placing(placed.fixture) == Some(*placed);
        (is_alike && begun_since.iter().all(is_where_it_was)).then(|| dealing::order_as_it_stands(&then, &begun_since))
    }

    /// The standing steps that `change` is made in place of.
    fn replaced_by(&self, change: &Change, competition: &Competition) -> Vec<StepId> {
        let plan = &self.opening.plan;
        let mut subjects = Vec::from_iter(change.subject(plan));
        match change {
            Change::TakeOver { team, .. } => subjects.push(Subject::Status(*team)),
            Change::Finish { .. } => subjects.push(Subject::Averages),
            _ => {}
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
            step.change.subject(plan).is_some_and(|subject| subjects.contains(&subject))
                && !(is_from_paper && is_still_out(step))
        };
        self.log.standing().into_iter().filter(is_replaced).map(|step| step.id).collect()
    }
}

/// Whether there is room for any team that `change` brings in, or back.
fn check_teams(change: &Change, before: &Competition, after: &Competition) -> Result<(), Fault> {
    let shape = after.plan.shape;
    match change {
        Change::Join { team, .. } if after.entrant(*team).is_none() => Err(Fault::TooManyEver(shape.most_teams_ever())),
        _ if after.size() > before.size().max(shape.most_teams()) => {
            Err(Fault::TooManyTeams(after.size(), shape.most_teams()))
        }
        _ => Ok(()),
    }
}
