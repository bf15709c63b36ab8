//! Puts a match's score in a competition's log. Every score comes this way, from a code, a file or a save.

use std::collections::HashMap;

use super::log::book::CompetitionBook;
use super::log::change::Change;
use super::log::notes::Notes;
use super::log::steps::{Log, Step};
use super::match_score::MatchScore;
use super::reports::Preview;
use crate::document::{Id, Millis};

impl CompetitionBook {
    /// Notes `score`, and says whether it was news. A correction that would unsettle the knock-out is held.
    pub fn note(&mut self, score: MatchScore, at: Millis) -> bool {
        let is_news = Notes::ever(&self.log, &score.match_id).lack(&score);
        if is_news {
            let held = self.preview_of(&score).is_some();
            self.log.push_score(Change::Score { of: score, held }, at);
        }
        is_news
    }

    /// The same, for a score whose preview has been seen and agreed to.
    pub fn note_as_previewed(&mut self, score: MatchScore, at: Millis) -> bool {
        let mut notes = Notes::ever(&self.log, &score.match_id);
        notes.0.retain(|note| !note.is_held);
        let is_news = notes.lack(&score);
        if is_news {
            self.log.push_score(Change::Score { of: score, held: false }, at);
        }
        is_news
    }

    /// A file's match with no lineage has one once it is kept. Each of these `scores` replaces the note that lacked it.
    pub fn give_lineages(&mut self, scores: Vec<MatchScore>) {
        let scores: HashMap<Id, MatchScore> = scores.into_iter().map(|score| (score.match_id.clone(), score)).collect();
        let replacement = |step: &Step| scores.get(&step.change.score().filter(|own| own.lineage.is_empty())?.match_id);
        let replacements = self.log.steps().iter().filter_map(replacement);
        let added = Log::reconstructed(replacements.map(|score| Change::Score { of: score.clone(), held: false }));
        self.log.retain(|step| replacement(step).is_none());
        self.log = self.log.joined(&added);
    }

    /// What `score` would do to the knock-out, if it corrects a match that had ended or comes after the league was finished.
    pub fn preview_of(&self, score: &MatchScore) -> Option<Preview> {
        self.opening.plan.shape.has_knock_out().then_some(())?;
        let counting = Notes::standing(&self.log, &score.match_id).counting().map(|note| note.score);
        let was_finished_early = self.log.steps().iter().any(|step| matches!(step.change, Change::Finish { .. }));
        match counting.filter(|counting| counting.is_finished()) {
            Some(counting) => !counting.agrees_with(score),
            None => was_finished_early && score.is_finished() && self.competition().finals_have_begun(),
        }
        .then_some(())?;
        let mut after = self.clone();
        after.log.push_score(Change::Score { of: score.clone(), held: false }, 0);
        Preview::of(&self.standings(), &after.standings())
    }
}
