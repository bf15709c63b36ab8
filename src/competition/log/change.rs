//! What an organiser can do. Its spelling is part of the competition file.

use serde::{Deserialize, Serialize};

use crate::competition::fault::Fault;
use crate::competition::limits::{MOST_BOARDS, MOST_PLAYERS, MOST_POINTS, MOST_RESULTS, REASON_CHARS};
use crate::competition::match_score::MatchScore;
use crate::competition::result::{Fixture, Score};
use crate::competition::setup::calendar::{Calendar, Day, RoundId};
use crate::competition::setup::plan::{Plan, Points, TieBreak};
use crate::competition::setup::team::{TeamId, checked_name};
use crate::competition::state::{Adjustment, ClubRound, Status};
use crate::document::Id;

/// One change, whichever copy holds it. It is short enough for JavaScript to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct StepId(u64);

impl StepId {
    pub fn new(random: u64) -> Self {
        Self(random >> 16)
    }
}

/// One thing done to a competition.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    /// What came of one playing of a fixture, counted from 0. With no entry, its result is removed.
    Result {
        fixture: Fixture,
        playing: u32,
        entry: Option<Entry>,
    },
    /// How a match stood. One that is `held` does not count until the organiser chooses it.
    Score {
        of: MatchScore,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        held: bool,
    },
    Postpone {
        fixture: Fixture,
        until: Option<Day>,
    },
    PutBack {
        fixture: Fixture,
    },
    /// A fixture is started out of its turn, on a board counted from 0. In a club, that is how any two just play.
    Call {
        fixture: Fixture,
        board: usize,
    },
    /// Play may have begun: a board's code has been shown or, with no board, the room has been told who plays.
    Begin {
        board: Option<usize>,
    },
    /// There are so many boards from now on. Any others are `cleared` if nothing is being played on them.
    Boards {
        boards: usize,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        cleared: bool,
    },
    /// The league is stopped where it stands, or goes on again.
    Finish {
        early: bool,
    },
    /// The table keeps the order in which release 1.2 finished it, until it is played on or finished again.
    KeepFirstAverages,
    /// Members of a club come or go. The latest word on each stands.
    Present {
        teams: Vec<TeamId>,
        here: bool,
    },
    /// A club's round is made. Its `number` is from 1.
    Round {
        number: usize,
        round: ClubRound,
        day: Option<Day>,
    },
    Adjust(Adjustment),
    /// A team is added. With no rounds to keep, the whole draw is made again.
    Join {
        team: TeamId,
        name: String,
        kept_rounds: Vec<usize>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        opponents: Vec<TeamId>,
    },
    Rename {
        team: TeamId,
        name: String,
    },
    Players {
        team: TeamId,
        names: Vec<String>,
    },
    /// A new team has the place of one that has gone.
    TakeOver {
        team: TeamId,
        name: String,
    },
    /// A team goes or comes back. The `awaited` matches of its were still being played.
    Status {
        team: TeamId,
        status: Status,
        awaited: Vec<Id>,
    },
    /// A team is taken out before any result, and the draw is made again.
    Scratch {
        team: TeamId,
    },
    Retitle {
        name: String,
    },
    Scoring {
        points: Points,
        tie_breaks: Vec<TieBreak>,
    },
    Dates {
        calendar: Option<Calendar>,
    },
    /// A round, and each after it, is put back by so many days in all.
    Skip {
        round: RoundId,
        days: u32,
    },
    /// A round has a date of its own, or no longer does.
    Redate {
        round: RoundId,
        day: Option<Day>,
    },
    /// Those changes count for nothing, until this one is taken back in its turn.
    TakeBack {
        steps: Vec<StepId>,
    },
}

/// A result from paper, a match, or a ruling over a match.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entry {
    #[serde(skip_serializing_if = "Score::is_empty")]
    pub score: Score,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub walkover: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub match_id: Option<Id>,
    /// Until its match ends, the playing before it goes on counting.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub waits: bool,
    /// It was handed in when its playing had a result already, which counts until the organiser chooses.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub yields: bool,
}

/// The one thing that a change is about. Changes about different things never disagree.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Result(Fixture, u32),
    Postponement(Fixture),
    Call(Fixture),
    Players(TeamId),
    Adjustment(Adjustment),
    Joining(TeamId),
    Name(TeamId),
    Status(TeamId),
    Boards,
    Finish,
    Averages,
    Round(usize),
    Title,
    Scoring,
    Calendar,
    Skip(RoundId),
    Date(RoundId),
}

impl Change {
    /// Takes out a team, and leaves the draw as it is.
    pub fn removal(team: TeamId) -> Self {
        Self::Status { team, status: Status::Removed, awaited: Vec::new() }
    }

    /// Those that can never be a question have none. Scores are ordered by their lineages instead.
    pub fn subject(&self, plan: &Plan) -> Option<Subject> {
        Some(match self {
            Self::Result { fixture, playing, .. } => Subject::Result(plan.key(*fixture), *playing),
            Self::Postpone { fixture, .. } | Self::PutBack { fixture } => Subject::Postponement(plan.key(*fixture)),
            Self::Call { fixture, .. } => Subject::Call(plan.key(*fixture)),
            Self::Players { team, .. } => Subject::Players(*team),
            Self::Adjust(adjustment) => Subject::Adjustment(adjustment.clone()),
            Self::Join { team, .. } => Subject::Joining(*team),
            Self::Rename { team, .. } | Self::TakeOver { team, .. } => Subject::Name(*team),
            Self::Status { team, .. } | Self::Scratch { team } => Subject::Status(*team),
            Self::Retitle { .. } => Subject::Title,
            Self::Scoring { .. } => Subject::Scoring,
            Self::Dates { .. } => Subject::Calendar,
            Self::Skip { round, .. } => Subject::Skip(*round),
            Self::Redate { round, .. } => Subject::Date(*round),
            Self::Boards { .. } => Subject::Boards,
            Self::Finish { .. } => Subject::Finish,
            Self::KeepFirstAverages => Subject::Averages,
            Self::Round { number, .. } => Subject::Round(*number),
            Self::TakeBack { .. } | Self::Score { .. } | Self::Begin { .. } | Self::Present { .. } => return None,
        })
    }

