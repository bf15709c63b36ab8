//! A whole match: which entries it accepts, and what each does.

use super::rowl_out::RowlOut;
use super::{Award, AwardKind, Breach, Challenge, Conditions, Entry, Leg, PENALTY_RUNS, Refusal, SHOUT_OUT_RUNS, Spin};
use crate::engine::umpire::{EarlyEnd, Remark, Ruling};
use crate::engine::{
    self, Amendable, ClockPhase, DeliveryId, LegScore, MatchResult, Outcome, PerTeam, Role, Rules, Team, Timing,
};

/// A match of It's Not Cricket!, as far as its log has got.
#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    pub conditions: Conditions,
    pub first: Team,
    pub legs: Vec<Leg>,
    pub tokens: PerTeam<i32>,
    pub awards: Vec<Award>,
    pub rowl_out: RowlOut,
    pub remarks: Vec<Remark<Entry>>,
    pub early_end: Option<EarlyEnd>,
    /// The umpire has called stumps, so a leg that was in play is not to be finished.
    pub stumps: bool,
    /// The awards summed by innings, which keeps a replay linear in the log.
    pub(super) awarded: Vec<PerTeam<i32>>,
    /// Whether play has moved on since the last delivery ended.
    moved_on: bool,
}

impl Match {
    pub fn new(conditions: Conditions, first: Team) -> Self {
        Self {
            conditions,
            first,
            legs: Vec::new(),
            tokens: PerTeam::from_fn(|_| conditions.tokens),
            awards: Vec::new(),
            rowl_out: RowlOut::default(),
            remarks: Vec::new(),
            early_end: None,
            stumps: false,
            awarded: vec![PerTeam::default(); conditions.innings],
            moved_on: true,
        }
    }

    pub fn leg_in_play(&self) -> Option<&Leg> {
        self.legs.last().filter(|leg| !leg.is_over() && !self.stumps)
    }

    /// The leg that the next `in` would begin.
    pub fn next_leg(&self) -> Leg {
        Leg::new(self.first.taking_turn(self.legs.len()), self.conditions)
    }

    /// The challenge that waits for the spinner.
    pub fn open_challenge(&self) -> Option<&Challenge> {
        self.legs.last()?.deliveries.last()?.challenge.as_ref().filter(|challenge| challenge.verdict().is_none())
    }

    /// The team that may challenge now.
    pub fn challenger(&self) -> Result<Team, Refusal> {
        let leg = self.legs.last().filter(|_| !self.moved_on).ok_or(Refusal::NothingToChallenge)?;
        let last = leg.deliveries.last().filter(|last| last.challenge.is_none()).ok_or(Refusal::NothingToChallenge)?;
        let team = Challenge::challenger(last.ending, leg.team)?;
        if self.tokens[team] > 0 { Ok(team) } else { Err(Refusal::NoToken) }
    }

    /// Checks an entry, giving the breach that it lets stand.
    fn admit(&self, entry: &Entry) -> Result<Option<Breach>, Refusal> {
        match (self.check_play(entry.played()), entry) {
            (Err(Refusal::Breach(breach)), Entry::LetStand(_)) => Ok(Some(breach)),
            (checked, _) => checked.map(|()| None),
        }
    }

    fn check_play(&self, entry: &Entry) -> Result<(), Refusal> {
        let match_over = Err(engine::Refusal::MatchOver.into());
        let require = |holds: bool, otherwise: Refusal| if holds { Ok(()) } else { Err(otherwise) };
        match entry {
            Entry::Ruling(Ruling::Note(_)) => Ok(()),
            _ if self.early_end.is_some() || (self.stumps && self.outcome().is_some()) => match_over,
            _ if self.stumps => require(matches!(entry, Entry::RowlOut(_)), Refusal::RowlOutDue),
            Entry::ShoutOut(_) | Entry::Ruling(Ruling::Adjust { .. }) => {
                require(self.rowl_out.throws.is_empty(), Refusal::TotalsFinal)
            }
            Entry::Spin(_) => require(self.open_challenge().is_some(), Refusal::NoChallenge),
            _ if self.open_challenge().is_some() => Err(Refusal::SpinnerAwaited),
            Entry::Challenge => self.challenger().map(|_| ()),
            Entry::Tokens(..) => Ok(()),
            _ if self.outcome().is_some() => match_over,
            Entry::Ruling(Ruling::End(_)) => Ok(()),
            Entry::Ruling(Ruling::Stumps) => {
                require(
                    self.conditions.innings > 1 && self.legs_over() >= 2,
                    engine::Refusal::TooEarlyForStumps.into(),
                )?;
                require(self.rowl_out.throws.is_empty(), Refusal::TotalsFinal)?;
                require(!self.place().busy, Refusal::MidDelivery)
            }
            Entry::RowlOut(_) => require(self.goes_to_rowl_out(), Refusal::NoRowlOut),
            Entry::Tag(_) if !self.conditions.tagging => Err(Refusal::NoTagging),
            _ => match self.leg_in_play() {
                Some(leg) => leg.check(entry),
                None if self.goes_to_rowl_out() => Err(Refusal::RowlOutDue),
                None => require(matches!(entry, Entry::In(_)), Refusal::NoLegInPlay),
            },
        }
    }

