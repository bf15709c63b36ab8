//! What a match may have been won on. Each is something that the rules can play the match again without.

pub struct Cause {
    /// As it follows "won on".
    pub phrase: &'static str,
    pub without: Without,
}

/// How to take a cause out of a match, for both sides.
pub enum Without {
    /// Switch off this house rule, which every format has on.
    HouseRule(&'static str),
    /// Leave out each challenge or review, with the spins or roll that decided it.
    Disputes,
    /// In place of each entry that begins with this word, enter these.
    Entry(&'static str, &'static [&'static str]),
}

pub(super) const ADJUSTMENTS: Cause =
    Cause { phrase: "the umpire’s adjustments", without: Without::Entry("adjust", &[]) };
