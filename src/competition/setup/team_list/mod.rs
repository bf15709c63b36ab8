//! Reads a list of names as people type or paste it. Where it could mean several things, they are asked which.

pub mod newcomers;

use std::collections::HashSet;

use csv::{ReaderBuilder, StringRecord};

use crate::engine::{TeamKey, typed_name};

const BULLETS: [char; 5] = ['-', '–', '*', '•', '·'];
/// What a spreadsheet's column, or a message, may have above the names.
const HEADINGS: [&str; 9] = ["team", "teams", "team name", "name", "names", "player", "players", "member", "members"];
/// What follows a comma and is still the same person.
const SUFFIXES: [&str; 6] = ["Jr", "jr", "Jnr", "Sr", "sr", "Snr"];
const ANDS: [&str; 3] = [" and ", " And ", " & "];
/// Far more than any list of names, and few enough to show.
const MOST_ROWS: usize = 200;
const MOST_COLUMNS: usize = 40;

/// What a list is of, which settles what "and" means in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Listed {
    /// "Rose and Crown" is one.
    Teams,
    /// "Maya and Tom" are two.
    People,
    /// A club has both people and pairs, so it is asked.
    Members,
}

/// Where the names are in a list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    WholeLines,
    Column(usize),
    EveryCell,
    /// Every cell, parted again at each "and".
    EveryPerson,
}

/// A list that can be read in several ways, none of which has been chosen.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("Say where the names are in that list.")]
pub struct Unclear;

/// Some text as rows of cells, without its headings or a column of numbers.
#[derive(Clone, Debug, PartialEq)]
pub struct PastedList {
    rows: Vec<Vec<String>>,
    /// What stands between two cells that turn out to be one name.
    glue: &'static str,
    listed: Listed,
}

impl PastedList {
    pub fn new(text: &str, listed: Listed) -> Self {
        let text = text.replace('\u{FEFF}', "").replace(['،', '、', '，'], ",");
        let marks = [(b'\t', " "), (b';', "; ")];
        let (delimiter, glue) =
            marks.into_iter().find(|(mark, _)| text.as_bytes().contains(mark)).unwrap_or((b',', ", "));
        let lines = text.split(['\n', '\r']).filter(|line| !typed_name(line).is_empty() && !is_title(line));
        let mut rows: Vec<_> = lines.take(MOST_ROWS).map(|line| rejoined(cells(line, delimiter), glue)).collect();
        if rows.len() > 1 && is_heading(&rows[0]) {
            rows.remove(0);
        }
        if rows.iter().all(|row| is_numbered(row)) && (rows.len() > 1 || delimiter == b'\t') {
            rows.iter_mut().for_each(|row| _ = row.remove(0));
        }
        Self { rows, glue, listed }
    }

    /// The ways to read it that give different names. With only one, there is nothing to ask.
    pub fn readings(&self) -> Vec<Reading> {
        let filled = |row: &Vec<String>| row.iter().filter(|cell| !cell.is_empty()).count();
        let mut readings = vec![Reading::EveryCell];
        if self.rows.len() > 1 && self.rows.iter().any(|row| filled(row) > 1) {
            let columns = (0..MOST_COLUMNS).map(Reading::Column).filter(|&column| !self.read(column).is_empty());
            readings = [Reading::WholeLines].into_iter().chain(columns).chain(readings).collect();
        }
        readings.extend((self.listed == Listed::Members).then_some(Reading::EveryPerson));
        let mut seen = HashSet::new();
        readings.retain(|&reading| seen.insert(self.read(reading)));
        readings
    }

    /// Its names, if there is only one way to read it.
    pub fn names(&self) -> Result<Vec<String>, Unclear> {
        match self.readings()[..] {
            [only] => Ok(self.read(only)),
            _ => Err(Unclear),
        }
    }

