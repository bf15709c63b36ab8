//! How a competition is played: its shape, its points and its tie-breaks.

use serde::{Deserialize, Serialize};

use crate::competition::fault::Fault;
use crate::competition::limits::{MOST_BOARDS, MOST_FINALISTS, MOST_GROUPS, MOST_MEMBERS, MOST_POINTS, MOST_TEAMS};
use crate::competition::result::{Fixture, Stage};
use crate::competition::words_in_files::serialized_as_its_word;
use crate::engine::words::words;

words! {
    /// The stages that a competition has.
    Shape {
        League = "league" "League",
        KnockOut = "knock-out" "Knock-out",
        LeagueAndFinals = "league-and-finals" "League and finals",
        Club = "club" "Club",
    }
}

words! {
    /// A way to split teams that are level on points.
    TieBreak {
        Wins = "wins" "wins",
        HeadToHead = "head-to-head" "head-to-head points",
        Difference = "difference" "run difference",
        Runs = "runs" "runs scored",
    }
}

serialized_as_its_word!(Shape, TieBreak);

impl Shape {
    pub fn has_league(self) -> bool {
        self != Self::KnockOut
    }

    pub fn has_knock_out(self) -> bool {
        matches!(self, Self::KnockOut | Self::LeagueAndFinals)
    }

    /// What one of those who play in it is called.
    pub fn entrant(self) -> &'static str {
        if self == Self::Club { "member" } else { "team" }
    }

    pub fn most_teams(self) -> usize {
        if self == Self::Club { MOST_MEMBERS } else { MOST_TEAMS }
    }

    /// Counting those that are out, whose places others may have taken.
    pub fn most_teams_ever(self) -> usize {
        2 * self.most_teams()
    }
}

/// What a league match is worth. A loss is worth nothing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Points {
    pub win: i32,
    pub tie: i32,
    pub no_result: i32,
}

impl Points {
    pub fn check(self) -> Result<(), Fault> {
        let is_in_range = [self.win, self.tie, self.no_result].iter().all(|worth| (0..=MOST_POINTS).contains(worth));
        if is_in_range { Ok(()) } else { Err(Fault::Points) }
    }
}

/// Everything about a competition that is the same whoever plays in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub shape: Shape,
    /// 1, or 2 for home and away.
    pub meetings: usize,
    /// 1 unless the league has finals.
    pub groups: usize,
    pub finalists: usize,
    /// Whether the losing semi-finalists meet.
    #[serde(default)]
    pub third_place: bool,
    /// Whether the draw keeps the teams of a group from meeting again early.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub groups_apart: bool,
    /// How many others each team meets, if not all.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub matches_each: Option<usize>,
    /// How many matches can be played at once.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub boards: Option<usize>,
    /// How long the organiser expects a match to take, if not as long as its format usually does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub minutes_a_match: Option<usize>,
    pub points: Points,
    pub tie_breaks: Vec<TieBreak>,
}

impl Plan {
    /// This shape, with the usual everything else.
    pub fn new(shape: Shape) -> Self {
        let points = Points { win: 2, tie: 1, no_result: 1 };
        Self {
            shape,
            meetings: 1,
            groups: 1,
            finalists: 4,
            third_place: false,
            groups_apart: false,
            matches_each: None,
            boards: None,
            minutes_a_match: None,
            points,
            tie_breaks: TieBreak::ALL.to_vec(),
        }
    }

