//! The open questions, in words.

use crate::competition::log::book::CompetitionBook;
use crate::competition::log::change::Change;
use crate::competition::log::questions::{Answer, Question};
use crate::competition::result::Fixture;
use crate::competition::standings::Standings;
use crate::competition::state::Status;
use crate::document::{Id, Millis};

/// One thing for the organiser to settle.
#[derive(Clone, Debug, PartialEq)]
pub struct Asked {
    pub title: String,
    /// The first is how things stand meanwhile.
    pub answers: Vec<Offered>,
    /// The matches among the answers.
    pub matches: Vec<Id>,
}

/// One way to settle it.
#[derive(Clone, Debug, PartialEq)]
pub struct Offered {
    pub text: String,
    pub at: Option<Millis>,
    pub change: Change,
}

impl CompetitionBook {
    /// Each open question.
    pub fn asked(&self, standings: &Standings) -> Vec<Asked> {
        let competition = &standings.competition;
        let worded = |question| match question {
            Question::Rivals(answers) => {
                let is_left_out = answers[0].change.score().is_some_and(|score| !score.is_finished());
                let offered = |(place, Answer { change, at })| {
                    let text = match is_left_out && place == 0 {
                        true => "Leave it out, so that nothing changes".to_owned(),
                        false => self.describe(&change, standings),
                    };
                    Offered { text, at, change }
                };
                Asked {
                    title: match self.fixture_in(&answers[0].change).map(|fixture| competition.title(fixture)) {
                        Some(title) if is_left_out => {
                            format!("{title} has ended, and would change the title or the draw")
                        }
                        Some(title) => format!("{title} has two results"),
                        None => "One thing was changed in two places".to_owned(),
                    },
                    matches: answers.iter().filter_map(|answer| match_in(&answer.change).cloned()).collect(),
                    answers: answers.into_iter().enumerate().map(offered).collect(),
                }
            }
            Question::LateMatch { result, keep, count } => {
                let played = format!("The match counts: {}", competition.describe_result(&result));
                let counted = match &*count {
                    Change::Status { team, status: Status::Playing, .. } => {
                        format!("{played}. This brings back {}, with every result", competition.name(*team))
                    }
                    _ => played,
                };
                Asked {
                    title: format!(
                        "{} came back after a {} had gone",
                        competition.title(result.fixture),
                        competition.plan.shape.entrant()
                    ),
                    matches: Vec::from_iter(result.match_id().cloned()),
                    answers: vec![
                        Offered { text: self.describe(&keep, standings), at: None, change: *keep },
                        Offered { text: counted, at: None, change: *count },
                    ],
                }
            }
            Question::Crossed { team, keep, redraw } => {
                let name = competition.name(team);
                let (done, kept, redrawn) = match *redraw {
                    Change::Join { .. } => ("joined", "and leave out", "with"),
                    _ => ("removed", "with a bye for those who were to play", "without"),
                };
                Asked {
                    title: format!("{name} {done} on one phone as play began on another"),
                    matches: Vec::new(),
                    answers: vec![
                        Offered { text: format!("Keep the fixtures, {kept} {name}"), at: None, change: *keep },
                        Offered {
                            text: format!("Make the fixtures again, {redrawn} {name}"),
                            at: None,
                            change: *redraw,
                        },
                    ],
                }
            }
        };
        self.questions(competition).into_iter().map(worded).collect()
    }

    /// The fixture whose result `change` is about.
    fn fixture_in(&self, change: &Change) -> Option<Fixture> {
        match change {
            Change::Result { fixture, .. } => Some(*fixture),
            _ => self.place_of(match_in(change)?).map(|(fixture, _)| fixture),
        }
    }
}

fn match_in(change: &Change) -> Option<&Id> {
    change.match_id().or(change.score().map(|score| &score.match_id))
}
