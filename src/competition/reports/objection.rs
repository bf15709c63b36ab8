//! Why a score that has just arrived does not simply count, and what the organiser can do about it.

use crate::competition::log::book::CompetitionBook;
use crate::competition::log::change::Change;
use crate::competition::log::notes::Notes;
use crate::competition::match_score::MatchScore;
use crate::competition::reports::wording;
use crate::competition::result::Fixture;
use crate::competition::standings::Standings;
use crate::report::words::{dotted, isolated};

/// What keeps a score out of the table, or in doubt.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Objection {
    pub text: String,
    pub remedy: Option<Remedy>,
}

/// What would make a score count.
#[derive(Clone, Debug, PartialEq)]
pub enum Remedy {
    /// Answering an open question.
    Choose,
    /// Making this change, which is previewed first.
    GoAhead(Change),
    /// Making this change, over the organiser's earlier decision.
    Use(Change),
}

/// What to tell the organiser of one score that has arrived.
#[derive(Clone, Debug, PartialEq)]
pub struct Arrival {
    pub text: String,
    pub remedy: Option<Remedy>,
}

impl CompetitionBook {
    /// A line for each score that was news, or that does not simply count.
    pub fn arrivals<'a>(&self, scores: impl Iterator<Item = (&'a MatchScore, bool)>) -> Vec<Arrival> {
        let standings = self.standings();
        let arrival = |(score, was_news): (&MatchScore, bool)| {
            let objection = self.objection(&standings, score).filter(|_| was_news || score.is_finished());
            (was_news || objection.is_some()).then(|| {
                let Objection { text, remedy } = objection.unwrap_or_default();
                Arrival { text: dotted(&self.describe_score(score, &standings), &text), remedy }
            })
        };
        scores.filter_map(arrival).collect()
    }

    /// `None` where the table shows `score`, and nothing disputes it.
    pub fn objection(&self, standings: &Standings, score: &MatchScore) -> Option<Objection> {
        let (fixture, playing) = self.place_of(&score.match_id)?;
        let name = isolated(&standings.competition.name);
        if let Some(held) = self.objection_if_held(score) {
            return Some(held);
        }
        if self.asked(standings).iter().any(|asked| asked.matches.contains(&score.match_id)) {
            return Some(Objection {
                text: format!("This match is not the only answer for its fixture in {name}. Choose which counts."),
                remedy: Some(Remedy::Choose),
            });
        }
        let (reason, change) = match standings.round_of(fixture) {
            None => (wording::why_not_counting(standings, fixture), None),
            Some(_) => {
                self.why_set_aside(standings, score, fixture, playing).map(|(why, change)| (why, Some(change)))?
            }
        };
        Some(Objection { text: format!("It does not count in {name}. {reason}."), remedy: change.map(Remedy::Use) })
    }

    fn objection_if_held(&self, score: &MatchScore) -> Option<Objection> {
        let answers = Notes::standing(&self.log, &score.match_id).answers();
        answers.iter().find(|note| note.is_held && note.score.agrees_with(score))?;
        let change = self.choosing(score);
        let preview = self.preview_of(change.score()?)?;
        let text = format!("{}, so it does not count yet. {}", preview.title, preview.lines.join(" "));
        Some(Objection { text, remedy: Some(Remedy::GoAhead(change)) })
    }

    /// Why the table has something else for `fixture`, and the change that would put `score` there.
    fn why_set_aside(
        &self,
        standings: &Standings,
        score: &MatchScore,
        fixture: Fixture,
        playing: u32,
    ) -> Option<(String, Change)> {
        let competition = &standings.competition;
        let offered = competition.result_by(fixture, score).score_for(fixture);
        if !score.is_finished() || standings.score(fixture) == offered {
            return None;
        }
        let counting = standings.result(fixture);
        let link = Change::linking(fixture, counting.map_or(playing, |result| result.playing), &score.match_id);
        let instead = wording::result_line(standings, fixture);
        let its_result = competition.results_of(fixture).rfind(|result| result.match_id() == Some(&score.match_id));
        Some(match its_result {
            None if counting.is_some_and(|result| result.has_outcome()) => {
                (format!("The result kept is {instead}"), link)
            }
            None => ("Its result was removed".to_owned(), link),
            Some(result) if result.is_ruling() => ("A ruling stands over it".to_owned(), link),
            Some(result) if result.score_for(fixture) == offered => ("It was replayed".to_owned(), link),
            Some(result) if !result.has_outcome() => ("Play in it has begun again".to_owned(), self.choosing(score)),
            Some(_) => (format!("The score kept is {instead}"), self.choosing(score)),
        })
    }
}
