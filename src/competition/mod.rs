//! Leagues and cups. A competition is its set-up and its results, and its fixtures, tables and draw are derived.

mod calendar;
mod changes;
pub mod csv;
mod draw;
mod fault;
mod fixtures;
mod plan;
mod result;
mod standings;
mod table;
pub mod team_list;
pub mod unsettled;
pub mod wording;

pub use calendar::{Calendar, Day, Postponement};
pub use draw::Pairing;
pub use fault::Fault;
pub use plan::{GROUPS, MOST_FINALISTS, MOST_TEAMS, Plan, Points, Shape, TieBreak};
pub use result::{Fixture, LinkedMatch, MOST_RUNS, Recorded, Score, Stage, Verdict};
pub use standings::{Round, Standings};
pub use table::{GroupTable, Row};

use crate::engine::TeamKey;

/// A team's place in [`Competition::teams`], which it keeps for good.
pub type TeamId = usize;

/// The most points that one adjustment, or one result, can be worth.
pub const MOST_POINTS: i32 = 1000;

/// A league or a cup.
#[derive(Clone, Debug, PartialEq)]
pub struct Competition {
    pub name: String,
    pub plan: Plan,
    /// Best seed first.
    pub teams: Vec<String>,
    /// In the order in which they were entered. Of a fixture's, the last counts.
    pub results: Vec<Recorded>,
    pub adjustments: Vec<Adjustment>,
    pub withdrawn: Vec<TeamId>,
    pub calendar: Option<Calendar>,
    pub postponed: Vec<Postponement>,
}

/// Points that the organiser gave or docked.
#[derive(Clone, Debug, PartialEq)]
pub struct Adjustment {
    pub team: TeamId,
    pub points: i32,
    pub reason: String,
}

impl Competition {
    /// A competition with no result yet, if its names and its plan are sound.
    pub fn new(name: &str, plan: Plan, teams: &[String]) -> Result<Self, Fault> {
        let teams = changes::checked_teams(teams)?;
        plan.check(teams.len())?;
        Ok(Self {
            name: changes::checked_name(name, Fault::NoTitle)?,
            plan,
            teams,
            results: Vec::new(),
            adjustments: Vec::new(),
            withdrawn: Vec::new(),
            calendar: None,
            postponed: Vec::new(),
        })
    }

    /// The same, as it was before a match was played.
    pub fn unplayed(&self) -> Self {
        Self { results: Vec::new(), adjustments: Vec::new(), postponed: Vec::new(), ..self.clone() }
    }

    /// The team that goes by `name`, however it is spelt.
    pub fn find_team(&self, name: &str) -> Option<TeamId> {
        self.teams.iter().position(|team| team == name).or_else(|| {
            let key = TeamKey::of(name);
            self.teams.iter().position(|team| TeamKey::of(team) == key)
        })
    }

    /// A team's name as it was typed.
    pub fn team(&self, team: TeamId) -> &str {
        self.teams.get(team).map_or("", String::as_str)
    }

    /// Whether a team has been struck out of the league.
    pub fn is_withdrawn(&self, team: TeamId) -> bool {
        self.plan.shape.has_league() && self.withdrawn.contains(&team)
    }

    /// The same for every result of one fixture, whichever way round it was entered.
    pub fn key(&self, fixture: Fixture) -> Fixture {
        let home_matters = fixture.stage == Stage::League && self.plan.meetings > 1;
        if home_matters || fixture.home < fixture.away { fixture } else { fixture.reversed() }
    }

    /// The places in [`Self::results`] of those that belong to `fixture`, earliest first.
    pub fn results_of(&self, fixture: Fixture) -> Vec<usize> {
        let key = self.key(fixture);
        (0..self.results.len()).filter(|&place| self.key(self.results[place].fixture) == key).collect()
    }

    /// Takes in the score of each match that `find` knows. The rest keep the score that they were last seen to have.
    pub fn follow_matches(&mut self, find: &dyn Fn(&str, [&str; 2]) -> Option<Score>) {
        for Recorded { fixture, linked, .. } in &mut self.results {
            let names = [fixture.home, fixture.away].map(|team| self.teams[team].as_str());
            if let Some(linked) = linked {
                linked.score = find(&linked.id, names).unwrap_or(linked.score);
            }
        }
    }
}
