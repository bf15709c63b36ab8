//! The rules of a game, as a pure state machine.

use super::{MatchResult, Outcome};

/// A match in progress, which takes one entry at a time.
pub trait Rules: Sized {
    /// Anything that the umpire can enter. It displays as it is spelt in the log.
    type Entry: Clone + PartialEq + std::fmt::Display;
    /// Why an entry is not accepted. It displays as a sentence for the umpire.
    type Refusal: Copy + std::error::Error;

    /// Whether `entry` would be accepted now.
    ///
    /// ```
    /// # use rowl_call::{engine::*, games::Game};
    /// let quick_inc = Game::find("its-not-cricket").and_then(|game| game.format("quick-inc")).ok_or("no format")?;
    /// let state = quick_inc.start(&HouseRules::default(), Team::Home);
    /// let refusal = state.check(&state.parse("four")?).err().ok_or("it was accepted")?;
    /// assert_eq!(refusal.to_string(), "No leg is in play: a Willow must come in first.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn check(&self, entry: &Self::Entry) -> Result<(), Self::Refusal>;

    /// Accepts `entry`, or refuses it and changes nothing.
    ///
    /// ```
    /// # use rowl_call::{engine::*, games::Game};
    /// let quick_inc = Game::find("its-not-cricket").and_then(|game| game.format("quick-inc")).ok_or("no format")?;
    /// let mut state = quick_inc.start(&HouseRules::default(), Team::Home);
    /// for line in ["in wheeler", "rowler grinner", "four", "time-up", "in dicer", "time-up"] {
    ///     state.enter(&state.parse(line)?)?;
    /// }
    /// assert_eq!(state.result().runs.home, 4 * (2 + 3));
    /// assert_eq!(state.outcome(), Some(Outcome::Won(Team::Home)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn enter(&mut self, entry: &Self::Entry) -> Result<(), Self::Refusal>;

    /// Every play that would be accepted now. The umpire's rulings, which carry any number or text, are left out.
    ///
    /// ```
    /// # use rowl_call::{engine::*, games::Game};
    /// let solo = Game::find("pocket-cricket").and_then(|game| game.format("solo")).ok_or("no format")?;
    /// let state = solo.start(&HouseRules::default(), Team::Home);
    /// let red_die: Vec<String> = state.legal_entries().iter().map(ToString::to_string).collect();
    /// assert_eq!(red_die, ["clean-bowled", "no-ball", "fast", "spin", "bouncer", "swing"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn legal_entries(&self) -> Vec<Self::Entry>;

    /// How the match ended, once it has. A challenge or review of the last delivery may still reopen it.
    fn outcome(&self) -> Option<Outcome>;

    /// The outcome with its scores, for records and tables.
    fn result(&self) -> MatchResult;

    /// If some of the play does not count, as after stumps, the match without it.
    fn as_counted(&self) -> Option<Self>;

    /// What the latest leg's clock should be doing, where there is one.
    fn timing(&self) -> Option<Timing> {
        None
    }
}

/// What the rules say of a leg's clock. The time itself is kept outside them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timing {
    pub leg: usize,
    /// The clock's length, with the time that the umpire added or took.
    pub seconds: i32,
    pub phase: ClockPhase,
    /// Whether the leg has had a symbol.
    pub begun: bool,
    /// The deliveries that have ended.
    pub deliveries: usize,
    /// Whether the umpire has ruled that play goes on although time ran out.
    pub played_on: bool,
}

/// Whether a leg's clock may run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClockPhase {
    Live,
    /// The clock stands still for a challenge.
    Held,
    Over,
}
