//! Ids. A copy that stands alone is spelt with `~2`, `~3` and so on after its original's; a rival version with `~v2`.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::fingerprint;

const LENGTH: u32 = 12;
const MOST_CHARS: usize = 48;

/// Which document something is. An original sorts before its copies and versions.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Id {
    family: String,
    // These are text because a file may have put anything after its marks.
    copy: Option<String>,
    version: Option<String>,
}

impl Id {
    /// A new one, from a random number.
    pub fn new(random: u64) -> Self {
        Self { family: base_36(random, LENGTH), ..Self::default() }
    }

    /// The id that a file gives itself, if it may.
    pub fn given(text: &str) -> Option<Self> {
        let is_plain = text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_~".contains(&byte));
        (is_plain && (1..=MOST_CHARS).contains(&text.len())).then(|| text.into())
    }

    /// The id of a file that has none of its own: the same `parts` always give the same one.
    pub fn derived(parts: &[&str]) -> Self {
        Self { family: format!("f{}", fingerprint(&parts.join("\n")) >> 16), ..Self::default() }
    }

    /// Whether it was made up for a file that had none, so that different documents may share it.
    pub fn is_derived(&self) -> bool {
        let digits = self.family.strip_prefix('f').unwrap_or_default();
        digits.len() > 8 && digits.bytes().all(|byte| byte.is_ascii_digit())
    }

    /// Whether the two are copies or versions of one document.
    pub fn is_kin_of(&self, other: &Self) -> bool {
        self.family == other.family
    }

    /// Whether the two are the same, or rival versions of which only one counts.
    pub fn is_version_of(&self, other: &Self) -> bool {
        self.is_kin_of(other) && self.copy == other.copy
    }

    pub fn is_original(&self) -> bool {
        self.version.is_none()
    }

    /// The id that it shares with its rival versions.
    pub fn original(&self) -> Self {
        Self { version: None, ..self.clone() }
    }

    /// The id that it shares with all its copies and versions.
    pub fn family(&self) -> Self {
        Self { family: self.family.clone(), ..Self::default() }
    }

    /// Itself, or else the first id for a copy of it, that is not `taken`.
    pub fn for_copy(&self, taken: &[Self]) -> Self {
        let copies = (2_u32..).map(|copy| Self { copy: Some(copy.to_string()), ..self.family() });
        first_free([self.clone()].into_iter().chain(copies), taken)
    }

    /// The first id for another version of it that is not `taken`.
    pub fn for_version(&self, taken: &[Self]) -> Self {
        first_free((2_u32..).map(|version| Self { version: Some(version.to_string()), ..self.clone() }), taken)
    }
}

fn first_free(mut ids: impl Iterator<Item = Id>, taken: &[Id]) -> Id {
    ids.find(|id| !taken.contains(id)).unwrap_or_default()
}

/// `length` letters and digits, from a random number.
pub fn base_36(random: u64, length: u32) -> String {
    (0..length).filter_map(|place| char::from_digit((random / 36_u64.pow(place) % 36) as u32, 36)).collect()
}

impl From<&str> for Id {
    fn from(text: &str) -> Self {
        let mut marked = text.splitn(2, "~v");
        let mut original = marked.next().unwrap_or_default().splitn(2, '~');
        Self {
            family: original.next().unwrap_or_default().to_owned(),
            copy: original.next().map(str::to_owned),
            version: marked.next().map(str::to_owned),
        }
    }
}

impl From<String> for Id {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl From<Id> for String {
    fn from(id: Id) -> Self {
        id.to_string()
    }
}

impl fmt::Display for Id {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.family)?;
        if let Some(copy) = &self.copy {
            write!(out, "~{copy}")?;
        }
        if let Some(version) = &self.version {
            write!(out, "~v{version}")?;
        }
        Ok(())
    }
}