    /// The names, without their numbers or bullets.
    pub fn read(&self, reading: Reading) -> Vec<String> {
        let whole_line = |row: &Vec<String>| {
            row.iter().filter(|cell| !cell.is_empty()).map(String::as_str).collect::<Vec<_>>().join(self.glue)
        };
        let cells: Vec<String> = match reading {
            Reading::WholeLines => self.rows.iter().map(whole_line).collect(),
            Reading::Column(column) => self.rows.iter().filter_map(|row| row.get(column).cloned()).collect(),
            Reading::EveryCell | Reading::EveryPerson => self.rows.concat(),
        };
        let names = unmarked(cells.iter().filter(|cell| !cell.is_empty()).map(|cell| without_emphasis(cell)).collect());
        match self.listed == Listed::People || reading == Reading::EveryPerson {
            true => names.iter().flat_map(|name| people_in(name)).collect(),
            false => names,
        }
    }
}

impl Reading {
    /// What it is called, as an answer to where the names are.
    pub fn label(self) -> String {
        match self {
            Self::WholeLines => "Each line is one name".to_owned(),
            Self::Column(column) => format!("Column {}", column + 1),
            Self::EveryCell => "Each part is a name".to_owned(),
            Self::EveryPerson => "Each person is a name".to_owned(),
        }
    }
}

/// The people in a list that has nothing else in it, such as "Maya, Gran and Tom".
pub fn people(text: &str) -> Vec<String> {
    PastedList::new(text, Listed::People).read(Reading::EveryCell)
}

/// `names` with only the first spelling of each.
pub fn without_repeats(names: &[String]) -> Vec<String> {
    let mut seen = HashSet::new();
    names.iter().filter(|name| seen.insert(TeamKey::of(name))).cloned().collect()
}

/// It takes one line, so that a stray quotation mark cannot swallow the names after it.
fn cells(line: &str, delimiter: u8) -> Vec<String> {
    let mut reader = ReaderBuilder::new().has_headers(false).delimiter(delimiter).from_reader(line.as_bytes());
    let mut record = StringRecord::new();
    _ = reader.read_record(&mut record);
    record.iter().take(MOST_ROWS).map(typed_name).collect()
}

/// Puts together the `parts` that were one name: "Ben Hart (c, wk)", "Tom Reed, Jr.".
fn rejoined(parts: Vec<String>, glue: &str) -> Vec<String> {
    let is_open = |name: &String| name.rfind('(') > name.rfind(')');
    let mut names: Vec<String> = Vec::new();
    for part in parts {
        let closes = part.split('(').next().is_some_and(|start| start.contains(')'));
        let is_suffix = part.split([' ', '.']).next().is_some_and(|word| SUFFIXES.contains(&word));
        let start = match names.iter().rposition(is_open) {
            Some(opened) if closes => opened,
            _ => names.len().saturating_sub(usize::from(is_suffix)),
        };
        let name = names.drain(start..).chain([part]).collect::<Vec<_>>().join(glue);
        names.push(name);
    }
    names
}

/// "Maya" and "Tom", of "Sunday XI: Maya and Tom" or of "and Maya & Tom".
fn people_in(cell: &str) -> Vec<String> {
    let names = cell.split_once(": ").filter(|(label, _)| !label.contains('(')).map_or(cell, |(_, names)| names);
    let names = ["and ", "& "].iter().find_map(|and| names.strip_prefix(and)).unwrap_or(names);
    let part = |names: Vec<String>, and: &&str| {
        names.iter().flat_map(|name| rejoined(name.split(and).map(str::to_owned).collect(), and)).collect()
    };
    ANDS.iter().fold(vec![names.to_owned()], part)
}

/// A line such as "Sunday XI:", which introduces the names under it.
fn is_title(line: &str) -> bool {
    typed_name(line).trim_end_matches(['*', '_', ',', ';']).ends_with([':', '：'])
}

fn is_heading(row: &[String]) -> bool {
    row.iter().any(|cell| HEADINGS.contains(&without_emphasis(cell).to_ascii_lowercase().as_str()))
}

/// Whether it starts with a cell that only numbers what follows.
fn is_numbered(row: &[String]) -> bool {
    let is_number = |cell: &str| cell.trim_matches(['#', '(', ')', '.']).parse::<usize>().is_ok();
    matches!(row, [first, second, ..] if is_number(first) && !second.is_empty() && !is_number(second))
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
    // With no mark after it, a number is part of the name, as in "7 Dwarfs", unless it is its place in the list.
    let marked = rest.strip_prefix(['.', ')', ':']).or_else(|| rest.strip_prefix(" - "));
    marked.or_else(|| rest.strip_prefix(' ').filter(|_| number == place))
}
