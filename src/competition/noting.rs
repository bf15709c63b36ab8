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
    /// Notes `score`, and says whether it was news.
    ///
    /// One that would change the title or the draw is held, unless that very preview has been `agreed` to.
    pub fn note(&mut self, score: MatchScore, agreed: Option<&Preview>, at: Millis) -> bool {
        let mut notes = Notes::ever(&self.log, &score.match_id);
        notes.0.retain(|note| !(note.is_held && agreed.is_some()));
        let is_news = notes.lack(&score);
        if is_news {
            let held = self.preview_of(&score).is_some_and(|preview| Some(&preview) != agreed);
            self.log.push_derived(Change::Score { of: score, held }, Some(at));
        }
        is_news
    }

    /// A file's match with no lineage has one once it is kept. Each of these `scores` replaces the note that lacked it.
    pub fn give_lineages(&mut self, scores: Vec<MatchScore>) {
        let scores: HashMap<Id, MatchScore> = scores.into_iter().map(|score| (score.match_id.clone(), score)).collect();
        let replacement =
            |step: &Step| scores.get(&step.change.score().filter(|score| score.lineage.is_empty())?.match_id);
        let replacements = self.log.steps().iter().filter_map(replacement);
        let added = Log::reconstructed(replacements.map(|score| Change::Score { of: score.clone(), held: false }));
        self.log.retain(|step| replacement(step).is_none());
        self.log = self.log.joined(&added);
    }

    /// What it would do to the title or the draw if `score` counted.
    pub fn preview_of(&self, score: &MatchScore) -> Option<Preview> {
        let counting = Notes::standing(&self.log, &score.match_id).counting().map(|note| note.score);
        if counting.map_or(!score.is_finished(), |counting| counting.agrees_with(score)) {
            return None;
        }
        let before = Some(self.standings()).filter(|before| before.league_complete)?;
        let mut after = self.clone();
        after.log.push_derived(Change::Score { of: score.clone(), held: false }, None);
        Preview::of_upset(&before, &after.standings())
    }
}
