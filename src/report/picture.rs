//! Something to share as a picture.

use super::table::Table;

/// Parts, one under another, between a masthead and a foot.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub title: String,
    pub headline: String,
    pub parts: Vec<Part>,
    pub footer: String,
}

#[derive(Clone, Debug, PartialEq)]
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

impl From<Table> for Part {
    fn from(Table { mut columns, rows, .. }: Table) -> Self {
        let figures = columns.split_off(columns.len().min(1));
        Self::Table { caption: columns.concat(), columns: figures, rows }
    }
}
