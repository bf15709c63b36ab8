//! What an organiser can change. Each change is made whole, or refused with its cause.

use super::{Adjustment, Competition, Day, Fault, Fixture, LinkedMatch, MOST_POINTS, MOST_TEAMS, Postponement};
use super::{Recorded, Score, Standings, TeamId, Verdict};
use crate::engine::TeamKey;
use crate::engine::entry::one_line;
use crate::report::words::isolated;

/// The same as in a match, which each team's name goes into.
pub(super) const NAME_CHARS: usize = 60;
pub(super) const REASON_CHARS: usize = 200;
/// How much of an overlong name a message quotes.
const QUOTED_CHARS: usize = 20;

impl Competition {
    /// Enters a result from paper, a walkover or a ruling, in place of whatever was entered before.
    pub fn enter(&mut self, fixture: Fixture, score: Score, walkover: bool) {
        match self.results_of(fixture).last().and_then(|&place| self.results.get_mut(place)) {
            Some(result) => {
                let score = if result.fixture == fixture { score } else { score.reversed() };
                // Runs that are the match's own go on following it.
                let played = result.linked.as_ref().and_then(|linked| linked.score.runs);
                result.entered = Score { runs: score.runs.filter(|&runs| Some(runs) != played), ..score };
                result.walkover = walkover;
            }
            None => self.enter_replay(fixture, score, walkover),
        }
    }

    /// Enters another result for `fixture`. Those before it stay on file.
    pub fn enter_replay(&mut self, fixture: Fixture, entered: Score, walkover: bool) {
        self.results.push(Recorded { fixture, entered, linked: None, walkover });
    }

    /// Makes a match the result of `fixture`, whose home and away must be the match's own.
    pub fn link(&mut self, fixture: Fixture, linked: LinkedMatch) {
        self.results.push(Recorded { fixture, entered: Score::default(), linked: Some(linked), walkover: false });
    }

    /// Removes the result of `fixture` that counts. Any before it counts again.
    pub fn remove_result(&mut self, fixture: Fixture) {
        if let Some(&place) = self.results_of(fixture).last() {
            self.results.remove(place);
        }
    }

    /// Gives a team points, or docks them.
    pub fn adjust(&mut self, team: TeamId, points: i32, reason: &str) -> Result<(), Fault> {
        let reason = one_line(reason);
        if !(-MOST_POINTS..=MOST_POINTS).contains(&points) {
            return Err(Fault::Adjustment);
        }
        if reason.chars().count() > REASON_CHARS {
            return Err(Fault::ReasonTooLong);
        }
        self.adjustments.push(Adjustment { team, points, reason });
        Ok(())
    }

    /// Takes back the adjustment at this place in the list.
    pub fn remove_adjustment(&mut self, place: usize) {
        if place < self.adjustments.len() {
            self.adjustments.remove(place);
        }
    }

    /// Renames the competition itself.
    pub fn retitle(&mut self, name: &str) -> Result<(), Fault> {
        self.name = checked_name(name, Fault::NoTitle)?;
        Ok(())
    }

    /// Renames a team. Its results go with it.
    pub fn rename(&mut self, team: TeamId, name: &str) -> Result<(), Fault> {
        let mut teams = self.teams.clone();
        teams.get_mut(team).into_iter().for_each(|old| name.clone_into(old));
        self.teams = checked_teams(&teams)?;
        Ok(())
    }

    /// Whether a team may join after the start.
    pub fn takes_late_teams(&self) -> bool {
        self.plan.shape.has_league() && self.plan.groups == 1
    }

    /// Adds a team, as the last seed.
    pub fn add_team(&mut self, name: &str) -> Result<(), Fault> {
        if !self.takes_late_teams() {
            return Err(Fault::TooLateToJoin);
        }
        self.teams = checked_teams(&[self.teams.as_slice(), &[name.to_owned()]].concat())?;
        Ok(())
    }

    /// Takes a team out of the table. Its results stay on file, and count for no one.
    pub fn strike_out(&mut self, team: TeamId) -> Result<(), Fault> {
        let tables = Standings::of(self.clone()).tables;
        let own = tables.iter().find(|table| table.rows.iter().any(|row| row.team == team));
        if own.is_none_or(|table| table.rows.len() <= 2) {
            return Err(Fault::TableTooSmall);
        }
        self.withdrawn.push(team);
        Ok(())
    }

    /// Brings a team that was struck out back into the table.
    pub fn reinstate(&mut self, team: TeamId) {
        self.withdrawn.retain(|&each| each != team);
    }

    /// Gives each fixture that `team` has yet to settle to its opponents, as a walkover.
    pub fn award_remaining(&mut self, team: TeamId) -> Result<(), Fault> {
        let (standings, before) = (Standings::of(self.clone()), self.results.len());
        for fixture in standings.fixtures().filter(|&fixture| !standings.is_settled(fixture)) {
            if let Some(side) = fixture.side_of(team) {
                self.enter_replay(fixture, Score { outcome: Some(Verdict::won_by(side.other())), runs: None }, true);
            }
        }
        if self.results.len() > before { Ok(()) } else { Err(Fault::NothingToAward) }
    }

    /// Puts a fixture off, perhaps to a date.
    pub fn postpone(&mut self, fixture: Fixture, until: Option<Day>) {
        self.put_back(fixture);
        self.postponed.push(Postponement { fixture, until });
    }

    /// Returns a postponed fixture to its round.
    pub fn put_back(&mut self, fixture: Fixture) {
        let mut postponed = std::mem::take(&mut self.postponed);
        postponed.retain(|each| self.key(each.fixture) != self.key(fixture));
        self.postponed = postponed;
    }
}

/// A name on one line, unless it is too long or else `missing`.
pub(super) fn checked_name(typed: &str, missing: Fault) -> Result<String, Fault> {
    let name = one_line(typed);
    match name.chars().count() {
        0 => Err(missing),
        1..=NAME_CHARS => Ok(name),
        _ => Err(Fault::NameTooLong(isolated(&name.chars().take(QUOTED_CHARS).collect::<String>()))),
    }
}

/// The teams' names, each on one line, unless two are spellings of one.
pub(super) fn checked_teams(typed: &[String]) -> Result<Vec<String>, Fault> {
    if typed.len() > MOST_TEAMS {
        return Err(Fault::TooManyTeams(typed.len()));
    }
    let (mut names, mut keys): (Vec<String>, Vec<TeamKey>) = (Vec::new(), Vec::new());
    for typed in typed {
        let name = checked_name(typed, Fault::NoName)?;
        let key = TeamKey::of(&name);
        if let Some(earlier) = keys.iter().position(|each| *each == key) {
            return Err(Fault::SameName(isolated(&names[earlier]), isolated(&name)));
        }
        names.push(name);
        keys.push(key);
    }
    Ok(names)
}
