//! Enums whose variants each have a word in the log and a name on screen.

macro_rules! words {
    ($(#[$meta:meta])* $name:ident { $($variant:ident = $word:literal $label:literal,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name {
            $($variant,)+
        }

        impl $name {
            #[allow(dead_code, reason = "not every such enum is ever listed")]
            pub const ALL: &[Self] = &[$(Self::$variant,)+];

            /// Its spelling in the log.
            pub fn word(self) -> &'static str {
                [$($word,)+][self as usize]
            }

            pub fn from_word(word: &str) -> Option<Self> {
                match word {
                    $($word => Some(Self::$variant),)+
                    _ => None,
                }
            }

            /// Its name on screen.
            pub fn label(self) -> &'static str {
                [$($label,)+][self as usize]
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                out.write_str(self.label())
            }
        }
    };
}

pub(crate) use words;
