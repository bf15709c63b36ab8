//! A review of the ball just ended, and the one roll that decides it.

use super::{Ball, Ending, Face, Refusal};

/// How often each team may fail in an innings.
pub const FAILURES_ALLOWED: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Review {
    /// The face that succeeds.
    pub needs: Face,
    /// The wicket under review, where the batting team asked.
    pub disputed: Option<Face>,
    pub rolled: Option<Face>,
}

impl Review {
    /// The batting team's review of `ball` or, where it has `named` a dismissal, the bowling team's.
    pub fn of(ball: &Ball, named: Option<Face>) -> Result<Self, Refusal> {
        let needs = match (named, ball.wicket()) {
            (None, Some(Face::CleanBowled)) => Face::NoBall,
            (None, Some(_)) if ball.appeal.is_some() => Face::NotOut,
            (None, _) => return Err(Refusal::NotForBatters),
            (Some(_), _) if ball.appeal != Some(Face::NotOut) => return Err(Refusal::NotForBowlers),
            (Some(face), _) if ball.free_hit && face != Face::RunOut => return Err(Refusal::FreeHit),
            (Some(face), _) => face,
        };
        Ok(Self { needs, disputed: ball.wicket(), rolled: None })
    }

    pub fn by_batters(&self) -> bool {
        self.disputed.is_some()
    }

    pub fn succeeded(&self) -> bool {
        self.rolled == Some(self.needs)
    }

    /// How the ball ends if the review succeeds.
    pub fn success(&self) -> Ending {
        if self.by_batters() { Ending::Runs(0) } else { Ending::Wicket(self.needs) }
    }
}
