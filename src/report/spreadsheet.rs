//! Rows as a CSV file, in which a name stays text.

/// What starts a formula, in its usual and its full-width form.
const FORMULA_MARKS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub enum Cell {
    Text(String),
    Number(i32),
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
            Self::Date(date) => return date.clone(),
            Self::Text(text) => text,
        };
        let is_figures = !text.is_empty() && text.chars().all(|c| c.is_ascii_digit() || " ./:,-%".contains(c));
        let guard = if text.starts_with(FORMULA_MARKS) || is_figures { "'" } else { "" };
        // Some spreadsheets part cells at a semicolon too.
        if text.contains([',', ';', '"']) {
            format!("\"{guard}{}\"", text.replace('"', "\"\""))
        } else {
            [guard, text].concat()
        }
    }
}

/// The byte order mark tells Excel that it is UTF-8.
pub fn csv(columns: &[&str], rows: &[Vec<Cell>]) -> String {
    let lines = rows.iter().map(|cells| cells.iter().map(Cell::written).collect::<Vec<_>>().join(","));
    [columns.join(",")].into_iter().chain(lines).fold("\u{FEFF}".to_owned(), |file, line| file + &line + "\r\n")
}
