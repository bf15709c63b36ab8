//! Reads a list of teams as people type or paste it.

use std::collections::HashSet;

use crate::engine::TeamKey;
use crate::engine::entry::one_line;

const SEPARATORS: [char; 3] = [',', ';', '\t'];
const BULLETS: [char; 5] = ['-', '–', '*', '•', '·'];
/// What a spreadsheet's column, or a message, may have above the names.
const HEADINGS: [&str; 6] = ["team", "teams", "team name", "name", "names", "players"];

/// The names in `text`: one to a line or parted by commas, without their numbers, bullets, quotes or heading.
pub fn read(text: &str) -> Vec<String> {
    let text = text.replace(['\u{FEFF}', '\u{200B}'], "");
    let mut lines: Vec<&str> = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()).collect();
    let is_heading = |line: &str| {
        cells(line, &['\t'])
            .iter()
            .any(|cell| HEADINGS.contains(&cell.trim_end_matches(':').to_ascii_lowercase().as_str()))
    };
    if lines.len() > 1 && is_heading(lines[0]) {
        lines.remove(0);
    }
    // Among lines that have no comma, one that has is a name, such as "Smith, Jones & Co".
    let runs_on = match lines.as_slice() {
        [_] => true,
        [] => false,
        [earlier @ .., _] => earlier.iter().all(|line| line.contains([',', ';'])),
    };
    let names_in = |line: &str| {
        let mut cells = cells(line, if runs_on { &SEPARATORS } else { &['\t'] });
        // Of a spreadsheet's row, the name is the first cell that is not a number.
        let is_number = |cell: &String| cell.trim_end_matches('.').bytes().all(|byte| byte.is_ascii_digit());
        if !cells.iter().all(is_number) {
            cells.retain(|cell| !is_number(cell));
        }
        cells.truncate(if runs_on { usize::MAX } else { 1 });
        cells
    };
    let names = unmarked(lines.into_iter().flat_map(names_in).collect());
    names.iter().map(|name| unquoted(name)).filter(|name| !name.is_empty()).collect()
}

/// `names` as the text of a list that [`read`] gives back. They are in quotes only if they would be misread.
pub fn write(names: &[String]) -> String {
    let plain: String = names.iter().map(|name| format!("{name}\n")).collect();
    if read(&plain) == names {
        return plain;
    }
    names.iter().map(|name| format!("\"{}\"\n", name.replace('"', "\"\""))).collect()
}

/// `names` with only the first spelling of each team.
pub fn without_repeats(names: &[String]) -> Vec<String> {
    let mut seen = HashSet::new();
    names.iter().filter(|name| seen.insert(TeamKey::of(name))).cloned().collect()
}

/// The parts of `line` that are not empty. Within a part that begins with a quote, no separator counts.
fn cells(line: &str, separators: &[char]) -> Vec<String> {
    let mut parts = Vec::new();
    let (mut part, mut quotes) = (String::new(), 0);
    for character in line.chars() {
        let in_quotes = quotes % 2 == 1 && part.trim_start().starts_with('"');
        if separators.contains(&character) && !in_quotes {
            parts.push(std::mem::take(&mut part));
            quotes = 0;
        } else {
            part.push(character);
            quotes += usize::from(character == '"');
        }
    }
    parts.push(part);
    parts.iter().map(|part| one_line(part.trim_end_matches(SEPARATORS))).filter(|part| !part.is_empty()).collect()
}

fn unquoted(cell: &str) -> String {
    let inner = cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"'));
    inner.map_or_else(|| cell.to_owned(), |inner| one_line(&inner.replace("\"\"", "\"")))
}

/// `names` without their bullets or numbers, if more than one has them. Alone, "1. FC Köln" is a name.
fn unmarked(names: Vec<String>) -> Vec<String> {
    let bare: Vec<Option<&str>> = names.iter().zip(1..).map(|(name, place)| after_mark(name, place)).collect();
    if bare.iter().flatten().count() < 2 {
        return names;
    }
    names.iter().zip(bare).map(|(name, bare)| bare.unwrap_or(name).trim().to_owned()).collect()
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
