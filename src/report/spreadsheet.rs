//! Rows as a CSV file, in which a name stays text.

use super::words::without_isolation;

/// What starts a formula, in its usual and its full-width form.
const FORMULA_MARKS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub enum Cell {
    Text(String),
    Number(i32),
    /// It is written to two places.
    Decimal(f64),
    /// As `2027-01-05`, which a spreadsheet should take for a date.
    Date(String),
}

impl Cell {
    pub fn text(text: &str) -> Self {
        Self::Text(text.to_owned())
    }

    /// An apostrophe stops a spreadsheet from taking text for a formula, a number or a date.
    fn written(&self) -> String {
        let text = match self {
            Self::Number(number) => return number.to_string(),
            Self::Decimal(number) => return format!("{number:.2}"),
            Self::Date(date) => return date.clone(),
            // A cell stands alone, so it needs no marks to keep a name's direction from its neighbours.
            Self::Text(text) => without_isolation(text),
        };
        let is_figures = !text.is_empty() && text.chars().all(|c| c.is_ascii_digit() || " ./:,-%".contains(c));
        let guard = if text.starts_with(FORMULA_MARKS) || is_figures { "'" } else { "" };
        [guard, &text].concat()
    }
}

/// The byte order mark tells Excel that it is UTF-8.
pub fn csv(columns: &[&str], rows: &[Vec<Cell>]) -> String {
    let mut format = csv::WriterBuilder::new();
    // Some spreadsheets part cells at a semicolon too. Naming it as the comment mark has it quoted.
    format.terminator(csv::Terminator::CRLF).comment(Some(b';')).flexible(true);
    let mut writer = format.from_writer(Vec::from("\u{FEFF}"));
    // Writing to memory cannot fail.
    _ = writer.write_record(columns);
    for cells in rows {
        _ = writer.write_record(cells.iter().map(Cell::written));
    }
    String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
}
