//! How a competition was set up.

use serde::{Deserialize, Serialize};

use super::calendar::Calendar;
use super::plan::Plan;
use super::team::{TeamId, checked_name, checked_teams};
use crate::competition::fault::Fault;

/// A competition before its first change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opening {
    pub name: String,
    pub plan: Plan,
    /// Best seed first.
    pub teams: Vec<String>,
    pub calendar: Option<Calendar>,
}

impl Opening {
    /// The same with its names tidied, if they and its plan are sound. No two teams may have the same `key`.
    pub fn checked<Key: PartialEq>(self, key: fn(&str) -> Key) -> Result<Self, Fault> {
        let teams = checked_teams(&self.teams, self.plan.shape.most_teams(), key)?;
        self.plan.check(teams.len())?;
        self.calendar.map_or(Ok(()), Calendar::check)?;
        Ok(Self { name: checked_name(&self.name, Fault::NoTitle)?, teams, ..self })
    }

    /// Each team's id and name.
    pub fn founders(&self) -> impl Iterator<Item = (TeamId, &String)> {
        (0..).map(TeamId).zip(&self.teams)
    }
}
