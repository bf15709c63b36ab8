//! Why a competition cannot be set up, or changed, as asked.

use super::changes::{NAME_CHARS, REASON_CHARS};
use super::{MOST_FINALISTS, MOST_POINTS, MOST_RUNS, MOST_TEAMS};

/// The cause, in a sentence for the organiser.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Fault {
    #[error("A competition needs a name.")]
    NoTitle,
    #[error("Each team needs a name.")]
    NoName,
    #[error("The name that begins “{0}” is too long: the limit is {NAME_CHARS} characters.")]
    NameTooLong(String),
    #[error("“{0}” and “{1}” are the same name. Each team needs a different one.")]
    SameName(String, String),
    #[error("A competition needs at least 2 teams.")]
    TooFewTeams,
    #[error("That is {0} teams: the limit is {MOST_TEAMS}.")]
    TooManyTeams(usize),
    #[error("A solo format has no competitions.")]
    Solo,
    #[error("The number of meetings must be 1, or 2 for home and away.")]
    Meetings,
    #[error("The points for a win, a tie and no result must be whole numbers from 0 to {MOST_POINTS}.")]
    Points,
    #[error("The number of groups must be 1, 2, 4 or 8.")]
    Groups,
    #[error("Only a league with finals can have groups.")]
    GroupsWithoutFinals,
    #[error("{groups} groups need at least {} teams, and there are {teams}.", 2 * groups)]
    GroupsTooSmall { groups: usize, teams: usize },
    #[error("The number of finalists must be from 2 to {MOST_FINALISTS}.")]
    Finalists,
    #[error("{finalists} finalists cannot come equally from {groups} groups.")]
    UnevenFinalists { finalists: usize, groups: usize },
    #[error("{teams} teams cannot provide {finalists} finalists.")]
    TooManyFinalists { finalists: usize, teams: usize },
    #[error("“{0}” is not one of its teams.")]
    UnknownTeam(String),
    #[error("A team cannot play itself.")]
    PlaysItself,
    #[error("It has neither an outcome nor a match.")]
    NoOutcome,
    #[error("Its match is between other teams: {found}, not {expected}.")]
    OtherTeams { found: String, expected: String },
    #[error("Its match is of another game, or is solo.")]
    OtherGame,
    #[error("Give both teams’ runs, as whole numbers up to {MOST_RUNS}, or neither.")]
    Runs,
    #[error("An adjustment must be a whole number of points, up to {MOST_POINTS}.")]
    Adjustment,
    #[error("A reason is too long: the limit is {REASON_CHARS} characters.")]
    ReasonTooLong,
    #[error("A team can join late only in a league without groups.")]
    TooLateToJoin,
    #[error("A table needs at least 2 teams. Award this team’s remaining fixtures instead.")]
    TableTooSmall,
    #[error("That team has no fixture to award just now.")]
    NothingToAward,
}
