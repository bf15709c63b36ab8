//! Why a competition cannot be set up, or changed, as asked.

use super::limits::{LONGEST_GAP, MOST_CHANGES, MOST_FINALISTS, MOST_GROUPS, MOST_POINTS, MOST_RESULTS};
use super::limits::{MOST_BOARDS, MOST_IN_A_ROUND, MOST_PLAYERS, MOST_RUNS, REASON_CHARS};
use super::setup::plan::Shape;
use crate::engine::NAME_CHARS;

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
    #[error("That is {0} teams: the limit is {1}.")]
    TooManyTeams(usize, usize),
    #[error("A solo format has no competitions.")]
    Solo,
    #[error("The number of meetings must be 1, or 2 for home and away.")]
    Meetings,
    #[error("The points for a win, a tie and no result must be whole numbers from 0 to {MOST_POINTS}.")]
    Points,
    #[error("The number of groups must be from 1 to {MOST_GROUPS}.")]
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
    #[error("The number of boards must be a whole number from 1 to {MOST_BOARDS}.")]
    Boards,
    #[error("It has that many boards already. Pick another number first.")]
    SameBoards,
    #[error("A set number of matches each needs a league of one meeting, with no groups.")]
    MatchesEachShape,
    #[error("{teams} teams cannot play {each} each. It must be from 1 to {}, and teams × matches must be even.", teams - 1)]
    MatchesEach { each: usize, teams: usize },
    #[error("A team can list at most {MOST_PLAYERS} players.")]
    TooManyPlayers,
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
    #[error("Give the runs, or say who won.")]
    NoWinner,
    #[error("Say who the walkover goes to.")]
    WalkoverToNobody,
    #[error("An adjustment must be a whole number of points, up to {MOST_POINTS}.")]
    Adjustment,
    #[error("A reason is too long: the limit is {REASON_CHARS} characters.")]
    ReasonTooLong,
    #[error("Rounds can be at most {LONGEST_GAP} days apart.")]
    Gap,
    #[error("Give a date.")]
    NoDate,
    #[error("That round has been played, so it keeps its date.")]
    RoundPlayed,
    #[error(
        "The knock-out has begun, so its draw is fixed. A new team can take the place of one that leaves: pick that one, under Organise."
    )]
    TooLateToJoin,
    #[error("It has been finished. Choose Play on, under Organise, and then try again.")]
    Finished,
    #[error("A knock-out has no table to go by. To end it sooner, enter a winner for each match that is left.")]
    NoTableToFinish,
    #[error("Nothing has been played, so there is nothing to rank the teams by.")]
    NothingPlayed,
    #[error(
        "Every league match has been played, so there is nothing to cut short. To end any finals sooner, enter a winner for each."
    )]
    LeagueComplete,
    #[error("The finals have begun, so the league stays finished. Remove their results first.")]
    FinalsBegun,
    #[error("A round needs at least 2 who are here. Tick them first.")]
    TooFewPresent,
    #[error("It is a new day, so tick who is here first. Then make the round.")]
    RegisterNotSeen,
    #[error("Round {0} has too many matches: the limit is {MOST_IN_A_ROUND} a round.")]
    RoundTooLarge(usize),
    #[error("It has had {0} teams, counting those that were removed, which is the limit.")]
    TooManyEver(usize),
    #[error("A round must be a whole number from 1 to {MOST_RESULTS}.")]
    Round,
    #[error("A table needs at least 2 teams. Say that this team has left instead.")]
    TableTooSmall,
    #[error("That team has a result, so it cannot simply be removed. Choose another way for it to leave.")]
    HasPlayed,
    #[error("That would move fixtures that have been played, or may be under way.")]
    PlayedWouldMove,
    #[error("This competition has been deleted in another tab, so that was not entered.")]
    DeletedElsewhere,
    #[error("This competition has changed since that preview, so nothing was entered. Try it again.")]
    ChangedSincePreview,
    #[error("That change is no longer in this competition.")]
    NoSuchChange,
    #[error("A competition can hold at most {MOST_RESULTS} results, and as many adjustments.")]
    TooManyResults,
    #[error("A competition can hold at most {MOST_CHANGES} changes.")]
    TooManyChanges,
}

impl Fault {
    /// Its message for a competition of this `shape`. A club has members, and no teams.
    pub fn told_to(&self, shape: Shape) -> String {
        match self {
            _ if shape != Shape::Club => self.to_string(),
            Self::TooFewTeams => "A club needs at least 2 members.".to_owned(),
            Self::PlaysItself => "Pick two different members.".to_owned(),
            Self::SameName(one, other) => {
                format!("“{one}” and “{other}” are the same name. Each member needs a different one.")
            }
            // These quote names, which stay as they were typed.
            Self::NameTooLong(_) | Self::UnknownTeam(_) | Self::OtherTeams { .. } => self.to_string(),
            _ => self.to_string().replace("team", shape.entrant()),
        }
    }
}
