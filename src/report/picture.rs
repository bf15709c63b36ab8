//! Something to share as a picture. `platform/picture.js` draws it.

use serde::Serialize;

use super::table::Table;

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
    /// A run chase: each team's name, and its total after each delivery.
    Chase {
        title: String,
        lines: Vec<(String, Vec<i32>)>,
    },
    Heading {
        text: String,
    },
    Sentence {
        text: String,
    },
    /// In smaller type than a sentence.
    Note {
        text: String,
    },
}

impl From<Table> for Part {
    fn from(Table { mut columns, rows, .. }: Table) -> Self {
        let figures = columns.split_off(columns.len().min(1));
        Self::Table { caption: columns.concat(), columns: figures, rows }
    }
}
