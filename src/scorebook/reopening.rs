//! A match that is over and done with, which no stray tap may start again.

use super::{Declined, Scorebook};
use crate::document::Millis;
use crate::engine::Rules;

/// Time enough to notice a slip in the last delivery, and to argue about it. In milliseconds.
const STAYS_OPEN: u64 = 10 * 60_000;

impl Scorebook {
    /// Whether it is over, and nothing has been done to it for a while.
    pub fn is_closed(&self, now: Millis) -> bool {
        self.state().result().outcome.is_some() && self.header.updated.abs_diff(now) > STAYS_OPEN
    }

    /// Undoes its last step. Any clock waits for the next symbol, since the table has to be set out again.
    pub fn reopen(&mut self, now: Millis) -> Result<(), Declined> {
        self.undo(now)?;
        if self.state().outcome().is_none() {
            self.switch_clock(false, now);
        }
        Ok(())
    }
}