    /// Whether so many teams can play to this plan.
    pub fn check(&self, teams: usize) -> Result<(), Fault> {
        let Self { shape, meetings, groups, finalists, points, .. } = *self;
        let has_finals = shape == Shape::LeagueAndFinals;
        let fault = match teams {
            0 | 1 => Fault::TooFewTeams,
            _ if teams > shape.most_teams() => Fault::TooManyTeams(teams, shape.most_teams()),
            _ if !(1..=2).contains(&meetings) => Fault::Meetings,
            _ if points.check().is_err() => Fault::Points,
            _ if !(1..=MOST_GROUPS).contains(&groups) => Fault::Groups,
            _ if groups > 1 && !has_finals => Fault::GroupsWithoutFinals,
            _ if teams < 2 * groups => Fault::GroupsTooSmall { groups, teams },
            _ if self.boards.is_some_and(|boards| !(1..=MOST_BOARDS).contains(&boards)) => Fault::Boards,
            _ if self.matches_each.is_some() && !self.can_limit_matches() => Fault::MatchesEachShape,
            _ if self.matches_each.is_some_and(|each| !Self::possible_matches_each(teams).contains(&each)) => {
                Fault::MatchesEach { each: self.matches_each.unwrap_or(0), teams }
            }
            _ if !has_finals => return Ok(()),
            _ if !(2..=MOST_FINALISTS).contains(&finalists) => Fault::Finalists,
            _ if !finalists.is_multiple_of(groups) => Fault::UnevenFinalists { finalists, groups },
            _ if finalists > teams => Fault::TooManyFinalists { finalists, teams },
            _ => return Ok(()),
        };
        Err(fault)
    }

    /// Whether so many teams would make two semi-finals, and so two losers to play for third place.
    pub fn has_semi_finals(&self, teams: usize) -> bool {
        let in_the_draw = if self.shape == Shape::LeagueAndFinals { self.finalists } else { teams };
        self.shape.has_knock_out() && in_the_draw >= 4
    }

    /// The numbers of groups that so many teams can fill.
    pub fn possible_groups(teams: usize) -> Vec<usize> {
        (1..=(teams / 2).clamp(1, MOST_GROUPS)).collect()
    }

    /// Whether its teams could each meet only some of the others.
    pub fn can_limit_matches(&self) -> bool {
        self.shape.has_league() && !self.is_club() && self.meetings == 1 && self.groups == 1
    }

    /// The numbers of matches that each of so many teams can have.
    pub fn possible_matches_each(teams: usize) -> Vec<usize> {
        (1..teams).filter(|each| (each * teams).is_multiple_of(2)).collect()
    }

    /// The numbers of finalists that can come equally from its groups.
    pub fn possible_finalists(&self, teams: usize) -> Vec<usize> {
        (2..=teams.clamp(2, MOST_FINALISTS)).filter(|finalists| finalists.is_multiple_of(self.groups)).collect()
    }

    /// The same, with as near its numbers of groups, finalists and matches each as so many teams allow.
    pub fn fitted_to(mut self, teams: usize) -> Self {
        let nearest = |possible: Vec<usize>, wanted: usize| {
            possible.into_iter().min_by_key(|each| each.abs_diff(wanted)).unwrap_or(wanted)
        };
        if self.shape == Shape::LeagueAndFinals {
            self.groups = nearest(Self::possible_groups(teams), self.groups);
            self.finalists = nearest(self.possible_finalists(teams), self.finalists);
        }
        self.matches_each = self.matches_each.map(|each| nearest(Self::possible_matches_each(teams), each));
        self
    }

    /// Whether the same teams would have the same fixtures and draw under `other`.
    pub fn is_shaped_like(&self, other: &Self) -> bool {
        let Self { points, boards, minutes_a_match, .. } = *self;
        *self == Self { points, boards, minutes_a_match, tie_breaks: self.tie_breaks.clone(), ..other.clone() }
    }

    pub fn is_club(&self) -> bool {
        self.shape == Shape::Club
    }

    /// Whether each match is given a board. A club that names no number has as many as it needs.
    pub fn is_on_boards(&self) -> bool {
        self.boards.is_some() || self.is_club()
    }

    /// The same for every result of one fixture, whichever way round it was entered.
    pub fn key(&self, fixture: Fixture) -> Fixture {
        let home_matters = fixture.stage == Stage::League && self.meetings > 1;
        if home_matters || fixture.home < fixture.away { fixture } else { fixture.reversed() }
    }

    /// Whether every team meets every other, so that no change of teams can take a fixture away.
    pub fn is_all_play_all(&self) -> bool {
        self.shape.has_league() && !self.is_club() && self.groups == 1 && self.matches_each.is_none()
    }

    /// How many teams go through from each table: none where there are no finals.
    pub fn going_through(&self) -> usize {
        if self.shape == Shape::LeagueAndFinals { self.finalists / self.groups } else { 0 }
    }
}
