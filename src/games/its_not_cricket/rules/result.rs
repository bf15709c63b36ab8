//! Totals and the result, always derived from the legs and awards as they stand.

use std::collections::BTreeMap;

use serde::Serialize;

use super::players::PlayerSummary;
use super::{Award, AwardKind, Leg, Match};
use crate::engine::{LineUps, Outcome, PerTeam, Rules, Scoring, Team};

impl Match {
    /// The innings of the latest leg begun, from 0.
    pub fn innings(&self) -> usize {
        self.legs.len().saturating_sub(1) / 2
    }

    pub fn legs_over(&self) -> usize {
        self.legs.len() - usize::from(self.legs.last().is_some_and(|leg| !leg.is_over()))
    }

    /// Each innings begun or, after stumps, each that both sides finished.
    pub fn innings_that_count(&self) -> usize {
        if self.stumps { self.legs_over() / 2 } else { self.innings() + 1 }
    }

    pub fn totals(&self, innings: usize) -> PerTeam<i32> {
        let mut totals = self.awarded.get(innings).copied().unwrap_or_default();
        for leg in self.legs.iter().skip(2 * innings).take(2) {
            totals[leg.team] += leg.score();
        }
        totals
    }

    /// The leg in which `team` were Willows in an innings, once it has begun.
    pub fn leg_of(&self, innings: usize, team: Team) -> Option<&Leg> {
        self.legs.iter().skip(2 * innings).take(2).find(|leg| leg.team == team)
    }

    /// What a team was given or lost in an innings, apart from the dice.
    pub fn awards_to(&self, innings: usize, team: Team) -> impl Iterator<Item = &Award> {
        self.awards.iter().filter(move |award| (award.innings, award.team) == (innings, team))
    }

    /// What those of one `kind` come to.
    pub fn awarded_as(&self, kind: AwardKind, innings: usize, team: Team) -> i32 {
        self.awards_to(innings, team).filter(|award| award.kind == kind).map(|award| award.runs).sum()
    }

    /// Everything that makes up a team's total in an innings.
    pub fn scoring(&self, innings: usize, team: Team) -> Vec<Scoring> {
        let awards = self.awards_to(innings, team);
        let mut events: Vec<Scoring> = awards.map(|award| Scoring::award(award.after, award.runs)).collect();
        if let Some(leg) = self.leg_of(innings, team) {
            let deliveries = leg.deliveries.iter().zip(1..);
            events.extend(deliveries.map(|(each, after)| Scoring::delivery(after, each.score(), each.ending.is_out())));
            events.push(Scoring::award(leg.deliveries.len(), leg.bonus()));
        }
        events
    }

    /// The outcome, once no challenge could be about to change it.
    pub fn settled_outcome(&self) -> Option<Outcome> {
        self.outcome().filter(|_| self.open_challenge().is_none())
    }

    pub fn aggregate(&self) -> PerTeam<i32> {
        PerTeam::from_fn(|team| (0..self.innings_that_count()).map(|innings| self.totals(innings)[team]).sum())
    }

    /// The totals that the teams are now playing against each other with.
    pub fn totals_in_contest(&self) -> PerTeam<i32> {
        if self.conditions.aggregate_runs { self.aggregate() } else { self.totals(self.innings()) }
    }

    pub fn innings_won(&self) -> PerTeam<i32> {
        let mut won = PerTeam::default();
        for team in (0..self.legs_over() / 2).filter_map(|innings| self.totals(innings).leader()) {
            won[team] += 1;
        }
        won
    }

    fn innings_left(&self) -> i32 {
        if self.stumps { 0 } else { self.conditions.innings as i32 - (self.legs_over() / 2) as i32 }
    }

    /// The team that has won without need of a Rowl-Out.
    pub fn winner_on_legs(&self) -> Option<Team> {
        if self.conditions.aggregate_runs {
            self.aggregate().leader().filter(|_| self.innings_left() == 0)
        } else if self.stumps {
            self.innings_won().leader().or(self.aggregate().leader())
        } else {
            let won = self.innings_won();
            won.leader().filter(|_| won.margin() > self.innings_left())
        }
    }

    /// Whether every leg is over and has left the match level.
    pub fn goes_to_rowl_out(&self) -> bool {
        self.innings_left() == 0 && self.winner_on_legs().is_none()
    }

    pub fn summary(&self, line_ups: &LineUps, _take_turns: bool) -> Summary {
        let outcome = self.outcome();
        let legs = self.legs.iter().map(|leg| LegSummary {
            team: leg.team.word(),
            deliveries: leg.deliveries.len() as i32,
            out: leg.now.out,
            runs: leg.now.runs,
            brv_runs: leg.now.brv_runs,
            extras: leg.now.extras,
            bonus: leg.bonus(),
        });
        Summary {
            legs: legs.collect(),
            innings: (0..=self.innings()).map(|innings| self.totals(innings)).collect(),
            tokens: self.tokens,
            finished: outcome.is_some(),
            winner: if let Some(Outcome::Won(team)) = outcome { Some(team.word()) } else { None },
            players: self.players_summary(line_ups),
        }
    }
}

#[derive(Serialize)]
pub struct Summary {
    legs: Vec<LegSummary>,
    innings: Vec<PerTeam<i32>>,
    tokens: PerTeam<i32>,
    finished: bool,
    winner: Option<&'static str>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    players: BTreeMap<Team, Vec<PlayerSummary>>,
}

#[derive(Serialize)]
struct LegSummary {
    team: &'static str,
    deliveries: i32,
    out: i32,
    runs: i32,
    brv_runs: i32,
    extras: i32,
    bonus: i32,
}
