//! A competition as its changes have left it: its teams, its results and its dates.

use std::collections::{BTreeMap, HashMap, HashSet};

use fnv::FnvHashSet;
use serde::{Deserialize, Serialize};

use super::match_score::MatchScore;
use super::placing::Placings;
use super::result::{Fixture, FixtureResult, Stage};
use super::setup::calendar::{Calendar, Day, RoundId};
use super::setup::plan::Plan;
use super::setup::team::TeamId;
use super::setup::team_list::without_repeats;
use crate::document::Id;
use crate::engine::{PerTeam, TeamKey};
use crate::games::Format;

/// A league, a cup or a club.
#[derive(Clone, Debug, PartialEq)]
pub struct Competition {
    pub name: String,
    pub format: &'static Format,
    pub plan: Plan,
    /// Best seed first, with any that joined after play began at the end.
    pub teams: Vec<Entrant>,
    /// Each name that a team has had, oldest first, even if it is no longer here.
    pub names_borne: HashMap<TeamId, Vec<String>>,
    /// Of a fixture's, the last counts.
    pub results: Vec<FixtureResult>,
    /// The score that counts for each match, without its lineage.
    pub match_scores: HashMap<Id, MatchScore>,
    /// Each match that ended after one of its teams had gone, with that team.
    pub late_matches: Vec<(TeamId, Id)>,
    pub adjustments: Vec<Adjustment>,
    pub calendar: Option<Calendar>,
    /// The days by which a round, and each after it, has been put back.
    pub skips: HashMap<RoundId, u32>,
    /// The rounds that have a date of their own.
    pub own_dates: HashMap<RoundId, Day>,
    pub postponed: Vec<Postponement>,
    /// The fixtures that were started out of turn, each with its board.
    pub calls: Vec<(Fixture, usize)>,
    pub placings: Placings,
    /// Each board whose code has been shown, and `None` if the whole room has been told to play.
    pub begun: Vec<Option<usize>>,
    /// The league was stopped where it stood.
    pub finished_early: bool,
    /// Release 1.2 finished its table by averages, so it keeps the order that it had there.
    pub keeps_first_averages: bool,
    /// The key of each fixture that has ever had a result, even if that was removed.
    pub once_entered: FnvHashSet<Fixture>,
    /// A club's rounds, by their numbers from 1.
    pub club_rounds: BTreeMap<usize, ClubRound>,
    /// The members of a club who are not here now.
    pub absent: HashSet<TeamId>,
}

/// One round of a club, as it was made.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ClubRound {
    pub fixtures: Vec<Fixture>,
    /// Those who were there, and sat it out.
    pub rested: Vec<TeamId>,
}

/// One team.
#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    pub id: TeamId,
    pub name: String,
    pub players: Vec<String>,
    pub status: Status,
    /// The league rounds that were left as they stood when it joined. With none, it is in the first draw.
    pub kept_rounds: Vec<usize>,
    /// Whom it was given to play when it joined late, where teams meet only some of the others.
    pub opponents: Vec<TeamId>,
    /// The team whose fixtures and results it took over.
    pub in_place_of: Option<String>,
}

/// Whether a team is still in.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Playing,
    /// It went during this stage. Its results stand, and it loses the rest by walkover.
    Left(Stage),
    /// It is out of the table, and its league results count for no one.
    StruckOut,
    /// It went before its first result, but too late for a new draw.
    Removed,
}

/// Points that the organiser gave or docked.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Adjustment {
    pub team: TeamId,
    pub points: i32,
    pub reason: String,
    /// How many just like it there were already. The same one made on two phones counts once.
    pub nth: usize,
}

/// A fixture that is not to be played with its round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Postponement {
    pub fixture: Fixture,
    pub until: Option<Day>,
}

impl Competition {
    /// The same, as it was before a match was played.
    pub fn unplayed(&self) -> Self {
        Self {
            results: Vec::new(),
            adjustments: Vec::new(),
            postponed: Vec::new(),
            finished_early: false,
            ..self.clone()
        }
    }

    /// Whether anything has been played, or may be under way.
    pub fn has_begun(&self) -> bool {
        !self.results.is_empty() || !self.begun.is_empty()
    }

    pub fn finals_have_begun(&self) -> bool {
        self.results.iter().any(|result| result.fixture.stage == Stage::KnockOut)
    }

    /// Whether a member of a club is here now.
    pub fn is_present(&self, team: TeamId) -> bool {
        self.status(team) == Status::Playing && !self.absent.contains(&team)
    }

    pub fn entrant(&self, team: TeamId) -> Option<&Entrant> {
        // A founder's id is usually its place.
        let is_it = |entrant: &&Entrant| entrant.id == team;
        self.teams.get(team.0 as usize).filter(is_it).or_else(|| self.teams.iter().find(is_it))
    }

    pub(super) fn entrant_mut(&mut self, team: TeamId) -> Option<&mut Entrant> {
        self.teams.iter_mut().find(|entrant| entrant.id == team)
    }

    /// What `team` was called until it was first given this `name`.
    pub fn name_before(&self, team: TeamId, name: &str) -> Option<&String> {
        self.names_borne.get(&team)?.iter().take_while(|each| *each != name).last()
    }

    /// A team's name as it was typed.
    pub fn team(&self, team: TeamId) -> &str {
        let name = self.entrant(team).map(|entrant| &entrant.name).or_else(|| self.names_borne.get(&team)?.last());
        name.map_or("", String::as_str)
    }

    /// The players that each team of `fixture` has listed, as many as a line-up holds.
    pub fn squads(&self, fixture: Fixture) -> PerTeam<Vec<String>> {
        let listed =
            |side| self.entrant(fixture.team(side)).into_iter().flat_map(|entrant| without_repeats(&entrant.players));
        PerTeam::from_fn(|side| listed(side).take(self.format.game.most_players).collect())
    }

    /// Whether `team` is, or once was, called this, however it is spelt.
    pub fn has_gone_by(&self, team: TeamId, name: &TeamKey) -> bool {
        self.names_borne.get(&team).is_some_and(|names| names.iter().any(|each| TeamKey::of(each) == *name))
    }

    pub fn status(&self, team: TeamId) -> Status {
        self.entrant(team).map_or(Status::Removed, |entrant| entrant.status)
    }

    /// Whether a team has no place in the table or the draw.
    pub fn is_out(&self, team: TeamId) -> bool {
        matches!(self.status(team), Status::StruckOut | Status::Removed)
    }

    pub fn has_left(&self, team: TeamId) -> bool {
        matches!(self.status(team), Status::Left(_))
    }

    /// How many teams have a place in the table or the draw.
    pub fn size(&self) -> usize {
        self.teams.iter().filter(|entrant| !self.is_out(entrant.id)).count()
    }

    /// The teams that have not gone, in any way.
    pub fn playing(&self) -> impl Iterator<Item = &Entrant> {
        self.teams.iter().filter(|entrant| entrant.status == Status::Playing)
    }

    /// What is on file for `fixture`, with the one that counts last.
    pub fn results_of(&self, fixture: Fixture) -> impl DoubleEndedIterator<Item = &FixtureResult> {
        let key = self.plan.key(fixture);
        self.results.iter().filter(move |result| self.plan.key(result.fixture) == key)
    }

    /// Whether `team` has a result, or a match begun.
    pub fn has_played(&self, team: TeamId) -> bool {
        self.results.iter().any(|result| result.fixture.has(team))
    }
}
