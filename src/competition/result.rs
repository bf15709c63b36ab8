//! A fixture, and what has been entered for it.

use serde::{Deserialize, Serialize};

use super::fault::Fault;
use super::limits::MOST_RUNS;
use super::setup::team::TeamId;
use super::words_in_files::serialized_as_its_word;
use crate::document::Id;
use crate::engine::words::words;
use crate::engine::{MatchResult, Outcome, PerTeam, Team};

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
        BothLose = "both-lose" "Both lose",
    }
}

serialized_as_its_word!(Stage, Verdict);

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
            Self::Tie | Self::NoResult | Self::BothLose => None,
        }
    }
}

/// Two teams that are to meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fixture {
    pub stage: Stage,
    pub home: TeamId,
    pub away: TeamId,
    /// In a club, where two teams may meet any number of times.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub meeting: Option<Meeting>,
}

/// Which of two teams' meetings in a club a fixture is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Meeting {
    /// From 1.
    pub round: usize,
    /// How many times they had met in that round already.
    pub earlier: usize,
}

impl Fixture {
    pub const fn new(stage: Stage, home: TeamId, away: TeamId) -> Self {
        Self { stage, home, away, meeting: None }
    }

    /// Their first meeting in a club's `round`.
    pub fn in_club(round: usize, home: TeamId, away: TeamId) -> Self {
        Self { meeting: Some(Meeting { round, earlier: 0 }), ..Self::new(Stage::League, home, away) }
    }

    /// The same, or else their first meeting after it in its round that is not taken.
    pub fn unless_taken(mut self, is_taken: impl Fn(Self) -> bool) -> Self {
        while let Some(meeting) = self.meeting.filter(|_| is_taken(self)) {
            self.meeting = Some(Meeting { earlier: meeting.earlier + 1, ..meeting });
        }
        self
    }

    pub fn team(self, side: Team) -> TeamId {
        if side == Team::Home { self.home } else { self.away }
    }

    /// The side that `team` is on, if it plays.
    pub fn side_of(self, team: TeamId) -> Option<Team> {
        Team::ALL.iter().copied().find(|&side| self.team(side) == team)
    }

    pub fn has(self, team: TeamId) -> bool {
        self.side_of(team).is_some()
    }

    /// Whether the two have a team in common.
    pub fn clashes_with(self, other: Self) -> bool {
        self.has(other.home) || self.has(other.away)
    }

    pub fn reversed(self) -> Self {
        Self { home: self.away, away: self.home, ..self }
    }
}

/// As much as is known of how a fixture went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Verdict>,
    #[serde(skip_serializing_if = "Option::is_none")]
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

    /// What the organiser typed, if it is a whole result.
    pub fn typed(outcome: Option<Verdict>, runs: Option<PerTeam<i32>>, walkover: bool) -> Result<Self, Fault> {
        let score = Self { outcome, runs };
        match outcome {
            _ if !score.is_in_range() => Err(Fault::Runs),
            None => Err(Fault::NoWinner),
            Some(Verdict::Tie | Verdict::NoResult) if walkover => Err(Fault::WalkoverToNobody),
            Some(_) => Ok(score),
        }
    }

    /// An outcome with no runs.
    pub fn only(outcome: Verdict) -> Self {
        Self { outcome: Some(outcome), runs: None }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn is_in_range(self) -> bool {
        self.runs.is_none_or(|runs| [runs.home, runs.away].iter().all(|runs| (-MOST_RUNS..=MOST_RUNS).contains(runs)))
    }

    /// Whether its runs would not tell a reader who won, as after a Rowl-Out.
    pub fn needs_explaining(self) -> bool {
        self.winner().zip(self.runs).is_some_and(|(winner, runs)| runs.leader() != Some(winner))
    }

    /// Whether a fixture of this `stage` needs no more play. In a knock-out, a tie or no result will not do.
    pub fn settles(self, stage: Stage) -> bool {
        match self.outcome {
            Some(Verdict::Tie | Verdict::NoResult) => stage == Stage::League,
            outcome => outcome.is_some(),
        }
    }

    pub fn winner(self) -> Option<Team> {
        self.outcome?.winner()
    }

    /// The runs that count in a table: none until there is an outcome, and none for no result or where both lose.
    pub fn counted_runs(self) -> Option<PerTeam<i32>> {
        self.runs.filter(|_| matches!(self.outcome, Some(Verdict::Home | Verdict::Away | Verdict::Tie)))
    }

    /// Without any runs that a table does not count or show.
    pub fn as_counted(self) -> Self {
        Self { runs: self.counted_runs(), ..self }
    }

    /// The same, with home and away changed over.
    pub fn reversed(self) -> Self {
        Self {
            outcome: self.winner().map(|team| Verdict::won_by(team.other())).or(self.outcome),
            runs: self.runs.map(PerTeam::reversed),
        }
    }
}

/// A match that was scored for a fixture.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LinkedMatch {
    pub id: Id,
    /// The score that counts for it, with the teams as its result has them. It stands if the match is lost.
    pub score: Score,
    /// Whether the umpire has changed the names over, so that the match's home team is the result's away team.
    pub is_crossed: bool,
    /// How it was won, where the runs do not show that.
    pub decided: Option<String>,
    /// What the match called its result's teams, if that is known.
    pub played_as: Option<PerTeam<String>>,
    /// Not so while it has only been set up, or sent.
    pub has_begun: bool,
}

/// One result: a match, what the organiser entered, or both.
#[derive(Clone, Debug, PartialEq)]
pub struct FixtureResult {
    pub fixture: Fixture,
    /// From 0. Each replay has the next number.
    pub playing: u32,
    /// It stands over the match.
    pub entered: Score,
    pub linked: Option<LinkedMatch>,
    pub walkover: bool,
}

impl FixtureResult {
    /// How it went, with the teams as `fixture` has them.
    pub fn score_for(&self, fixture: Fixture) -> Score {
        let played = self.linked.as_ref().map(|linked| linked.score).unwrap_or_default();
        let score = Score { outcome: self.entered.outcome.or(played.outcome), runs: self.entered.runs.or(played.runs) };
        if fixture.home == self.fixture.home { score } else { score.reversed() }
    }

    pub fn has_outcome(&self) -> bool {
        self.score_for(self.fixture).outcome.is_some()
    }

    pub fn match_id(&self) -> Option<&Id> {
        self.linked.as_ref().map(|linked| &linked.id)
    }

    /// Whether the organiser has overruled its match.
    pub fn is_ruling(&self) -> bool {
        self.linked.is_some() && !self.entered.is_empty()
    }
}
