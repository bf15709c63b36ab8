//! Names that are joined to a side, or have been parted from one, in storage and in a backup.

use serde::Serialize;
use serde_json::Value;

use super::fields;
use crate::engine::NAME_CHARS;

/// What was last decided about one name. It is written as a list of these three.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(into = "(String, Option<String>, u32)")]
pub struct Spelling {
    pub name: String,
    /// The name that it is joined to. `None` once it has been parted.
    pub side: Option<String>,
    /// How often it has been joined or parted, which says which of two copies is later.
    pub changes: u32,
}

impl From<Spelling> for (String, Option<String>, u32) {
    fn from(Spelling { name, side, changes }: Spelling) -> Self {
        (name, side, changes)
    }
}

/// Those in `list`. One with no count has been joined once, and anything else is passed over.
pub fn read(list: &Value) -> Vec<Spelling> {
    let name = |value: &Value| Some(value.as_str().filter(|name| name.chars().count() <= NAME_CHARS)?.to_owned());
    let spelling = |item: &Value| {
        let side = if item[1].is_null() && item[2].is_u64() { None } else { Some(name(&item[1])?) };
        let changes = item[2].as_u64().and_then(|count| count.try_into().ok()).unwrap_or(1);
        Some(Spelling { name: name(&item[0])?, side, changes })
    };
    fields::list(list).iter().filter_map(spelling).collect()
}
