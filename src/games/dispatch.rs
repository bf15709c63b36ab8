//! Joins the games' own types into enums, so that the rest of the app never asks which game it has.

/// Takes `Variant in module` for each game. The module provides `GAME`, and `rules` with `Match`, `Entry`,
/// `Refusal` and `Summary`.
macro_rules! games {
    ($($variant:ident in $module:ident,)+) => {
        use $crate::engine::{self, Amendable, Rules};

        /// Every game, in the order in which they are offered.
        pub static GAMES: &[&Game] = &[$(&$module::GAME),+];

        /// A match of any game, as far as its log has got.
        #[derive(Clone, Debug, PartialEq)]
        pub enum MatchState {
            $($variant($module::rules::Match),)+
        }

        /// An entry of any game. It displays as it is spelt in the log.
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        pub enum Entry {
            $($variant($module::rules::Entry),)+
        }

        /// Why an entry is not accepted, in a sentence for the umpire.
        #[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
        pub enum Refusal {
            #[error(transparent)]
            Common(#[from] engine::Refusal),
            $(
                #[error(transparent)]
                $variant(#[from] $module::rules::Refusal),
            )+
        }

        /// The `summary` of a match file.
        #[derive(serde::Serialize)]
        #[serde(untagged)]
        pub enum Summary {
            $($variant($module::rules::Summary),)+
        }

        $(
            impl From<$module::rules::Entry> for Entry {
                fn from(entry: $module::rules::Entry) -> Self {
                    Self::$variant(entry)
                }
            }
        )+

        impl std::fmt::Display for Entry {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                match self { $(Self::$variant(entry) => entry.fmt(out),)+ }
            }
        }

        impl serde::Serialize for Entry {
            fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                out.collect_str(self)
            }
        }

        impl MatchState {
            /// Reads a line of a log as an entry of this game, whatever its case and spacing.
            pub fn parse(&self, line: &str) -> Result<Entry, engine::Refusal> {
                match self { $(Self::$variant(_) => line.parse().map(Entry::$variant),)+ }
            }

            /// One of the umpire's rulings, as an entry of this game.
            pub fn ruling(&self, ruling: engine::umpire::Ruling) -> Entry {
                match self { $(Self::$variant(_) => Entry::$variant(ruling.into()),)+ }
            }

            /// What an exported file says of the score, for other programs.
            pub fn summary(&self, line_ups: &engine::LineUps, take_turns: bool) -> Summary {
                match self { $(Self::$variant(state) => Summary::$variant(state.summary(line_ups, take_turns)),)+ }
            }
        }

        /// Gives `$body` the game's own state within a [`MatchState`], as `$state`.
        macro_rules! with_own_state {
            ($any:expr, $state:ident => $body:expr) => {
                match $any { $(MatchState::$variant($state) => $body,)+ }
            };
        }
        use with_own_state;

        impl Rules for MatchState {
            type Entry = Entry;
            type Refusal = Refusal;

            fn check(&self, entry: &Entry) -> Result<(), Refusal> {
                match (self, entry) {
                    $((Self::$variant(state), Entry::$variant(entry)) => Ok(state.check(entry)?),)+
                    _ => Err(engine::Refusal::Unknown.into()),
                }
            }

            fn enter(&mut self, entry: &Entry) -> Result<(), Refusal> {
                match (self, entry) {
                    $((Self::$variant(state), Entry::$variant(entry)) => Ok(state.enter(entry)?),)+
                    _ => Err(engine::Refusal::Unknown.into()),
                }
            }

            fn legal_entries(&self) -> Vec<Entry> {
                match self { $(Self::$variant(state) => state.legal_entries().into_iter().map(Entry::from).collect(),)+ }
            }

            fn outcome(&self) -> Option<engine::Outcome> {
                match self { $(Self::$variant(state) => state.outcome(),)+ }
            }

            fn result(&self) -> engine::MatchResult {
                match self { $(Self::$variant(state) => state.result(),)+ }
            }

            fn as_counted(&self) -> Option<Self> {
                match self { $(Self::$variant(state) => state.as_counted().map(Self::$variant),)+ }
            }

            fn timing(&self) -> Option<engine::Timing> {
                match self { $(Self::$variant(state) => state.timing(),)+ }
            }
        }

        impl Amendable for MatchState {
            fn role(&self, entry: &Entry) -> engine::Role {
                match (self, entry) {
                    $((Self::$variant(state), Entry::$variant(entry)) => state.role(entry),)+
                    _ => engine::Role::Ruling,
                }
            }

            fn place(&self) -> engine::Place {
                match self { $(Self::$variant(state) => state.place(),)+ }
            }

            fn end_leg(&self) -> Entry {
                match self { $(Self::$variant(state) => state.end_leg().into(),)+ }
            }

            fn swap_ends(&self) -> Option<Entry> {
                match self { $(Self::$variant(state) => state.swap_ends().map(Entry::from),)+ }
            }

            fn let_stand(&self, entry: &Entry) -> Option<Entry> {
                match (self, entry) {
                    $((Self::$variant(state), Entry::$variant(entry)) => state.let_stand(entry).map(Entry::from),)+
                    _ => None,
                }
            }
        }
    };
}

pub(super) use games;
