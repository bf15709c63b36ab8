//! A fixture, and what has been entered for it.

use super::TeamId;
use crate::engine::words::words;
use crate::engine::{MatchResult, Outcome, PerTeam, Team};

/// The most runs, above or below zero, that can be entered for a team.
pub const MOST_RUNS: i32 = 1_000_000;

words! {
    /// The part of a competition that a fixture is in.
    Stage {
        League = "league" "League",
        KnockOut = "knock-out" "Knock-out",
    }
}

words! {
    /// How a fixture ended.
    Verdict {
        Home = "home" "Home win",
        Away = "away" "Away win",
        Tie = "tie" "Tie",
        NoResult = "no-result" "No result",
    }
}

impl Verdict {
    pub fn won_by(team: Team) -> Self {
        if team == Team::Home { Self::Home } else { Self::Away }
    }

    /// The outcome that goes by the runs alone.
    pub fn by_runs(runs: PerTeam<i32>) -> Self {
        runs.leader().map_or(Self::Tie, Self::won_by)
    }

    pub fn winner(self) -> Option<Team> {
        match self {
            Self::Home => Some(Team::Home),
            Self::Away => Some(Team::Away),
            Self::Tie | Self::NoResult => None,
        }
    }
}

/// Two teams that are to meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fixture {
    pub stage: Stage,
    pub home: TeamId,
    pub away: TeamId,
}

impl Fixture {
    pub fn team(self, side: Team) -> TeamId {
        if side == Team::Home { self.home } else { self.away }
    }

    /// The side that `team` is on, if it plays.
    pub fn side_of(self, team: TeamId) -> Option<Team> {
        Team::ALL.iter().copied().find(|&side| self.team(side) == team)
    }

    pub fn reversed(self) -> Self {
        Self { home: self.away, away: self.home, ..self }
    }
}

/// As much as is known of how a fixture went.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    pub outcome: Option<Verdict>,
    pub runs: Option<PerTeam<i32>>,
}

impl Score {
    /// What a match gives its fixture: nothing until it has finished.
    pub fn of(result: &MatchResult) -> Self {
        let outcome = result.outcome.map(|outcome| match outcome {
            Outcome::Won(team) => Verdict::won_by(team),
            Outcome::Tied => Verdict::Tie,
            Outcome::Abandoned | Outcome::Completed => Verdict::NoResult,
        });
        Self { outcome, runs: outcome.map(|_| result.runs) }
    }

    pub fn winner(self) -> Option<Team> {
        self.outcome?.winner()
    }

    /// The runs that count in a table: none until there is an outcome, and none for no result.
    pub fn counted_runs(self) -> Option<PerTeam<i32>> {
        self.runs.filter(|_| self.outcome.is_some_and(|outcome| outcome != Verdict::NoResult))
    }

    /// The same, with home and away changed over.
    pub fn reversed(self) -> Self {
        Self {
            outcome: self.winner().map(|team| Verdict::won_by(team.other())).or(self.outcome),
            runs: self.runs.map(|runs| PerTeam { home: runs.away, away: runs.home }),
        }
    }
}

/// A match that was scored for a fixture.
#[derive(Clone, Debug, PartialEq)]
pub struct LinkedMatch {
    pub id: String,
    /// Its score when it was last seen, which stands if the match is deleted.
    pub score: Score,
}

/// One result: a match, what the organiser entered, or both.
#[derive(Clone, Debug, PartialEq)]
pub struct Recorded {
    pub fixture: Fixture,
    /// It stands over the match.
    pub entered: Score,
    pub linked: Option<LinkedMatch>,
    pub walkover: bool,
}

impl Recorded {
    /// How it went, with the teams as `fixture` has them.
    pub fn score_for(&self, fixture: Fixture) -> Score {
        let played = self.linked.as_ref().map(|linked| linked.score).unwrap_or_default();
        let score = Score { outcome: self.entered.outcome.or(played.outcome), runs: self.entered.runs.or(played.runs) };
        if fixture.home == self.fixture.home { score } else { score.reversed() }
    }

    /// Whether the organiser has overruled its match.
    pub fn is_ruling(&self) -> bool {
        self.linked.is_some() && self.entered != Score::default()
    }
}
