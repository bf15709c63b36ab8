//! The Rowlers of a leg: who is on, the cap on a spell, and the deliveries that each owes.

use super::{Breach, Conditions, DELIVERIES, Ending, Refusal, Rowler, Willow};

pub const SPELL_CAP: i32 = 20;
const MINIMUM: i32 = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rowlers {
    pub chosen: Option<Rowler>,
    rowled: [i32; 3],
    /// Who rowled last, and the deliveries of that spell which count toward the cap.
    spell: Option<(Rowler, i32)>,
}

impl Rowlers {
    pub fn spell(&self, rowler: Rowler) -> i32 {
        self.spell.filter(|(last, _)| *last == rowler).map_or(0, |(_, counted)| counted)
    }

    pub fn owed(&self, rowler: Rowler, conditions: &Conditions) -> i32 {
        if conditions.rowler_limits { (MINIMUM - self.rowled[rowler as usize]).max(0) } else { 0 }
    }

    /// The deliveries that can still go to any Rowler before those who owe must rowl.
    pub fn slack(&self, conditions: &Conditions) -> i32 {
        let owed: i32 = conditions.rowlers().iter().map(|&rowler| self.owed(rowler, conditions)).sum();
        DELIVERIES as i32 - self.rowled.iter().sum::<i32>() - owed
    }

    /// Whether `rowler` may rowl the next delivery, to `striker`.
    pub fn check(&self, rowler: Rowler, striker: Willow, conditions: &Conditions) -> Result<(), Refusal> {
        if !conditions.rowlers().contains(&rowler) {
            return Err(Refusal::CruiserSitsOut);
        }
        if !striker.may_face(rowler) {
            return Err(Breach::CruiserBanned(striker).into());
        }
        if conditions.rowler_limits && self.spell(rowler) >= SPELL_CAP {
            return Err(Breach::SpellOver(rowler).into());
        }
        let owes = |rowler| self.owed(rowler, conditions) > 0;
        let another_must = || conditions.rowlers().iter().any(|&other| owes(other) && striker.may_face(other));
        if self.slack(conditions) <= 0 && !owes(rowler) && another_must() {
            return Err(Breach::OthersOwe(rowler).into());
        }
        Ok(())
    }

    pub fn count(&mut self, rowler: Rowler, ending: Ending) {
        self.rowled[rowler as usize] += 1;
        self.spell = Some((rowler, self.spell(rowler) + i32::from(!matches!(ending, Ending::Extra(_)))));
    }
}
