//! What makes two spellings the same team.

use icu_normalizer::DecomposingNormalizerBorrowed;
use serde::{Deserialize, Serialize};
use unicase::UniCase;

use super::entry::one_line;

/// The longest name, in characters.
pub const NAME_CHARS: usize = 60;
/// What keyboards and autocorrect put in place of `'`.
const APOSTROPHES: [char; 6] = ['’', '‘', 'ʼ', '`', '´', '′'];
const JOINING_WORDS: [&str; 8] = ["and", "&", "v", "v.", "vs", "vs.", "versus", "against"];
/// The marks that decomposing parts from their letters.
const ACCENTS: std::ops::RangeInclusive<char> = '\u{300}'..='\u{36F}';

/// A team's name with its case, spacing, apostrophes, invisible characters and Unicode form folded away.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TeamKey(String);

impl TeamKey {
    /// The key of a team's name, as it was typed.
    pub fn of(name: &str) -> Self {
        let name = name.replace(is_invisible, "").replace(APOSTROPHES, "'");
        let decomposed = DecomposingNormalizerBorrowed::new_nfkd().normalize(&name);
        let folded = UniCase::new(decomposed).to_folded_case();
        Self(folded.split_whitespace().collect::<Vec<_>>().join(" "))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether it has each word of `part`, in any order. It forgives accents and apostrophes too.
    pub fn contains(&self, part: &Self) -> bool {
        let bare = |key: &Self| key.0.replace(|c| c == '\'' || ACCENTS.contains(&c), "");
        let searched = bare(self);
        // "Team 3" is not in "Team 13".
        let has = |word: &str| match word.starts_with(|first: char| first.is_ascii_digit()) {
            true => {
                searched.split(' ').any(|each| each.trim_start_matches(|c: char| !c.is_ascii_digit()).starts_with(word))
            }
            false => searched.contains(word),
        };
        // A word that only joins two names is passed over, unless it is all that has been typed.
        let words = bare(part);
        let joins = |word: &str| words.contains(' ') && JOINING_WORDS.contains(&word);
        words.split(' ').map(|word| word.trim_end_matches(',')).filter(|word| !joins(word)).all(has)
    }
}

/// A name as it was typed or pasted, on one line, without the invisible characters that shape nothing in it.
pub fn typed_name(typed: &str) -> String {
    // Joiners, variation selectors and tags make emoji and the letters of some scripts.
    let shapes = |c| matches!(c, '\u{200C}' | '\u{200D}' | '\u{FE00}'..='\u{FE0F}' | '\u{E0020}'..='\u{E01EF}');
    let name = one_line(&typed.replace(|c| is_invisible(c) && !shapes(c), ""));
    name.trim_start_matches(|c| is_invisible(c) || c == ' ').to_owned()
}

/// Unicode's default ignorable code points.
fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{115F}'..='\u{1160}' | '\u{17B4}'..='\u{17B5}' | '\u{180B}'..='\u{180F}'
            | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}' | '\u{3164}'
            | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' | '\u{FFA0}' | '\u{FFF0}'..='\u{FFF8}' | '\u{1BCA0}'..='\u{1BCA3}'
            | '\u{1D173}'..='\u{1D17A}' | '\u{E0000}'..='\u{E0FFF}'
    )
}
