//! Why an entry is refused.

use super::{Rowler, Symbol, Willow};

/// A rule that the table may already have broken, so that the umpire can let the play stand.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Breach {
    #[error("The Cruiser may not rowl to a {0}.")]
    CruiserBanned(Willow),
    #[error("The {0} has rowled a full spell of 20.")]
    SpellOver(Rowler),
    #[error("The {0} must make way for a Rowler who still owes deliveries.")]
    OthersOwe(Rowler),
    #[error("The {0} has faced {1} of the 5 deliveries needed before a tag.")]
    EarlyTag(Willow, i32),
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Common(#[from] crate::engine::Refusal),
    #[error("{0}")]
    Breach(#[from] Breach),
    #[error("No leg is in play: a Willow must come in first.")]
    NoLegInPlay,
    #[error("A Willow must come in first.")]
    VacantEnd,
    #[error("There is no vacant end for a Willow to fill.")]
    NoVacantEnd,
    #[error("There is no {0} left in the pavilion.")]
    NotInPavilion(Willow),
    #[error("The {0} has faced its NoD and has retired.")]
    Retired(Willow),
    #[error("A Rowler must be chosen first.")]
    NoRowler,
    #[error("The Cruiser sits this format out.")]
    CruiserSitsOut,
    #[error("The delivery under way must end first.")]
    MidDelivery,
    #[error("{0} does not count in Quick INC: rowl that die again.")]
    NotInFormat(Symbol),
    #[error("The extra must be taken or rowled again first.")]
    ExtraOnOffer,
    #[error("No extra is on offer.")]
    NoExtra,
    #[error("The Run+ die shows only a single or ran out, unless the Willows stop.")]
    NotOnRunPlus,
    #[error("The Willows can stop only on the Run+ die.")]
    NotRunning,
    #[error("There is no tagging in this match.")]
    NoTagging,
    #[error("Only the delivery just ended can be challenged, and only once.")]
    NothingToChallenge,
    #[error("A delivery that scored nothing and dismissed no one cannot be challenged.")]
    DotChallenged,
    #[error("The challengers have no token left.")]
    NoToken,
    #[error("The spinner must decide the challenge first.")]
    SpinnerAwaited,
    #[error("No challenge is waiting for the spinner.")]
    NoChallenge,
    #[error("This format has no clock.")]
    NoClock,
    #[error("Time has already been called.")]
    TimeAlreadyUp,
    #[error("It takes two Willows on the wicket to swap ends.")]
    NoPartner,
    #[error("The match is level: a Rowl-Out decides it.")]
    RowlOutDue,
    #[error("No Rowl-Out is due.")]
    NoRowlOut,
    #[error("The totals are final once the Rowl-Out has begun.")]
    TotalsFinal,
}
