//! Changes in words, and the list of what was done.

use std::collections::{HashMap, HashSet};

use super::league_table::describe_adjustment;
use super::wording::scoring;
use crate::competition::log::book::CompetitionBook;
use crate::competition::log::change::{Change, StepId};
use crate::competition::log::notes::{Note, Notes};
use crate::competition::log::steps::{Fate, Step};
use crate::competition::match_score::MatchScore;
use crate::competition::reports::wording;
use crate::competition::result::Stage;
use crate::competition::setup::calendar::RoundId;
use crate::competition::setup::plan::Plan;
use crate::competition::setup::team::TeamId;
use crate::competition::standings::Standings;
use crate::competition::state::Status;
use crate::document::{Id, Millis};
use crate::report::words::{capitalised, count, isolated, listed};

/// A round with more matches than this is told by their number.
const MATCHES_NAMED: usize = 4;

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

impl CompetitionBook {
    /// The `most` recent changes, newest first. Taking one back marks it, and is not listed itself.
    pub fn history(&self, standings: &Standings, most: usize) -> Vec<HistoryLine> {
        let notes = Notes::by_match(self.log.steps());
        let standing: HashSet<StepId> = self.log.standing().into_iter().map(|step| step.id).collect();
        let mut then = standings.clone();
        then.competition.match_scores.extend(first_results(&notes));
        let mut lines = Vec::new();
        for (step, fate) in self.log.fates() {
            if lines.len() >= most {
                break;
            }
            let (text, is_replaced) = match &step.change {
                Change::TakeBack { .. } | Change::Begin { .. } | Change::Present { .. } | Change::KeepFirstAverages => {
                    continue;
                }
                Change::Score { of, .. } => {
                    let mut its_notes = notes.get(&of.match_id).cloned().unwrap_or_default();
                    its_notes.0.retain(|note| note.step.id == step.id || standing.contains(&note.step.id));
                    let Some(text) = self.describe_correction(step, &its_notes, &then) else { continue };
                    let counting = standings.competition.match_scores.get(&of.match_id);
                    (text, !counting.is_some_and(|counting| counting.agrees_with(of)))
                }
                Change::Round { number, round, .. } if round.fixtures.len() > MATCHES_NAMED => {
                    (format!("Round {number}: {} matches", round.fixtures.len()), fate == Fate::Replaced)
                }
                change => (self.describe(change, &then), fate == Fate::Replaced),
            };
            let is_taken_back = fate == Fate::TakenBack;
            lines.push(HistoryLine { step: step.id, text, at: step.at, is_replaced, is_taken_back });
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

    /// A line for a score that took the place of a result. Any other is told by its result's line, or by a question.
    fn describe_correction(&self, step: &Step, Notes(all): &Notes, standings: &Standings) -> Option<String> {
        let place = all.iter().position(|note| note.step.id == step.id)?;
        let [before, after] = [place, place + 1].map(|end| Notes(all[..end].to_vec()).counting());
        let has_ended_before = all[..place].iter().any(|note| note.score.is_finished());
        let was = before?.score;
        (has_ended_before && !was.agrees_with(after?.score)).then_some(())?;
        let [was_line, is_line] = [was, after?.score].map(|score| self.describe_score(score, standings));
        Some(match (was.is_finished(), after?.score.is_finished()) {
            (true, true) => format!("Corrected: {is_line}. It was {was_line}"),
            (true, false) => format!("Reopened: {was_line}"),
            (false, _) => format!("Ended again: {is_line}"),
        })
    }

    /// "Otters 240 beat Badgers 188", whether or not that counts.
    pub fn describe_score(&self, score: &MatchScore, standings: &Standings) -> String {
        let competition = &standings.competition;
        let fixture = self.place_of(&score.match_id).map(|(fixture, _)| fixture);
        fixture.map(|fixture| competition.describe_result(&competition.result_by(fixture, score))).unwrap_or_default()
    }

    pub(super) fn describe(&self, change: &Change, standings: &Standings) -> String {
        let competition = &standings.competition;
        let round_name = |id: &RoundId| {
            let place = standings.rounds.iter().position(|round| round.id == *id);
            place.map_or_else(|| "A round".to_owned(), |place| wording::round_name(standings, place))
        };
        let earlier_name =
            |&team: &TeamId, name: &str| competition.name_before(team, name).map(|earlier| isolated(earlier));
        match change {
            Change::Result { fixture, playing, entry: Some(entry) } => {
                let result = competition.result_from(*fixture, *playing, entry);
                let source = match (*playing, result.linked.is_some() && !result.is_ruling()) {
                    (0, false) => "",
                    (0, true) => "Scored: ",
                    _ => "Replay: ",
                };
                format!("{source}{}", competition.describe_result(&result))
            }
            Change::Result { fixture, entry: None, .. } => format!("{}: result removed", competition.title(*fixture)),
            Change::Score { of, .. } => self.describe_score(of, standings),
            Change::Postpone { fixture, .. } if fixture.meeting.is_some() => {
                format!("{}: called off", competition.title(*fixture))
            }
            Change::Postpone { fixture, until: None } => format!("{}: postponed", competition.title(*fixture)),
            Change::Postpone { fixture, until: Some(day) } => {
                format!("{}: postponed to {}", competition.title(*fixture), day.with_weekday())
            }
            Change::PutBack { fixture } => format!("{}: back in its round", competition.title(*fixture)),
            Change::Call { fixture, board } => {
                format!("{}: started on board {}", competition.title(*fixture), board.saturating_add(1))
            }
            Change::Begin { .. } => "Play began".to_owned(),
            Change::Boards { boards, cleared: false } => format!("{} from now on", count(*boards as i32, "board")),
            Change::Boards { boards, cleared: true } => {
                format!("Every match moved on to {}", count(*boards as i32, "board"))
            }
            Change::Finish { early: true } => "Finished where it stood".to_owned(),
            Change::Finish { early: false } => "Play goes on".to_owned(),
            Change::KeepFirstAverages => "The table keeps the order in which it was finished".to_owned(),
            Change::Present { teams, here } => {
                format!("{}: {}", competition.names(teams), if *here { "here" } else { "away" })
            }
            Change::Round { number, round, .. } => {
                let matches: Vec<String> = round.fixtures.iter().map(|&fixture| competition.title(fixture)).collect();
                let resting =
                    (!round.rested.is_empty()).then(|| format!(". Resting: {}", competition.names(&round.rested)));
                format!("Round {number}: {}{}", matches.join(", "), resting.unwrap_or_default())
            }
            Change::Players { team, names } if names.is_empty() => {
                format!("{}: no players listed", competition.name(*team))
            }
            Change::Players { team, names } => {
                format!(
                    "Players for {}: {}",
                    competition.name(*team),
                    listed(names.iter().map(|name| isolated(name)).collect())
                )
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
                    Status::Left(Stage::League) => "left",
                    Status::Left(Stage::KnockOut) => "left the knock-out",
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

/// Each match's score when it first ended, which is what its result's line tells. Corrections have lines of their own.
fn first_results(notes: &HashMap<&Id, Notes>) -> impl Iterator<Item = (Id, MatchScore)> {
    let first = notes.values().filter_map(|notes| notes.0.iter().find(|note| note.score.is_finished()));
    first.map(|Note { score, .. }| (score.match_id.clone(), (*score).clone()))
}
