//! Replays an amended log as far as the first thing that the umpire must settle.

use super::{Amendment, Edit, Item, Origin, Strike};
use crate::engine::{Amendable, DeliveryId, Facing, Role, Rules};
use crate::games::{Entry, MatchState, Refusal};
use crate::scorebook::Touched;

/// How far an amendment has got.
pub enum Stage {
    /// An entry of this role is wanted, or the rest of a delivery or dispute.
    Asking {
        role: Role,
    },
    /// The first delivery that the other Willow would now face.
    Strike(Box<Shift>),
    Conflict(Box<Conflict>),
    /// A swap of ends, made before this delivery, which may have made up for what is being amended.
    Swap(DeliveryId),
    Ready(Box<Ready>),
}

/// The amended log, and how it differs from the match.
pub struct Ready {
    pub log: Vec<Entry>,
    pub shifts: Vec<Shift>,
    pub breaches: usize,
    pub touched: Touched,
    /// Whether the amendment's Rowler stays on, because the earlier one cannot be chosen now.
    pub rowler_stays: bool,
}

/// A later entry that no longer fits.
pub struct Conflict {
    pub entry: Entry,
    pub origin: Origin,
    pub obstacle: Obstacle,
    /// Whether entering something before it, or in its place, could settle it.
    pub takes_entries: bool,
    /// Whether the umpire may record it anyway.
    pub may_stand: bool,
    /// Whether the ends were swapped just before it, to keep the strike.
    pub(super) swapped: bool,
    /// The items that go if it is dropped, and how many deliveries they make.
    pub(super) casualties: Vec<usize>,
    pub deliveries_lost: usize,
}

/// Why an entry no longer fits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    Refused(Refusal),
    /// Its leg now ends before it, after this many deliveries.
    LegOver(usize),
    /// The leg before its own is no longer over.
    LegNotOver,
    MatchOver,
    /// It counted in a leg that is no longer played.
    LegGone,
    /// It was the roll of a dispute that is no longer open.
    NoDispute,
}

/// A later delivery whose striker or multiplier has changed.
pub struct Shift {
    pub delivery: DeliveryId,
    pub was: Facing,
    pub now: Facing,
}

impl Conflict {
    pub fn may_drop(&self) -> bool {
        !self.casualties.is_empty()
    }
}

/// The amended log, as far as it has been replayed.
struct Refit {
    state: MatchState,
    log: Vec<Entry>,
    latest: DeliveryId,
    shifts: Vec<Shift>,
    breaches: usize,
    swaps: Vec<DeliveryId>,
    /// Each delivery so far, with the place that it had in the match unless it is new.
    deliveries: Vec<(DeliveryId, Option<DeliveryId>)>,
}

impl Refit {
    fn new(state: MatchState) -> Self {
        Self {
            state,
            log: Vec::new(),
            latest: DeliveryId::default(),
            shifts: Vec::new(),
            breaches: 0,
            swaps: Vec::new(),
            deliveries: Vec::new(),
        }
    }

    fn note_shift(&mut self, origin: &Origin) {
        let place = self.state.place();
        if let (Role::Symbol, false, Some(was), Some(now)) =
            (origin.role, origin.place.busy, origin.place.facing, place.facing)
            && (was.striker, was.multiplier) != (now.striker, now.multiplier)
        {
            self.shifts.push(Shift { delivery: place.next, was, now });
        }
    }

    fn enter(&mut self, entry: &Entry) -> Result<(), Refusal> {
        let role = self.state.role(entry);
        let next = self.state.place().next;
        self.state.enter(entry)?;
        self.log.push(entry.clone());
        if role == Role::Symbol {
            self.latest = next;
            if self.deliveries.last().is_none_or(|&(last, _)| last != next) {
                self.deliveries.push((next, None));
            }
        }
        Ok(())
    }

    /// Enters what the amendment adds, which was checked in this very position.
    fn add(&mut self, entry: &Entry) {
        if self.enter(entry).is_ok() && self.state.swap_ends().as_ref() == Some(entry) {
            self.swaps.push(self.state.place().next);
        }
    }

    /// What would put `entry` in another leg or role than it had, even if the rules accepted it.
    fn displaced(&self, entry: &Entry, origin: &Origin) -> Option<Obstacle> {
        let leg = self.state.place().next.leg;
        match origin.role {
            Role::Award | Role::Ruling if origin.confirmed => None,
            Role::Award | Role::Ruling => {
                (self.state.place().legs_begun != origin.place.legs_begun).then_some(Obstacle::LegGone)
            }
            Role::Dispute => (self.state.role(entry) != Role::Dispute).then_some(Obstacle::NoDispute),
            _ if leg > origin.place.next.leg => Some(Obstacle::LegOver(self.latest.number + 1)),
            _ if self.state.outcome().is_some() => Some(Obstacle::MatchOver),
            _ => (leg < origin.place.next.leg).then_some(Obstacle::LegNotOver),
        }
    }

    /// The shift, if swapping ends would put more of the Willows where they were when `entry` was made.
    fn strike_moved(&self, entry: &Entry, origin: &Origin) -> Option<Shift> {
        let swap = self.state.swap_ends()?;
        let depends_on_strike = matches!(origin.role, Role::Symbol | Role::Rowler | Role::Tag) || *entry == swap;
        let place = self.state.place();
        let was = origin.place.facing?;
        let now = place.facing?;
        let agreeing =
            |striker, partner| usize::from(striker == Some(was.striker)) + usize::from(partner == was.partner);
        let moved = agreeing(now.partner, Some(now.striker)) > agreeing(Some(now.striker), now.partner);
        (depends_on_strike && moved && self.state.check(&swap).is_ok()).then_some(Shift {
            delivery: place.next,
            was,
            now,
        })
    }
}

