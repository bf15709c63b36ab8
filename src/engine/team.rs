//! The two sides of a match.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::words::words;

words! {
    /// One of the two sides.
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "lowercase")]
    Team {
        Home = "home" "Home",
        Away = "away" "Away",
    }
}

impl Team {
    pub fn other(self) -> Self {
        match self {
            Self::Home => Self::Away,
            Self::Away => Self::Home,
        }
    }

    /// Whose turn number `turn` (from 0) is, when this team takes the first.
    pub fn taking_turn(self, turn: usize) -> Self {
        if turn.is_multiple_of(2) { self } else { self.other() }
    }
}

/// One value for each team.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PerTeam<T> {
    pub home: T,
    pub away: T,
}

impl<T> PerTeam<T> {
    pub fn from_fn(value: impl Fn(Team) -> T) -> Self {
        Self { home: value(Team::Home), away: value(Team::Away) }
    }

    /// The same, with home and away changed over.
    pub fn reversed(self) -> Self {
        Self { home: self.away, away: self.home }
    }
}

impl PerTeam<i32> {
    /// The team with more, unless they are level.
    pub fn leader(self) -> Option<Team> {
        (self.home != self.away).then_some(if self.home > self.away { Team::Home } else { Team::Away })
    }

    /// How far apart the teams are.
    pub fn margin(self) -> i32 {
        (self.home - self.away).abs()
    }

    /// How far `team` is ahead: negative when it is behind.
    pub fn lead_of(self, team: Team) -> i32 {
        self[team] - self[team.other()]
    }
}

impl<T> Index<Team> for PerTeam<T> {
    type Output = T;

    fn index(&self, team: Team) -> &T {
        match team {
            Team::Home => &self.home,
            Team::Away => &self.away,
        }
    }
}

impl<T> IndexMut<Team> for PerTeam<T> {
    fn index_mut(&mut self, team: Team) -> &mut T {
        match team {
            Team::Home => &mut self.home,
            Team::Away => &mut self.away,
        }
    }
}
