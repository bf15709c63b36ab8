//! How a competition is played: its shape, its points and its tie-breaks.

use serde::Serialize;

use super::{Fault, MOST_POINTS};
use crate::engine::words::words;

pub const MOST_TEAMS: usize = 32;
pub const MOST_FINALISTS: usize = 16;
/// How many groups a league may be played in.
pub const GROUPS: [usize; 4] = [1, 2, 4, 8];

words! {
    /// The stages that a competition has.
    Shape {
        League = "league" "League",
        KnockOut = "knock-out" "Knock-out",
        LeagueAndFinals = "league-and-finals" "League and finals",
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

impl Shape {
    pub fn has_league(self) -> bool {
        self != Self::KnockOut
    }

    pub fn has_knock_out(self) -> bool {
        self != Self::League
    }
}

/// What a league match is worth. A loss is worth nothing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Points {
    pub win: i32,
    pub tie: i32,
    pub no_result: i32,
}

/// Everything about a competition that is the same whoever plays in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub shape: Shape,
    /// 1, or 2 for home and away.
    pub meetings: usize,
    /// 1 unless the league has finals.
    pub groups: usize,
    pub finalists: usize,
    pub points: Points,
    pub tie_breaks: Vec<TieBreak>,
}

impl Plan {
    /// This shape, with the usual everything else.
    pub fn new(shape: Shape) -> Self {
        let points = Points { win: 2, tie: 1, no_result: 1 };
        Self { shape, meetings: 1, groups: 1, finalists: 4, points, tie_breaks: TieBreak::ALL.to_vec() }
    }

    /// Whether so many teams can play to this plan.
    pub fn check(&self, teams: usize) -> Result<(), Fault> {
        let Self { shape, meetings, groups, finalists, points, .. } = *self;
        let has_finals = shape == Shape::LeagueAndFinals;
        let fault = match teams {
            0 | 1 => Fault::TooFewTeams,
            _ if teams > MOST_TEAMS => Fault::TooManyTeams(teams),
            _ if !(1..=2).contains(&meetings) => Fault::Meetings,
            _ if [points.win, points.tie, points.no_result].iter().any(|worth| !(0..=MOST_POINTS).contains(worth)) => {
                Fault::Points
            }
            _ if !GROUPS.contains(&groups) => Fault::Groups,
            _ if groups > 1 && !has_finals => Fault::GroupsWithoutFinals,
            _ if teams < 2 * groups => Fault::GroupsTooSmall { groups, teams },
            _ if !has_finals => return Ok(()),
            _ if !(2..=MOST_FINALISTS).contains(&finalists) => Fault::Finalists,
            _ if !finalists.is_multiple_of(groups) => Fault::UnevenFinalists { finalists, groups },
            _ if finalists > teams => Fault::TooManyFinalists { finalists, teams },
            _ => return Ok(()),
        };
        Err(fault)
    }

    /// How many teams go through from each table: none where there are no finals.
    pub fn going_through(&self) -> usize {
        if self.shape == Shape::LeagueAndFinals { self.finalists / self.groups } else { 0 }
    }
}