    /// Whether what it carries is within the limits, whatever competition it is made to.
    pub fn check(&self) -> Result<(), Fault> {
        let is_a_round = |number: usize| (1..=MOST_RESULTS).contains(&number);
        match self {
            _ if self.fixtures().iter().any(|fixture| fixture.home == fixture.away) => Err(Fault::PlaysItself),
            _ if self
                .fixtures()
                .iter()
                .filter_map(|fixture| fixture.meeting)
                .any(|meeting| !is_a_round(meeting.round)) =>
            {
                Err(Fault::Round)
            }
            Self::Round { number, .. } if !is_a_round(*number) => Err(Fault::Round),
            Self::Boards { boards, .. } if !(1..=MOST_BOARDS).contains(boards) => Err(Fault::Boards),
            Self::Result { entry: Some(entry), .. } if !entry.score.is_in_range() => Err(Fault::Runs),
            Self::Score { of, .. } if !of.score.is_in_range() => Err(Fault::Runs),
            Self::Result { entry: Some(Entry { score: Score { outcome: None, .. }, match_id: None, .. }), .. } => {
                Err(Fault::NoOutcome)
            }
            Self::Adjust(Adjustment { points, .. }) if !(-MOST_POINTS..=MOST_POINTS).contains(points) => {
                Err(Fault::Adjustment)
            }
            Self::Adjust(Adjustment { reason, .. }) if reason.chars().count() > REASON_CHARS => {
                Err(Fault::ReasonTooLong)
            }
            Self::Join { name, .. } | Self::Rename { name, .. } | Self::TakeOver { name, .. } => {
                checked_name(name, Fault::NoName).map(drop)
            }
            Self::Players { names, .. } if names.len() > MOST_PLAYERS => Err(Fault::TooManyPlayers),
            Self::Players { names, .. } => {
                names.iter().try_for_each(|name| checked_name(name, Fault::NoName).map(drop))
            }
            Self::Retitle { name } => checked_name(name, Fault::NoTitle).map(drop),
            Self::Scoring { points, .. } => points.check(),
            Self::Dates { calendar: Some(calendar) } => calendar.check(),
            _ => Ok(()),
        }
    }

    /// The same change, about other teams.
    pub fn with_teams(mut self, instead: impl Fn(TeamId) -> TeamId) -> Self {
        let between = |fixture: &mut Fixture| {
            *fixture = Fixture { home: instead(fixture.home), away: instead(fixture.away), ..*fixture }
        };
        let each_of = |teams: &mut Vec<TeamId>| teams.iter_mut().for_each(|team| *team = instead(*team));
        match &mut self {
            Self::Round { round, .. } => {
                round.fixtures.iter_mut().for_each(between);
                each_of(&mut round.rested);
            }
            Self::Present { teams, .. } => each_of(teams),
            Self::Join { team, opponents, .. } => {
                *team = instead(*team);
                each_of(opponents);
            }
            Self::Result { fixture, .. }
            | Self::Postpone { fixture, .. }
            | Self::PutBack { fixture }
            | Self::Call { fixture, .. } => between(fixture),
            Self::Adjust(Adjustment { team, .. })
            | Self::Rename { team, .. }
            | Self::Players { team, .. }
            | Self::TakeOver { team, .. }
            | Self::Status { team, .. }
            | Self::Scratch { team } => *team = instead(*team),
            _ => {}
        }
        self
    }

    fn fixtures(&self) -> &[Fixture] {
        match self {
            Self::Result { fixture, .. } | Self::Postpone { fixture, .. } | Self::Call { fixture, .. } => {
                std::slice::from_ref(fixture)
            }
            Self::Round { round, .. } => &round.fixtures,
            _ => &[],
        }
    }

    /// The fixture that it gives a result, or a match.
    pub fn played(&self) -> Option<Fixture> {
        if let Self::Result { fixture, entry: Some(_), .. } = self { Some(*fixture) } else { None }
    }

    /// The team for which it has the fixtures made again.
    pub fn team_added_or_dropped(&self) -> Option<TeamId> {
        if let Self::Join { team, .. } | Self::Scratch { team } = self { Some(*team) } else { None }
    }

    /// Makes the match `id` one playing of `fixture`.
    pub fn linking(fixture: Fixture, playing: u32, id: &Id) -> Self {
        let entry = Entry { match_id: Some(id.original()), waits: playing > 0, ..Entry::default() };
        Self::Result { fixture, playing, entry: Some(entry) }
    }

    /// The score that it notes.
    pub fn score(&self) -> Option<&MatchScore> {
        if let Self::Score { of, .. } = self { Some(of) } else { None }
    }

    /// The match that it makes a result.
    pub fn match_id(&self) -> Option<&Id> {
        if let Self::Result { entry: Some(entry), .. } = self { entry.match_id.as_ref() } else { None }
    }
}
