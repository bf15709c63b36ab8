//! Puts two copies of a competition together. Whichever comes first, the result is the same.

use super::book::CompetitionBook;

impl CompetitionBook {
    /// Every change of both. `None` where `other` opened differently, or the two would be too large.
    pub fn merged(&self, other: &Self) -> Option<Self> {
        (self.is_played_like(other) && self.opening == other.opening).then_some(())?;
        let mut merged = Self { log: self.log.joined(&other.log), ..self.clone() };
        merged.header.lineage.join(&other.header.lineage);
        merged.header.updated = self.header.updated.max(other.header.updated);
        merged.check_size(&merged.competition()).is_ok().then_some(merged)
    }

    /// Whether the two have the same rules and shape.
    pub fn is_played_like(&self, other: &Self) -> bool {
        self.format == other.format
            && self.house_rules == other.house_rules
            && self.opening.plan.is_shaped_like(&other.opening.plan)
    }
}
