//! Which of a match's scores counts. Each is noted in the log, and their lineages put them in order.

use std::collections::HashMap;

use tiny_sort::stable;

use super::change::Change;
use super::steps::{Log, Step};
use crate::competition::match_score::MatchScore;
use crate::document::{Id, Lineage};

/// Far more than a real match has. Comparing each with every other stays quick, whatever a file holds.
const MOST_COMPARED: usize = 64;

/// One score in the log.
#[derive(Clone, Copy)]
pub struct Note<'a> {
    pub step: &'a Step,
    pub score: &'a MatchScore,
    /// It would unsettle the knock-out, so it waits for the organiser.
    pub is_held: bool,
}

impl<'a> Note<'a> {
    pub fn of(step: &'a Step) -> Option<Self> {
        let Change::Score { of, held } = &step.change else { return None };
        Some(Self { step, score: of, is_held: *held })
    }
}

/// The scores of one match, in the order of the log.
#[derive(Clone, Default)]
pub struct Notes<'a>(pub Vec<Note<'a>>);

impl<'a> Notes<'a> {
    /// Those of each match among `steps`.
    pub fn by_match(steps: impl IntoIterator<Item = &'a Step>) -> HashMap<&'a Id, Self> {
        let mut by_match: HashMap<&Id, Self> = HashMap::new();
        for note in steps.into_iter().filter_map(Note::of) {
            by_match.entry(&note.score.match_id).or_default().0.push(note);
        }
        by_match
    }

    /// Every one of the match `id`, even if it was taken back.
    pub fn ever(log: &'a Log, id: &Id) -> Self {
        Self::among(log.steps(), id)
    }

    /// Those of the match `id` that have not been taken back.
    pub fn standing(log: &'a Log, id: &Id) -> Self {
        Self::among(log.standing(), id)
    }

    fn among(steps: impl IntoIterator<Item = &'a Step>, id: &Id) -> Self {
        Self(steps.into_iter().filter_map(Note::of).filter(|note| note.score.match_id == *id).collect())
    }

    /// The one that the table shows. Between rivals it is the first to have ended, until the organiser chooses.
    pub fn counting(&self) -> Option<Note<'a>> {
        match self.0[..] {
            [only] => Some(only).filter(|only| !only.is_held),
            _ => self.contenders(|note| !note.is_held).first().copied(),
        }
    }

    /// Each different score that has a claim, with the one that counts first. More than one is a question.
    pub fn answers(&self) -> Vec<Note<'a>> {
        let mut answers = Vec::from_iter(self.counting());
        for rival in self.contenders(|_| true) {
            // A rival that has not ended is no answer yet.
            let has_a_claim = rival.score.is_finished() || rival.is_held;
            if has_a_claim && !answers.iter().any(|answer| answer.score.agrees_with(rival.score)) {
                answers.push(rival);
            }
        }
        answers
    }

    /// Whether `score` is worth a place in the log. A match in play is noted once, and not after every delivery.
    pub fn lack(&self, score: &MatchScore) -> bool {
        let noted = || self.0.iter().map(|note| note.score);
        if score.is_finished() {
            return !noted().any(|earlier| earlier.lineage == score.lineage && earlier.agrees_with(score));
        }
        let is_known_to_be_reopened = |ended: &MatchScore| {
            noted().any(|earlier| !earlier.is_finished() && earlier.lineage.comes_after(&ended.lineage))
        };
        let reopens = |earlier: &MatchScore| earlier.is_finished() && score.lineage.comes_after(&earlier.lineage);
        self.0.is_empty() || noted().any(|earlier| reopens(earlier) && !is_known_to_be_reopened(earlier))
    }

    /// `score`, with a lineage that comes after all of these. Noting it settles any question between them.
    pub fn choosing(&self, score: &MatchScore) -> MatchScore {
        let earlier = self.0.iter().map(|note| &note.score.lineage).chain([&score.lineage]);
        MatchScore { lineage: Lineage::after(earlier, score.fingerprint()), ..score.clone() }
    }

    fn recent(&self) -> impl Iterator<Item = Note<'a>> {
        self.0[self.0.len().saturating_sub(MOST_COMPARED)..].iter().copied()
    }

    /// The latest of those that are `eligible`. Any that have ended come first, led by the one that has been counting.
    fn contenders(&self, eligible: fn(&Note) -> bool) -> Vec<Note<'a>> {
        let eligible: Vec<Note> = self.recent().filter(eligible).collect();
        let latest = latest(&eligible);
        let stands = |one: &Note| !latest.iter().any(|other| self.gives_way(one.score, other.score));
        let standing: Vec<Note> = latest.iter().copied().filter(stands).collect();
        let mut contenders = if standing.is_empty() { latest } else { standing };
        // A correction keeps the place of the score that it corrects, and a rival does not take it.
        let holder = eligible.into_iter().reduce(|holder, next| {
            let is_passed_on =
                next.score.lineage.comes_after(&holder.score.lineage) || self.gives_way(holder.score, next.score);
            if is_passed_on { next } else { holder }
        });
        stable::sort_by_key(&mut contenders, |note| {
            (!note.score.is_finished(), holder.is_none_or(|holder| holder.step.id != note.step.id))
        });
        contenders
    }

    fn gives_way(&self, one: &MatchScore, other: &MatchScore) -> bool {
        self.is_unchanged(one, other) && !self.is_unchanged(other, one)
    }

    /// Whether `one` is still the score that the match had when it parted from `other`.
    fn is_unchanged(&self, one: &MatchScore, other: &MatchScore) -> bool {
        let is_shared = |note: &Note| {
            let lineage = &note.score.lineage;
            !lineage.is_empty() && one.lineage.includes(lineage) && other.lineage.includes(lineage)
        };
        latest(&self.recent().filter(is_shared).collect::<Vec<_>>()).iter().any(|shared| shared.score.agrees_with(one))
    }
}

/// Those that no other comes after.
fn latest<'a>(notes: &[Note<'a>]) -> Vec<Note<'a>> {
    let is_overtaken = |note: &Note| notes.iter().any(|other| other.score.lineage.comes_after(&note.score.lineage));
    notes.iter().copied().filter(|note| !is_overtaken(note)).collect()
}
