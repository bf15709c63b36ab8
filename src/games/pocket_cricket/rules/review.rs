//! A review of the ball just ended, and the one roll that decides it.

use super::Face;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Review {
    /// The face that succeeds.
    pub needs: Face,
    /// The wicket under review, where the batting team asked.
    pub disputed: Option<Face>,
    pub rolled: Option<Face>,
}

impl Review {
    pub fn by_batters(&self) -> bool {
        self.disputed.is_some()
    }

    pub fn succeeded(&self) -> bool {
        self.rolled == Some(self.needs)
    }
}