    fn play(&mut self, entry: &Entry, breach: Option<Breach>) {
        if matches!(entry, Entry::In(_)) && self.leg_in_play().is_none() {
            self.legs.push(self.next_leg());
        }
        match *entry {
            Entry::Challenge => self.challenge(),
            Entry::Spin(spin) => self.spin(spin),
            Entry::ShoutOut(team) => self.award(team, AwardKind::ShoutOut, SHOUT_OUT_RUNS),
            Entry::RowlOut(rowled) => self.rowl_out.throw(rowled.get()),
            Entry::Tokens(team, count) => self.tokens[team] = count.get(),
            Entry::Ruling(Ruling::Adjust { team, runs, .. }) => self.award(team, AwardKind::Adjustment, runs.get()),
            Entry::Ruling(Ruling::End(early_end)) => self.early_end = Some(early_end),
            Entry::Ruling(Ruling::Stumps) => self.stumps = true,
            _ => self.legs.last_mut().into_iter().for_each(|leg| leg.play(entry, breach)),
        }
        if entry.moves_play_on() {
            let ended_delivery =
                matches!(entry, Entry::Symbol(_)) && self.legs.last().is_some_and(|leg| leg.chain.is_none());
            self.moved_on = !ended_delivery;
        }
    }

    fn challenge(&mut self) {
        let Ok(by) = self.challenger() else { return };
        self.tokens[by] -= 1;
        self.tokens[by.other()] += i32::from(self.conditions.tokens_pass);
        if let Some(last) = self.legs.last_mut().and_then(|leg| leg.deliveries.last_mut()) {
            last.challenge = Some(Challenge { by, disputed: last.ending, spins: Vec::new() });
        }
    }

    fn spin(&mut self, spin: Spin) {
        let Some(leg) = self.legs.last_mut() else { return };
        let Some(challenge) = leg.deliveries.last_mut().and_then(|last| last.challenge.as_mut()) else { return };
        challenge.spins.push(spin);
        let opponents = challenge.by.other();
        if spin.upholds() {
            leg.uphold();
        } else if spin == Spin::Penalty {
            self.award(opponents, AwardKind::Penalty, PENALTY_RUNS);
        }
    }

    fn award(&mut self, team: Team, kind: AwardKind, runs: i32) {
        let innings = self.innings();
        let after = self.leg_of(innings, team).map_or(0, |leg| leg.deliveries.len());
        self.awards.push(Award { innings, after, team, kind, runs });
        if let Some(awarded) = self.awarded.get_mut(innings) {
            awarded[team] += runs;
        }
    }
}

impl Rules for Match {
    type Entry = Entry;
    type Refusal = Refusal;

    fn check(&self, entry: &Entry) -> Result<(), Refusal> {
        self.admit(entry).map(|_| ())
    }

    fn enter(&mut self, entry: &Entry) -> Result<(), Refusal> {
        let breach = self.admit(entry)?;
        if matches!(self.role(entry), Role::Award | Role::Ruling | Role::LegRuling) {
            let number = self.legs.last().map_or(0, |leg| leg.deliveries.len());
            let at = DeliveryId { leg: self.legs.len().saturating_sub(1), number };
            self.remarks.push(Remark { at, entry: entry.clone() });
        }
        self.play(entry.played(), breach);
        Ok(())
    }

    fn legal_entries(&self) -> Vec<Entry> {
        Entry::plays().filter(|entry| self.check(entry).is_ok()).collect()
    }

    fn result(&self) -> MatchResult {
        let outcome = self.settled_outcome();
        let over = self.legs.iter().enumerate().filter(|(_, leg)| leg.is_over());
        let legs = over.map(|(index, leg)| LegScore {
            team: leg.team,
            runs: self.totals(index / 2)[leg.team],
            counts: index / 2 < self.innings_that_count(),
        });
        MatchResult { outcome, runs: self.aggregate(), legs: legs.collect() }
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.early_end.is_some() || self.leg_in_play().is_some() {
            return self.early_end.map(EarlyEnd::outcome);
        }
        self.winner_on_legs().or(self.rowl_out.winner(self.conditions.equal_turns)).map(Outcome::Won)
    }

    fn as_counted(&self) -> Option<Self> {
        let counted = self.legs.get(..2 * self.innings_that_count()).filter(|legs| legs.len() < self.legs.len())?;
        Some(Self { legs: counted.to_vec(), ..self.clone() })
    }

    fn timing(&self) -> Option<Timing> {
        let leg = self.legs.last()?;
        let seconds = self.conditions.leg_seconds?;
        let phase = if leg.is_over() || leg.called.is_some() || self.early_end.is_some() || self.stumps {
            ClockPhase::Over
        } else if self.open_challenge().is_some() {
            ClockPhase::Held
        } else {
            ClockPhase::Live
        };
        Some(Timing {
            leg: self.legs.len() - 1,
            seconds: seconds + leg.added_seconds,
            phase,
            begun: leg.chain.is_some() || !leg.deliveries.is_empty(),
            deliveries: leg.deliveries.len(),
            played_on: leg.played_on,
        })
    }
}
