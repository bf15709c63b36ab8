//! A whole match: which entries it accepts, and what each does.

use super::rowl_out::RowlOut;
use super::{Award, AwardKind, Breach, Challenge, Conditions, Entry, Leg, PENALTY_RUNS, Refusal, SHOUT_OUT_RUNS, Spin};
use crate::rules::umpire::{self, Closure, Remark, Ruling};
use crate::rules::{self, DeliveryId, Outcome, PerTeam, Phase, Place, Role, Rules, Team, Timing};

#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    pub conditions: Conditions,
    pub first: Team,
    pub legs: Vec<Leg>,
    pub tokens: PerTeam<i32>,
    pub awards: Vec<Award>,
    pub rowl_out: RowlOut,
    pub remarks: Vec<Remark>,
    pub closure: Option<Closure>,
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
            closure: None,
            awarded: vec![PerTeam::default(); conditions.innings],
            moved_on: true,
        }
    }

    pub fn leg_in_play(&self) -> Option<&Leg> {
        self.legs.last().filter(|leg| !leg.is_over())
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

    /// Reads and checks an entry, giving the breach that it lets stand.
    fn admit<'a>(&self, text: &'a str) -> Result<(Entry<'a>, Option<Breach>), rules::Refusal> {
        let (text, let_stand) = umpire::standing(text);
        let entry = Entry::parse(text)?;
        if let_stand && !matches!(entry, Entry::Rowler(_) | Entry::Tag(_) | Entry::Symbol(_)) {
            return Err(umpire::Refusal::Unknown.into());
        }
        match self.check_entry(entry) {
            Err(rules::Refusal::ItsNotCricket(Refusal::Breach(breach))) if let_stand => Ok((entry, Some(breach))),
            checked => checked.map(|()| (entry, None)),
        }
    }

    fn check_entry(&self, entry: Entry) -> Result<(), rules::Refusal> {
        let match_over = Err(umpire::Refusal::MatchOver.into());
        let require = |holds: bool, otherwise: Refusal| if holds { Ok(()) } else { Err(otherwise.into()) };
        match entry {
            Entry::Ruling(Ruling::Note(_)) => Ok(()),
            _ if self.closure.is_some() => match_over,
            Entry::ShoutOut(_) | Entry::Ruling(Ruling::Adjust { .. }) => {
                require(self.rowl_out.throws.is_empty(), Refusal::TotalsFinal)
            }
            Entry::Spin(_) => require(self.open_challenge().is_some(), Refusal::NoChallenge),
            _ if self.open_challenge().is_some() => Err(Refusal::SpinnerAwaited.into()),
            Entry::Challenge => Ok(self.challenger().map(|_| ())?),
            Entry::Tokens(..) => Ok(()),
            _ if self.outcome().is_some() => match_over,
            Entry::Ruling(Ruling::Close(_)) => Ok(()),
            Entry::RowlOut(_) => require(self.goes_to_rowl_out(), Refusal::NoRowlOut),
            Entry::Tag(_) if !self.conditions.tagging => Err(Refusal::NoTagging.into()),
            _ => match self.leg_in_play() {
                Some(leg) => Ok(leg.check(entry)?),
                None if self.goes_to_rowl_out() => Err(Refusal::RowlOutDue.into()),
                None => require(matches!(entry, Entry::In(_)), Refusal::NoLegInPlay),
            },
        }
    }

    fn play(&mut self, entry: Entry, breach: Option<Breach>) {
        if matches!(entry, Entry::In(_)) && self.leg_in_play().is_none() {
            self.legs.push(self.next_leg());
        }
        match entry {
            Entry::Challenge => self.challenge(),
            Entry::Spin(spin) => self.spin(spin),
            Entry::ShoutOut(team) => self.award(team, AwardKind::ShoutOut, SHOUT_OUT_RUNS),
            Entry::RowlOut(rowled) => self.rowl_out.throw(rowled),
            Entry::Tokens(team, count) => self.tokens[team] = count,
            Entry::Ruling(Ruling::Adjust { team, runs, .. }) => self.award(team, AwardKind::Adjustment, runs),
            Entry::Ruling(Ruling::Close(closure)) => self.closure = Some(closure),
            Entry::Ruling(Ruling::Note(_)) => {}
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
        self.awards.push(Award { innings, team, kind, runs });
        if let Some(awarded) = self.awarded.get_mut(innings) {
            awarded[team] += runs;
        }
    }
}

impl Rules for Match {
    fn check(&self, entry: &str) -> Result<(), rules::Refusal> {
        self.admit(entry).map(|_| ())
    }

    fn enter(&mut self, text: &str) -> Result<(), rules::Refusal> {
        let (entry, breach) = self.admit(text)?;
        if matches!(entry.role(), Role::Award | Role::Ruling | Role::LegRuling) {
            let number = self.legs.last().map_or(0, |leg| leg.deliveries.len());
            let at = DeliveryId { leg: self.legs.len().saturating_sub(1), number };
            self.remarks.push(Remark { at, entry: text.to_owned() });
        }
        self.play(entry, breach);
        Ok(())
    }

    fn role(&self, entry: &str) -> Role {
        Entry::parse(umpire::standing(entry).0).map_or(Role::Ruling, Entry::role)
    }

    fn place(&self) -> Place {
        let leg = self.leg_in_play();
        Place {
            next: DeliveryId { leg: self.legs_over(), number: leg.map_or(0, |leg| leg.deliveries.len()) },
            legs_begun: self.legs.len(),
            busy: self.open_challenge().is_some() || leg.is_some_and(|leg| leg.chain.is_some()),
            facing: leg.and_then(Leg::facing),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.closure.is_some() || self.leg_in_play().is_some() {
            return self.closure.map(Closure::outcome);
        }
        self.winner_on_legs().or(self.rowl_out.winner(self.conditions.equal_turns)).map(Outcome::Won)
    }

    fn timing(&self) -> Option<Timing> {
        let leg = self.legs.last()?;
        let phase = if leg.is_over() || leg.called.is_some() || self.closure.is_some() {
            Phase::Over
        } else if self.open_challenge().is_some() {
            Phase::Held
        } else {
            Phase::Live
        };
        Some(Timing { leg: self.legs.len() - 1, seconds: self.conditions.leg_seconds? + leg.added_seconds, phase })
    }
}
