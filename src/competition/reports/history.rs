//! Changes in words: the list of what was done, and the questions that are open.

use super::league_table::describe_adjustment;
use super::wording::scoring;
use crate::competition::log::book::CompetitionBook;
use crate::competition::log::change::{Change, StepId};
use crate::competition::log::questions::{Answer, Question};
use crate::competition::log::steps::Fate;
use crate::competition::setup::calendar::RoundId;
use crate::competition::setup::plan::Plan;
use crate::competition::setup::team::TeamId;
use crate::competition::standings::Standings;
use crate::competition::state::Status;
use crate::document::{Id, Millis};
use crate::report::words::{capitalised, count, isolated};

/// One thing that was done.
#[derive(Clone, Debug, PartialEq)]
pub struct HistoryLine {
    pub step: StepId,
    pub text: String,
    /// `None` for what came in a file with no history.
    pub at: Option<Millis>,
    pub is_replaced: bool,
    pub is_taken_back: bool,
}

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
    /// The `most` recent changes, newest first. Taking one back marks it, and is not listed itself.
    pub fn history(&self, standings: &Standings, most: usize) -> Vec<HistoryLine> {
        let listed = self.log.fates().filter(|(step, _)| !matches!(step.change, Change::TakeBack { .. }));
        let mut then = standings.clone();
        let mut lines = Vec::new();
        for (step, fate) in listed.take(most) {
            lines.push(HistoryLine {
                step: step.id,
                text: self.describe(&step.change, &then),
                at: step.at,
                is_replaced: fate == Fate::Replaced,
                is_taken_back: fate == Fate::TakenBack,
            });
            // What came before a take-over happened to the team that went.
            if let Change::TakeOver { team, name } = &step.change
                && let Some(leaver) = then.competition.name_before(*team, name).cloned()
                && let Some(entrant) = then.competition.entrant_mut(*team)
            {
                entrant.name = leaver;
            }
        }
        lines
    }

    /// Each open question.
    pub fn asked(&self, standings: &Standings) -> Vec<Asked> {
        let competition = &standings.competition;
        let worded = |question| match question {
            Question::Rivals(answers) => Asked {
                title: match answers[0].change {
                    Change::Result { fixture, .. } => format!("{} has two results", competition.title(fixture)),
                    _ => "One thing was changed in two places".to_owned(),
                },
                matches: answers.iter().filter_map(|answer| answer.change.match_id().cloned()).collect(),
                answers: answers
                    .into_iter()
                    .map(|Answer { change, at }| Offered { text: self.describe(&change, standings), at, change })
                    .collect(),
            },
            Question::Returned { result, keep, count } => {
                let played = format!("The match counts: {}", competition.describe_result(&result));
                let counted = match &*count {
                    Change::Status { team, status: Status::Playing, .. } => {
                        format!("{played}. This brings back {}, with every result", competition.name(*team))
                    }
                    _ => played,
                };
                Asked {
                    title: format!("{} came back after a team had gone", competition.title(result.fixture)),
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

    /// What to say of the match `id`, which has just come from another phone. Also whether there is a choice to make.
    pub fn welcome(&self, id: &Id) -> (String, bool) {
        match self.objection(id) {
            (none, _) if none.is_empty() => {
                (format!("This match is back in its fixture in {}.", isolated(&self.competition().name)), false)
            }
            objection => objection,
        }
    }

    /// The same, but with no words if the match simply counts.
    pub fn objection(&self, id: &Id) -> (String, bool) {
        let standings = self.standings();
        let name = isolated(&standings.competition.name);
        let is_it = |each: &Id| each.is_version_of(id);
        if self.asked(&standings).iter().any(|asked| asked.matches.iter().any(is_it)) {
            return (
                format!("This match is not the only answer for its fixture in {name}. Choose which counts."),
                true,
            );
        }
        let own = standings.competition.results.iter().find(|result| result.match_id().is_some_and(is_it));
        let idle_because = own.and_then(|own| match standings.result(own.fixture) {
            _ if standings.round_of(own.fixture).is_none() => Some(standings.why_not_counting(own.fixture)),
            _ if own.is_ruling() => Some("A ruling stands over it".to_owned()),
            Some(counting) if own.has_outcome() && counting.score_for(own.fixture) != own.score_for(own.fixture) => {
                Some("It was replayed".to_owned())
            }
            _ => None,
        });
        let said = idle_because.map(|reason| format!("This match is kept, but does not count in {name}. {reason}."));
        (said.unwrap_or_default(), false)
    }

    fn describe(&self, change: &Change, standings: &Standings) -> String {
        let competition = &standings.competition;
        let round_name = |id: &RoundId| {
            let place = standings.rounds.iter().position(|round| round.id == *id);
            place.map_or_else(|| "A round".to_owned(), |place| standings.round_name(place))
        };
        let earlier_name = |&team: &TeamId, name: &str| competition.name_before(team, name).map(|own| isolated(own));
        match change {
            Change::Result { fixture, playing, entry: Some(entry) } => {
                let result = competition.recorded(*fixture, *playing, entry, &self.sightings);
                let source = match (*playing, result.linked.is_some() && !result.is_ruling()) {
                    (0, false) => "",
                    (0, true) => "Scored: ",
                    _ => "Replay: ",
                };
                format!("{source}{}", competition.describe_result(&result))
            }
            Change::Result { fixture, entry: None, .. } => format!("{}: result removed", competition.title(*fixture)),
            Change::Postpone { fixture, until: None } => format!("{}: postponed", competition.title(*fixture)),
            Change::Postpone { fixture, until: Some(day) } => {
                format!("{}: postponed to {}", competition.title(*fixture), day.with_weekday())
            }
            Change::PutBack { fixture } => format!("{}: back in its round", competition.title(*fixture)),
            Change::Call { fixture, board } => {
                format!("{}: started on board {}", competition.title(*fixture), board.saturating_add(1))
            }
            Change::Players { team, names } => {
                format!("{}: {} listed", competition.name(*team), count(names.len() as i32, "player"))
            }
            Change::Adjust(adjustment) => {
                format!("{}: {}", competition.name(adjustment.team), describe_adjustment(adjustment))
            }
            Change::Join { name, .. } => format!("{} joined", isolated(name)),
            Change::Rename { team, name } => match earlier_name(team, name) {
                Some(earlier) => format!("{earlier} renamed {}", isolated(name)),
                None => format!("Named {}, as at first", isolated(name)),
            },
            Change::TakeOver { team, name } => {
                format!(
                    "{} took the place of {}",
                    isolated(name),
                    earlier_name(team, name).unwrap_or_else(|| isolated(name))
                )
            }
            Change::Status { team, status, .. } => {
                let went = match status {
                    Status::Playing => "came back",
                    Status::Left(_) => "left",
                    Status::StruckOut => "struck out",
                    Status::Removed => "removed",
                };
                format!("{} {went}", competition.name(*team))
            }
            Change::Scratch { team } => format!("{} removed", competition.name(*team)),
            Change::Retitle { name } => format!("The competition named {}", isolated(name)),
            Change::Scoring { points, tie_breaks } => {
                scoring(&Plan { points: *points, tie_breaks: tie_breaks.clone(), ..competition.plan.clone() })
            }
            Change::Dates { calendar: None } => "No dates".to_owned(),
            Change::Dates { calendar: Some(calendar) } => {
                let gap = count(calendar.every_days as i32, "day");
                format!("Rounds from {}, {gap} apart", calendar.first.with_weekday())
            }
            Change::Skip { round, days } => {
                format!("{} and after put back {}", round_name(round), count(*days as i32, "day"))
            }
            Change::Redate { round, day: Some(day) } => {
                format!("{} moved to {}", round_name(round), day.with_weekday())
            }
            Change::Redate { round, day: None } => format!("{} back on its usual date", round_name(round)),
            Change::TakeBack { steps } => capitalised(&format!("{} taken back", count(steps.len() as i32, "change"))),
        }
    }
}
