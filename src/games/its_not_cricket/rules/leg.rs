//! One team's turn as Willows.

use super::delivery::{AfterSymbol, step};
use super::rowlers::Rowlers;
use super::wicket::Wicket;
use super::{Breach, Chain, Conditions, DELIVERIES, Delivery, Ending, Entry, Refusal, Rowler, Symbol, Willow};
use crate::engine::umpire::Ruling;
use crate::engine::{Facing, Team};

pub const ROUND: usize = 10;
pub const FLING_FOR_FIFTY: i32 = 50;

/// Why a leg is over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LegEnd {
    AllRowled,
    NoWillowLeft,
    /// The last Willow may not face the Cruiser, who is rowling.
    LastWillowBarred,
    TimeUp,
    ByUmpire,
}

/// Everything that a delivery moves, so that an upheld challenge can put it back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Position {
    pub wicket: Wicket,
    pub rowlers: Rowlers,
    pub out: i32,
    pub runs: i32,
    pub brv_runs: i32,
    pub extras: i32,
    ended: Option<LegEnd>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tag {
    /// The deliveries that had ended.
    pub after: usize,
    pub from: Willow,
    pub to: Willow,
    pub breach: Option<Breach>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Leg {
    pub team: Team,
    pub now: Position,
    pub deliveries: Vec<Delivery>,
    /// The delivery under way.
    pub chain: Option<Chain>,
    pub tags: Vec<Tag>,
    pub added_seconds: i32,
    /// The umpire has let play go on past the clock, and has added no time since.
    pub played_on: bool,
    /// Time up, or the umpire's word: the leg ends as soon as no delivery is under way.
    pub called: Option<LegEnd>,
    conditions: Conditions,
    before_last: Position,
    /// The Rowler rule that the umpire is letting the next delivery break.
    waived: Option<Breach>,
    /// In the delivery under way.
    extra_declined: bool,
}

impl Leg {
    pub fn new(team: Team, conditions: Conditions) -> Self {
        let now = Position {
            wicket: Wicket::new(&conditions),
            rowlers: Rowlers::default(),
            out: 0,
            runs: 0,
            brv_runs: 0,
            extras: 0,
            ended: None,
        };
        Self {
            team,
            now,
            deliveries: Vec::new(),
            chain: None,
            tags: Vec::new(),
            added_seconds: 0,
            played_on: false,
            called: None,
            conditions,
            before_last: now,
            waived: None,
            extra_declined: false,
        }
    }

    pub fn end(&self) -> Option<LegEnd> {
        self.now.ended.or(self.called.filter(|_| self.chain.is_none()))
    }

    pub fn is_over(&self) -> bool {
        self.end().is_some()
    }

    /// Fling for Fifty, once it is earned.
    pub fn bonus(&self) -> i32 {
        let earned = self.conditions.leg_seconds.is_some() && self.deliveries.len() == DELIVERIES;
        if earned { FLING_FOR_FIFTY } else { 0 }
    }

    pub fn score(&self) -> i32 {
        self.now.brv_runs + self.now.extras + self.bonus()
    }

    pub fn striker(&self) -> Option<Willow> {
        self.now.wicket.striker.map(|piece| piece.willow)
    }

    pub fn partner(&self) -> Option<Willow> {
        self.now.wicket.non_striker.map(|piece| piece.willow)
    }

    pub fn multiplier(&self) -> Option<i32> {
        Some(self.conditions.multiplier(self.striker()?, self.now.rowlers.chosen?))
    }

    pub fn facing(&self) -> Option<Facing> {
        Some(Facing {
            striker: self.striker()?.label(),
            partner: self.partner().map(Willow::label),
            rowler: self.now.rowlers.chosen.map(Rowler::label),
            multiplier: self.multiplier().unwrap_or(0),
        })
    }

    /// The striker, if the Willows are ready and no delivery is under way.
    fn between_deliveries(&self) -> Result<Willow, Refusal> {
        if self.chain.is_some() {
            return Err(Refusal::MidDelivery);
        }
        self.striker().filter(|_| !self.now.wicket.needs_willow()).ok_or(Refusal::VacantEnd)
    }

    /// Whether the chosen Rowler may begin the next delivery.
    pub fn check_ready(&self) -> Result<(), Refusal> {
        let striker = self.between_deliveries()?;
        let rowler = self.now.rowlers.chosen.ok_or(Refusal::NoRowler)?;
        match self.now.rowlers.check(rowler, striker, &self.conditions) {
            Err(Refusal::Breach(breach)) if self.waived == Some(breach) => Ok(()),
            checked => checked,
        }
    }

    /// Checks an entry that belongs to this leg, which is not over. A breach is always the last objection.
    pub fn check(&self, entry: &Entry) -> Result<(), Refusal> {
        let timed = self.conditions.leg_seconds.is_some();
        match *entry {
            Entry::In(willow) => self.now.wicket.check_in(willow),
            Entry::Tag(willow) => self.between_deliveries().and_then(|_| self.now.wicket.check_tag(willow)),
            Entry::Rowler(rowler) => self.now.rowlers.check(rowler, self.between_deliveries()?, &self.conditions),
            Entry::Symbol(symbol) => {
                step(self.chain, symbol, &self.conditions, true)?;
                if self.chain.is_some() { Ok(()) } else { self.check_ready() }
            }
            Entry::SwapEnds => self.between_deliveries().and(self.partner().ok_or(Refusal::NoPartner)).map(|_| ()),
            Entry::EndLeg if self.chain.is_some() => Err(Refusal::MidDelivery),
            Entry::TimeUp | Entry::Clock(_) if !timed => Err(Refusal::NoClock),
            Entry::TimeUp | Entry::Clock(_) if self.called.is_some() => Err(Refusal::TimeAlreadyUp),
            _ => Ok(()),
        }
    }

    /// Plays an entry that [`Self::check`] accepts, or that the umpire lets stand in spite of `breach`.
    pub fn play(&mut self, entry: &Entry, breach: Option<Breach>) {
        match *entry {
            Entry::In(willow) => self.now.wicket.come_in(willow, self.deliveries.is_empty()),
            Entry::Tag(to) => {
                let after = self.deliveries.len();
                self.tags.extend(self.striker().map(|from| Tag { after, from, to, breach }));
                self.now.wicket.tag(to);
            }
            Entry::Rowler(rowler) => {
                self.now.rowlers.chosen = Some(rowler);
                self.waived = breach;
            }
            Entry::Symbol(symbol) => {
                self.waived = breach.or(self.waived);
                self.extra_declined |= symbol == Symbol::Again;
                match step(self.chain, symbol, &self.conditions, self.partner().is_some()) {
                    Ok(AfterSymbol::Continues(chain)) => self.chain = Some(chain),
                    Ok(AfterSymbol::Ends(ending)) => self.end_delivery(ending),
                    Err(_) => {}
                }
            }
            Entry::SwapEnds => self.now.wicket.swap_ends(),
            Entry::TimeUp => self.called = Some(LegEnd::TimeUp),
            Entry::EndLeg => self.called = Some(LegEnd::ByUmpire),
            Entry::Clock(seconds) => {
                self.added_seconds += seconds.get();
                self.played_on &= seconds.get() <= 0;
            }
            Entry::Ruling(ref ruling) => self.played_on |= *ruling == Ruling::play_on(),
            _ => {}
        }
    }

    fn end_delivery(&mut self, ending: Ending) {
        let (Some(striker), Some(rowler)) = (self.striker(), self.now.rowlers.chosen) else { return };
        let broken = self.now.rowlers.check(rowler, striker, &self.conditions).is_err();
        self.deliveries.push(Delivery {
            striker,
            partner: self.partner(),
            rowler,
            multiplier: self.conditions.multiplier(striker, rowler),
            ending,
            on_run_plus: matches!(self.chain, Some(Chain::RunPlus { .. })),
            run_plus_singles: if let Some(Chain::RunPlus { singles }) = self.chain { singles } else { 0 },
            extra_declined: std::mem::take(&mut self.extra_declined),
            challenge: None,
            breach: self.waived.take().filter(|_| broken),
        });
        self.chain = None;
        self.before_last = self.now;
        self.settle_last();
    }

    /// Makes the last delivery a dot in every respect.
    pub fn uphold(&mut self) {
        if let Some(last) = self.deliveries.last_mut() {
            last.ending = Ending::DOT;
            self.now = self.before_last;
            self.settle_last();
        }
    }

    fn settle_last(&mut self) {
        let Some(last) = self.deliveries.last() else { return };
        let ended = self.deliveries.len();
        let now = &mut self.now;
        now.out += i32::from(last.ending.is_out());
        now.runs += last.ending.runs();
        now.brv_runs += last.brv_runs();
        now.extras += last.ending.extras();
        now.rowlers.count(last.rowler, last.ending);
        now.wicket.settle(last.ending, ended.is_multiple_of(ROUND) && ended < DELIVERIES);

        let barred = |&willow: &Willow| now.wicket.pieces(willow) > 0 && !willow.may_face(last.rowler);
        now.ended = match now.wicket.lives() {
            _ if ended == DELIVERIES => Some(LegEnd::AllRowled),
            0 => Some(LegEnd::NoWillowLeft),
            1 if self.conditions.last_willow_ends_leg && Willow::ALL.iter().any(barred) => {
                Some(LegEnd::LastWillowBarred)
            }
            _ => None,
        };
    }
}
