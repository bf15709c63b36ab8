//! Looks back on a match: how it stands, its story, and what decided it.

use super::Replay;
use super::verdict::verdict;
use crate::engine::{Outcome, Rules};
use crate::report::chart::Chart;
use crate::report::decided::Decided;
use crate::report::honours::{Honours, top_scorer};
use crate::report::story::{Score, Standing, Story};
use crate::report::words::{dotted, isolated};

/// Whether it is over, and was not abandoned.
pub fn has_result(replay: &Replay) -> bool {
    replay.state().result().outcome.is_some_and(|outcome| outcome != Outcome::Abandoned)
}

/// What decided a match that has a result.
pub fn decided(replay: &Replay) -> Option<Decided> {
    let setup = replay.setup();
    let teams: Vec<String> = setup.format.teams().iter().map(|&team| isolated(&setup.names.teams[team])).collect();
    let outcome = replay.state().result().outcome.filter(|_| has_result(replay))?;
    let report = replay.report();
    Some(Decided::of(outcome, verdict(replay), &teams, &report.sources(), &report.chases()))
}

/// How a match that was played on `date` stands.
pub fn standing(replay: &Replay, date: &str) -> Standing {
    let setup = replay.setup();
    replay.as_counted(|report| {
        let score = |&team| {
            let (figure, note) = report.score(team);
            Score { team, name: isolated(&setup.names.teams[team]), figure, note }
        };
        Standing {
            headline: report.standing(),
            winner: if let Some(Outcome::Won(team)) = replay.state().result().outcome { Some(team) } else { None },
            scores: setup.format.teams().iter().map(score).collect(),
            occasion: dotted(setup.format.name_alone, date),
        }
    })
}

/// The story of a match that was played on `date`. It speaks only of the innings that count.
pub fn story(replay: &Replay, date: &str) -> Story {
    let standing = standing(replay, date);
    let is_over = replay.state().result().outcome.is_some();
    replay.as_counted(|report| {
        let sides: Vec<_> = standing.scores.iter().map(|side| (side, report.deeds(side.team))).collect();
        let top_scorer = top_scorer(&sides, replay.setup().game().delivery_word).filter(|_| is_over);
        Story {
            honours: Honours::of(sides, standing.winner, has_result(replay)),
            sentences: top_scorer.into_iter().chain(verdict(replay)).collect(),
            innings: Some(report.totals()).filter(|totals| totals.columns.len() > 2),
            chase: report.chases().into_iter().rfind(Chart::has_runs),
            standing: standing.clone(),
        }
    })
}
