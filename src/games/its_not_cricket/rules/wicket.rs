//! The Willows of a leg: who is at each end, and who waits in the pavilion.

use super::{Breach, Conditions, Ending, Refusal, Willow};

pub const FACED_BEFORE_TAG: i32 = 5;

/// One life of a Willow, on the wicket.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub willow: Willow,
    /// Deliveries faced since it last came in.
    pub faced: i32,
    /// Whether it chooses the Rowler for the next delivery that it faces.
    pub chooses: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wicket {
    pub striker: Option<Piece>,
    pub non_striker: Option<Piece>,
    pavilion: [i32; 6],
    /// Deliveries that each Willow may still face, where there are NoD limits.
    nod_left: Option<[i32; 6]>,
    two_ends: bool,
}

impl Wicket {
    pub fn new(conditions: &Conditions) -> Self {
        Self {
            striker: None,
            non_striker: None,
            pavilion: [conditions.lives; 6],
            nod_left: conditions.nod.then(|| std::array::from_fn(|index| Willow::ALL[index].nod())),
            two_ends: conditions.two_ends,
        }
    }

    pub fn nod_left(&self, willow: Willow) -> Option<i32> {
        self.nod_left.map(|left| left[willow as usize])
    }

    pub fn retired(&self, willow: Willow) -> bool {
        self.nod_left(willow) == Some(0)
    }

    /// The pieces of `willow` that may come in.
    pub fn waiting(&self, willow: Willow) -> i32 {
        if self.retired(willow) { 0 } else { self.pavilion[willow as usize] }
    }

    /// The pieces of `willow` left to face, on the wicket or in the pavilion.
    pub fn pieces(&self, willow: Willow) -> i32 {
        let at = |end: Option<Piece>| i32::from(end.is_some_and(|piece| piece.willow == willow));
        self.waiting(willow) + at(self.striker) + at(self.non_striker)
    }

    pub fn lives(&self) -> i32 {
        Willow::ALL.iter().map(|&willow| self.pieces(willow)).sum()
    }

    fn can_send(&self) -> bool {
        Willow::ALL.iter().any(|&willow| self.waiting(willow) > 0)
    }

    fn has_vacant_end(&self) -> bool {
        self.striker.is_none() || (self.two_ends && self.non_striker.is_none())
    }

    /// Whether a vacant end can, and so must, be filled.
    pub fn needs_willow(&self) -> bool {
        self.has_vacant_end() && self.can_send()
    }

    fn check_waiting(&self, willow: Willow) -> Result<(), Refusal> {
        match self.waiting(willow) {
            0 if self.retired(willow) => Err(Refusal::Retired(willow)),
            0 => Err(Refusal::NotInPavilion(willow)),
            _ => Ok(()),
        }
    }

    pub fn check_in(&self, willow: Willow) -> Result<(), Refusal> {
        if self.has_vacant_end() { self.check_waiting(willow) } else { Err(Refusal::NoVacantEnd) }
    }

    pub fn come_in(&mut self, willow: Willow, opening: bool) {
        self.pavilion[willow as usize] -= 1;
        let on_strike = self.striker.is_none();
        let end = if on_strike { &mut self.striker } else { &mut self.non_striker };
        *end = Some(Piece { willow, faced: 0, chooses: on_strike || !opening });
    }

    pub fn check_tag(&self, willow: Willow) -> Result<(), Refusal> {
        self.check_waiting(willow)?;
        match self.striker {
            Some(piece) if piece.faced < FACED_BEFORE_TAG => Err(Breach::EarlyTag(piece.willow, piece.faced).into()),
            _ => Ok(()),
        }
    }

    pub fn tag(&mut self, willow: Willow) {
        if let Some(piece) = self.striker.take() {
            self.pavilion[piece.willow as usize] += 1;
        }
        self.come_in(willow, false);
    }

    pub fn swap_ends(&mut self) {
        if self.two_ends {
            std::mem::swap(&mut self.striker, &mut self.non_striker);
        }
    }

    /// Moves the pieces after a delivery, in the order of the rulings.
    pub fn settle(&mut self, ending: Ending, round_over: bool) {
        let Some(striker) = &mut self.striker else { return };
        striker.faced += 1;
        striker.chooses = false;
        let faced_by = striker.willow;

        match ending {
            Ending::Out { non_striker: true, .. } => self.non_striker = self.striker.take(),
            Ending::Out { .. } => self.striker = None,
            Ending::Runs(runs) if runs % 2 == 1 => self.swap_ends(),
            _ => {}
        }
        if round_over {
            self.swap_ends();
        }
        if let Some(left) = &mut self.nod_left {
            left[faced_by as usize] -= 1;
        }
        if self.retired(faced_by) {
            self.striker.take_if(|piece| piece.willow == faced_by);
            self.non_striker.take_if(|piece| piece.willow == faced_by);
        }
        if self.striker.is_none() && !self.can_send() {
            self.striker = self.non_striker.take();
        }
    }
}
