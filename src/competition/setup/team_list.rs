//! Reads a list of teams as people type or paste it. Where it has columns, the organiser says which.

use std::collections::HashSet;

use csv::{ReaderBuilder, StringRecord};

use crate::engine::{TeamKey, typed_name};

const BULLETS: [char; 5] = ['-', '–', '*', '•', '·'];
/// What a spreadsheet's column, or a message, may have above the names.
const HEADINGS: [&str; 6] = ["team", "teams", "team name", "name", "names", "players"];
/// Far more than any list of teams, and few enough to show.
const MOST_ROWS: usize = 200;
const MOST_COLUMNS: usize = 40;

/// Where the teams are, in a list that has several cells to a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    Column(usize),
    EveryCell,
    WholeLines,
}

/// Some text, as lines and as rows of cells.
#[derive(Clone, Debug, PartialEq)]
pub struct PastedList {
    lines: Vec<String>,
    rows: Vec<Vec<String>>,
}

impl PastedList {
    pub fn new(text: &str) -> Self {
        let lines = text.split(['\n', '\r']).filter(|line| !typed_name(line).is_empty());
        let lines: Vec<String> = lines.take(MOST_ROWS).map(|line| line.replace('\u{FEFF}', "")).collect();
        let delimiter = [b'\t', b';'].into_iter().find(|mark| text.as_bytes().contains(mark)).unwrap_or(b',');
        // A line at a time, so that a stray quotation mark cannot swallow the teams after it.
        let cells = |line: &String| {
            let mut reader = ReaderBuilder::new().has_headers(false).delimiter(delimiter).from_reader(line.as_bytes());
            let mut record = StringRecord::new();
            _ = reader.read_record(&mut record);
            record.iter().take(MOST_ROWS).map(typed_name).collect()
        };
        Self { rows: lines.iter().map(cells).collect(), lines }
    }

    /// The ways in which it could be read. With only one, there is nothing to ask.
    pub fn readings(&self) -> Vec<Reading> {
        let is_filled =
            |column: &usize| self.rows.iter().any(|row| row.get(*column).is_some_and(|cell| !cell.is_empty()));
        let columns: Vec<Reading> = (0..MOST_COLUMNS).filter(is_filled).map(Reading::Column).collect();
        if columns.len() <= 1 || self.rows.len() == 1 {
            return vec![Reading::EveryCell];
        }
        [columns, vec![Reading::EveryCell, Reading::WholeLines]].concat()
    }

    /// The names, without their numbers, bullets or heading.
    pub fn teams(&self, reading: Reading) -> Vec<String> {
        let mut names: Vec<String> = match reading {
            Reading::Column(column) => self.rows.iter().filter_map(|row| row.get(column).cloned()).collect(),
            Reading::EveryCell => self.rows.concat(),
            Reading::WholeLines => self.lines.iter().map(|line| typed_name(line)).collect(),
        };
        names.retain(|name| !name.is_empty());
        let is_heading = |name: &String| HEADINGS.contains(&name.trim_end_matches(':').to_ascii_lowercase().as_str());
        if self.rows.len() > 1 && names.first().is_some_and(is_heading) {
            names.remove(0);
        }
        unmarked(names.iter().map(|name| without_emphasis(name)).collect())
    }
}

/// The people in a list that is typed or pasted in any usual way, such as "Maya, Gran and Tom".
pub fn people(text: &str) -> Vec<String> {
    let text = [" and ", " And ", " & "].iter().fold(text.to_owned(), |text, word| text.replace(word, ","));
    PastedList::new(&text.replace(['\t', ';', '،', '、', '，'], ",")).teams(Reading::EveryCell)
}

/// `names` with only the first spelling of each team.
pub fn without_repeats(names: &[String]) -> Vec<String> {
    let mut seen = HashSet::new();
    names.iter().filter(|name| seen.insert(TeamKey::of(name))).cloned().collect()
}

fn without_emphasis(name: &str) -> &str {
    let is_wrapped = |mark: &char| name.starts_with(*mark) && name.ends_with(*mark) && name.contains(|c| c != *mark);
    ['*', '_'].into_iter().find(is_wrapped).map_or(name, |mark| name.trim_matches(mark))
}

/// `names` without their bullets or numbers, if more than one has them. Alone, "1. FC Köln" is a name.
fn unmarked(names: Vec<&str>) -> Vec<String> {
    let bare: Vec<Option<&str>> = names.iter().zip(1..).map(|(name, place)| after_mark(name, place)).collect();
    let is_marked = bare.iter().flatten().count() > 1;
    let names = names.iter().zip(bare).map(|(name, bare)| bare.filter(|_| is_marked).unwrap_or(name));
    names.map(|name| without_emphasis(name.trim()).to_owned()).filter(|name| !name.is_empty()).collect()
}

fn after_mark(name: &str, place: usize) -> Option<&str> {
    if let Some(rest) = name.strip_prefix(BULLETS) {
        return Some(rest);
    }
    let numbered = name.trim_start_matches(['(', '#']);
    let rest = numbered.trim_start_matches(|character: char| character.is_ascii_digit());
    let number: usize = numbered[..numbered.len() - rest.len()].parse().ok()?;
    // With no mark after it, a number is the team's own, as in "7 Dwarfs", unless it is its place in the list.
    let marked = rest.strip_prefix(['.', ')', ':']).or_else(|| rest.strip_prefix(" - "));
    marked.or_else(|| rest.strip_prefix(' ').filter(|_| number == place))
}
