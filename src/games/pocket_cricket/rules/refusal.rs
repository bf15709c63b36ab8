//! Why an entry is refused.

use super::Die;

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Common(#[from] crate::engine::Refusal),
    #[error("The {} die must be rolled next.", .0.colour())]
    WrongDie(Die),
    #[error("The batter must roll the yellow or the blue die next.")]
    StrokeDue,
    #[error("Reviews are for the Ashes only.")]
    NoReviews,
    #[error("Only the ball just ended can be reviewed, and only once.")]
    NothingToReview,
    #[error("Only a clean bowled, or the answer to an appeal, can be reviewed.")]
    NotForBatters,
    #[error("The bowling team can review only an appeal given not out.")]
    NotForBowlers,
    #[error("On a free hit the bowling team can name only a run out.")]
    FreeHit,
    #[error("That team has no review left in this innings.")]
    NoReviewLeft,
    #[error("The ball or review under way must end first.")]
    MidBall,
    #[error("No innings is in play.")]
    NoInnings,
    #[error("That team has not batted yet.")]
    NotBatted,
    #[error("An innings cannot have fewer than no runs.")]
    BelowZero,
    #[error("A solo match has no opponent to concede to.")]
    NoOpponent,
    #[error("The match is not won by an innings.")]
    NoInningsWin,
}
