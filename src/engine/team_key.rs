//! What makes two spellings the same team.

use unicase::UniCase;

/// What keyboards and autocorrect put in place of `'`.
const APOSTROPHES: [char; 6] = ['’', '‘', 'ʼ', '`', '´', '′'];
/// The marks that decomposing parts from their letters.
const ACCENTS: std::ops::RangeInclusive<char> = '\u{300}'..='\u{36F}';

/// A team's name with its case, spacing, apostrophes and Unicode form folded away.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TeamKey(String);

impl TeamKey {
    /// The key of a team's name, as it was typed.
    pub fn of(name: &str) -> Self {
        let name = name.replace(APOSTROPHES, "'");
        let folded = UniCase::new(nfkd(&name)).to_folded_case();
        Self(folded.split_whitespace().collect::<Vec<_>>().join(" "))
    }

    /// Whether a search for `part` should find this team. It forgives accents and apostrophes too.
    pub fn contains(&self, part: &Self) -> bool {
        let bare = |key: &Self| key.0.replace(|c| c == '\'' || ACCENTS.contains(&c), "");
        bare(self).contains(&bare(part))
    }
}

/// Every JavaScript engine has Unicode's tables already, which spares the download its own 27 kB of them.
#[cfg(target_arch = "wasm32")]
fn nfkd(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFKD").into()
}

#[cfg(not(target_arch = "wasm32"))]
fn nfkd(text: &str) -> String {
    icu_normalizer::DecomposingNormalizerBorrowed::new_nfkd().normalize(text).into_owned()
}
