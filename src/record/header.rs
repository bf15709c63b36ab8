//! What says which document a save or file is, and how recent.

use super::{Lineage, Millis, fingerprint};

/// A document's id, dates and history.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Header {
    pub id: String,
    pub created: Option<Millis>,
    pub updated: Millis,
    /// Counts changes on this device, undos too, so that the later of two saves is known.
    pub revision: i64,
    pub lineage: Lineage,
}

impl Header {
    /// For a document that nothing has changed yet.
    pub fn new(id: String, created: Option<Millis>) -> Self {
        Self { id, created, updated: created.unwrap_or(0), ..Self::default() }
    }
}

/// Whether a file may give itself this id.
pub(super) fn is_usable_id(id: &str) -> bool {
    (1..=48).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_~".contains(&byte))
}

/// The id of a file that has none of its own: the same `parts` always give the same one.
pub(super) fn derived_id(parts: &[&str]) -> String {
    format!("f{}", fingerprint(&parts.join("\n")) >> 16)
}

/// Whether an id was made up for a file that had none, so that different matches may share it.
pub fn is_derived_id(id: &str) -> bool {
    id.strip_prefix('f').is_some_and(|digits| digits.len() > 8 && digits.bytes().all(|byte| byte.is_ascii_digit()))
}
