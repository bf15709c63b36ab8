//! What only the organiser can settle: two answers for one thing, and a match or a team that has come too late.

use std::collections::BTreeSet;

use tiny_sort::stable;

use fnv::FnvHashMap;

use super::book::CompetitionBook;
use super::change::{Change, Entry, Subject};
use super::notes::Notes;
use super::steps::Step;
use crate::competition::match_score::MatchScore;
use crate::competition::result::{FixtureResult, Score};
use crate::competition::setup::team::TeamId;
use crate::competition::state::{Competition, Status};
use crate::document::{Id, Millis};

/// One thing to settle. Making the change of any answer settles it, and the others stay in the log.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// The answers differ, and the first counts for now.
    Rivals(Vec<Answer>),
    /// The match of `result` has ended since a team of its went. It does not count unless the organiser says so.
    LateMatch { result: Box<FixtureResult>, keep: Box<Change>, count: Box<Change> },
    /// `team` was added or dropped while another phone began to play. The draw is kept unless the organiser says so.
    Crossed { team: TeamId, keep: Box<Change>, redraw: Box<Change> },
}

/// What one phone said, and when.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub change: Change,
    pub at: Option<Millis>,
}

/// As much of an answer as matters in comparing it with another.
#[derive(PartialEq)]
enum Gist<'a> {
    Score(Score, bool),
    Status(Status),
    Boards(usize),
    Whole(&'a Change),
    /// Any two agree.
    Nothing,
}

impl CompetitionBook {
    /// `competition` is what it comes to now.
    pub fn questions(&self, competition: &Competition) -> Vec<Question> {
        let standing = self.log.standing();
        let mut by_subject: FnvHashMap<Subject, Vec<&Step>> = FnvHashMap::default();
        for step in standing.iter().rev() {
            if let Some(subject) = step.change.subject(&competition.plan) {
                by_subject.entry(subject).or_default().push(step);
            }
        }
        let mut questions = Vec::new();
        for step in &standing {
            let rivals = step.change.subject(&competition.plan).and_then(|subject| by_subject.remove(&subject));
            if let Some(rivals) = rivals.filter(|rivals| rivals.len() > 1) {
                questions.extend(self.between(&rivals, competition));
            }
            questions.extend(self.crossed(step, competition));
        }
        let mut notes = Notes::by_match(standing.iter().copied());
        for result in competition.results.iter().filter(|result| !result.is_ruling()) {
            questions.extend(result.match_id().and_then(|id| self.between_scores(&notes.remove(id)?)));
        }
        let late = competition.late_matches.iter();
        questions.extend(late.filter_map(|(team, id)| about_late_match(*team, id, &standing, competition)));
        questions
    }

    fn between_scores(&self, notes: &Notes) -> Option<Question> {
        let rivals = Some(notes).filter(|notes| notes.0.len() > 1 || notes.counting().is_none())?.answers();
        let answer = |score: &MatchScore, at| Answer { change: self.choosing(score), at };
        // Where the only score is held, the other answer is to go on without it.
        let unended = MatchScore { match_id: rivals.first()?.score.match_id.clone(), ..MatchScore::default() };
        let mut answers = Vec::from_iter(notes.counting().is_none().then(|| answer(&unended, None)));
        answers.extend(rivals.iter().map(|note| answer(note.score, note.step.at)));
        (answers.len() > 1).then_some(Question::Rivals(answers))
    }

    /// Where all play all, every result counts whoever comes or goes, and there is nothing to ask.
    fn crossed(&self, step: &Step, competition: &Competition) -> Option<Question> {
        let team = step.change.team_added_or_dropped()?;
        let keep = match (&step.change, competition.entrant(team)) {
            (Change::Join { .. }, None) => self.taking_back(&step.change),
            (Change::Scratch { .. }, Some(entrant))
                if entrant.status == Status::Removed && !competition.has_played(team) =>
            {
                Change::removal(team)
            }
            _ => return None,
        };
        (!competition.plan.is_all_play_all() && !self.log.crossing(step).is_empty()).then(|| Question::Crossed {
            team,
            keep: Box::new(keep),
            redraw: Box::new(step.change.clone()),
        })
    }

    /// `rivals` are newest first.
    fn between(&self, rivals: &[&Step], competition: &Competition) -> Option<Question> {
        let mut rivals = rivals.to_vec();
        stable::sort_by_key(
            &mut rivals,
            |step| matches!(&step.change, Change::Result { entry: Some(entry), .. } if entry.yields),
        );
        let mut distinct: Vec<(Gist, &Step)> = Vec::new();
        for step in rivals {
            if let Some(gist) = gist(&step.change, competition)
                && distinct.iter().all(|(other, _)| *other != gist)
            {
                distinct.push((gist, step));
            }
        }
        // A result counts over its removal.
        stable::sort_by_key(&mut distinct, |(_, step)| matches!(step.change, Change::Result { entry: None, .. }));
        let change = |step: &Step| match step.change {
            // It was too late for a new draw, and choosing it is not to make one.
            Change::Scratch { team } if competition.entrant(team).is_some() => Change::removal(team),
            _ => step.change.clone(),
        };
        let answers = distinct.iter().map(|(_, step)| Answer { change: change(step), at: step.at });
        (distinct.len() > 1).then(|| Question::Rivals(answers.collect()))
    }
}

/// A match that has not ended is no answer yet.
fn gist<'a>(change: &'a Change, competition: &Competition) -> Option<Gist<'a>> {
    Some(match change {
        Change::Result { fixture, playing, entry: Some(entry) } => {
            let result = competition.result_from(*fixture, *playing, entry);
            let score = result.score_for(competition.plan.key(*fixture));
            score.outcome?;
            Gist::Score(score.as_counted(), entry.walkover)
        }
        Change::Result { entry: None, .. } | Change::Join { .. } => Gist::Nothing,
        Change::Status { status, .. } => Gist::Status(*status),
        Change::Scratch { .. } => Gist::Status(Status::Removed),
        Change::Boards { boards, .. } => Gist::Boards(*boards),
        _ => Gist::Whole(change),
    })
}

/// The question about the match `id`, which ended after `team` had gone.
fn about_late_match(team: TeamId, id: &Id, standing: &[&Step], competition: &Competition) -> Option<Question> {
    let status = competition.status(team);
    let result = competition.results.iter().find(|result| result.match_id() == Some(id))?;
    let awaited_then = standing.iter().flat_map(|step| match &step.change {
        Change::Status { team: leaver, awaited, .. } if *leaver == team => awaited.as_slice(),
        _ => &[],
    });
    let late = competition.late_matches.iter().filter(|(leaver, _)| *leaver == team).map(|(_, id)| id);
    let others: BTreeSet<&Id> = awaited_then.chain(late).filter(|&other| other != id).collect();
    let no_longer_awaited = Change::Status { team, status, awaited: others.into_iter().cloned().collect() };
    let (keep, count) = match status {
        Status::Left(_) => {
            let walkover =
                Entry { score: result.entered, walkover: true, match_id: Some(id.clone()), ..Entry::default() };
            let ruling = Change::Result { fixture: result.fixture, playing: result.playing, entry: Some(walkover) };
            (ruling, no_longer_awaited)
        }
        _ => (no_longer_awaited, Change::Status { team, status: Status::Playing, awaited: Vec::new() }),
    };
    let result = Box::new(FixtureResult { entered: Score::default(), walkover: false, ..result.clone() });
    Some(Question::LateMatch { result, keep: Box::new(keep), count: Box::new(count) })
}
