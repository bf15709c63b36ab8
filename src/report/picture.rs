//! Something to share as a picture. `platform/picture.js` draws it.

use serde::Serialize;

/// Parts, one under another, between a masthead and a foot.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Picture {
    pub title: String,
    pub headline: String,
    pub parts: Vec<Part>,
    pub footer: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Part {
    /// Each row is a name and then a figure for each of the `columns`. The last stands out.
    Table {
        caption: String,
        columns: Vec<String>,
        rows: Vec<Vec<String>>,
    },
    Note {
        text: String,
    },
}