impl Amendment {
    /// The item at which the replay stops, the match up to there, and why it stops.
    pub(super) fn fit(&self) -> (usize, MatchState, Stage) {
        let mut refit = Refit::new(self.setup.start());
        for (at, item) in self.items.iter().enumerate() {
            let stop = match item {
                Item::Gap { role, filled } => {
                    (!filled || refit.state.place().busy).then_some(Stage::Asking { role: *role })
                }
                Item::Added(entry) => {
                    refit.add(entry);
                    None
                }
                Item::Stored(entry, origin) => self.refit(&mut refit, at, entry, origin).err(),
            };
            if let Some(stage) = stop {
                return (at, refit.state, stage);
            }
        }
        let mut rowler_stays = false;
        if let Some(choice) = self.rowler_next.as_ref().filter(|_| refit.state.place().next.leg == self.target.leg) {
            let rowler = |state: &MatchState| state.place().facing.and_then(|facing| facing.rowler);
            let mut chosen = refit.state.clone();
            match chosen.enter(choice) {
                Ok(()) if rowler(&chosen) != rowler(&refit.state) => _ = refit.enter(choice),
                Ok(()) => {}
                Err(_) => rowler_stays = refit.state.outcome().is_none(),
            }
        }
        let touched = self.touched(&refit);
        let Refit { state, log, shifts, breaches, .. } = refit;
        (self.items.len(), state, Stage::Ready(Box::new(Ready { log, shifts, breaches, touched, rowler_stays })))
    }

    fn touched(&self, refit: &Refit) -> Touched {
        let now = &refit.deliveries;
        // A delivery whose symbols are entered again is still that delivery.
        let counts = |id: &DeliveryId| self.edit != Edit::Symbols || *id != self.target;
        let gone = self.deliveries.iter().copied().filter(|&id| now.iter().all(|&(_, was)| was != Some(id)));
        let added: Vec<DeliveryId> =
            now.iter().filter(|(_, was)| was.is_none()).map(|&(id, _)| id).filter(counts).collect();
        let inserted = added.first().copied().filter(|_| matches!(self.edit, Edit::InsertBefore | Edit::InsertAfter));
        let swaps = refit.swaps.clone();
        Touched { delivery: inserted.unwrap_or(self.target), gone: gone.filter(counts).collect(), added, swaps }
    }

    fn refit(&self, refit: &mut Refit, at: usize, entry: &Entry, origin: &Origin) -> Result<(), Stage> {
        if let Some(obstacle) = refit.displaced(entry, origin) {
            return Err(Stage::Conflict(Box::new(self.conflict(at, entry, origin, obstacle, false))));
        }
        let is_swap = refit.state.swap_ends().as_ref() == Some(entry);
        let swapped = match refit.strike_moved(entry, origin) {
            Some(shift) if is_swap && self.strike != Some(Strike::Stays) && !origin.confirmed => {
                return Err(Stage::Swap(shift.delivery));
            }
            Some(_) if is_swap => !origin.confirmed,
            Some(shift) => self.strike.ok_or_else(|| Stage::Strike(Box::new(shift)))? == Strike::Stays,
            None => false,
        };
        match refit.state.swap_ends().filter(|_| swapped) {
            // The swap that is needed and the one that was there cancel out.
            Some(_) if is_swap => return Ok(()),
            Some(swap) => refit.add(&swap),
            None => {}
        }
        refit.note_shift(origin);
        let standing = refit.state.let_stand(entry);
        let waived = standing.as_ref().filter(|_| self.let_stand);
        refit.breaches += usize::from(waived.is_some());
        refit.enter(waived.unwrap_or(entry)).map_err(|refusal| {
            let conflict = self.conflict(at, entry, origin, Obstacle::Refused(refusal), swapped);
            Stage::Conflict(Box::new(Conflict { may_stand: standing.is_some(), ..conflict }))
        })?;
        if let (Role::Symbol, Some((_, was))) = (origin.role, refit.deliveries.last_mut()) {
            *was = origin.delivery;
        }
        Ok(())
    }

    fn conflict(&self, at: usize, entry: &Entry, origin: &Origin, obstacle: Obstacle, swapped: bool) -> Conflict {
        let mut casualties = Vec::new();
        let mut deliveries_lost = 0;
        let mut lost = None;
        for (index, item) in self.items.iter().enumerate() {
            let Item::Stored(_, other) = item else { continue };
            let later_play = index >= at && !matches!(other.role, Role::Award | Role::Ruling);
            let goes = match obstacle {
                Obstacle::LegNotOver => false,
                _ if other.role == Role::Dispute => {
                    other.delivery == if origin.role == Role::Dispute { origin.delivery } else { lost }
                }
                Obstacle::LegOver(_) => later_play && other.place.next.leg == origin.place.next.leg,
                Obstacle::MatchOver => later_play,
                _ => index == at || (origin.role == Role::Symbol && other.delivery == origin.delivery),
            };
            if goes && other.role == Role::Symbol && other.delivery != lost {
                lost = other.delivery;
                deliveries_lost += 1;
            }
            if goes {
                casualties.push(index);
            }
        }
        let takes_entries = match obstacle {
            Obstacle::Refused(_) => matches!(origin.role, Role::Symbol | Role::Arrival | Role::Tag | Role::Rowler),
            _ => obstacle == Obstacle::LegNotOver,
        };
        Conflict {
            entry: entry.clone(),
            origin: *origin,
            obstacle,
            takes_entries,
            may_stand: false,
            swapped,
            casualties,
            deliveries_lost,
        }
    }
}
