//! The tie-break: the captains throw in turn, HOME first.

use crate::engine::{PerTeam, Team};

pub const THROWS_EACH: usize = 5;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RowlOut {
    /// The ROWLED faces of each throw.
    pub throws: Vec<i32>,
    pub totals: PerTeam<i32>,
}

impl RowlOut {
    pub fn thrower(&self) -> Team {
        Team::Home.taking_turn(self.throws.len())
    }

    pub fn throw(&mut self, rowled: i32) {
        let thrower = self.thrower();
        self.totals[thrower] += rowled;
        self.throws.push(rowled);
    }

    pub fn in_sudden_death(&self) -> bool {
        self.throws.len() >= 2 * THROWS_EACH
    }

    /// Sudden death starts level and stops at the first lead, so the totals decide it too.
    pub fn winner(&self, equal_turns: bool) -> Option<Team> {
        let answer_due = equal_turns && self.thrower() == Team::Away;
        self.totals.leader().filter(|_| self.in_sudden_death() && !answer_due)
    }
}
