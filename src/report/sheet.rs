//! The score sheet: everything needed to check each sum with a pencil.

use super::chart::Chart;
use super::table::{Table, cells};
use super::tone::Tone;
use crate::engine::DeliveryId;

/// The characters of footnotes that usually fit across a printed page.
const PRINTED_LINE: usize = 115;

/// How much of a sheet is wanted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extent {
    Whole,
    /// The latest leg alone, beside the pad.
    Latest,
    /// Every leg that could be played, to fill in by pencil.
    Blank,
}

/// One delivery's box, on the sheet or in the strip. The default is one yet to come.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mark {
    pub id: Option<DeliveryId>,
    /// Who played it, in short.
    pub who: String,
    pub score: String,
    pub extra: String,
    /// Signs from the key: a tag, a challenge, a breach let stand.
    pub signs: String,
    pub kind: MarkKind,
    /// The colour of the die that shaped it: its Rowler's, or the batter's.
    pub die: Option<Tone>,
    pub spoken: String,
}

/// What a delivery came to, which decides its box's colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum MarkKind {
    #[default]
    ToCome,
    Dot,
    Runs,
    Boundary,
    Extra,
    Out,
}

impl MarkKind {
    /// For a delivery that scored `runs` off the bat.
    pub fn of_runs(runs: i32) -> Self {
        match runs {
            0 => Self::Dot,
            1..4 => Self::Runs,
            _ => Self::Boundary,
        }
    }
}

/// A round or an over.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// From 1.
    pub number: usize,
    pub marks: Vec<Mark>,
    pub runs: String,
    /// A round's extras, or the score after an over.
    pub aside: String,
}

/// How a grid is laid out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    /// A column for each delivery, and perhaps a row of extras under each line.
    Rounds { extras: bool },
    /// Lines of any length, each ending in the score so far.
    Overs,
}

/// Some lines of boxes.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    pub layout: Layout,
    pub lines: Vec<Line>,
}

impl Grid {
    /// What stands over each column.
    pub fn headings(&self) -> Vec<String> {
        if self.layout == Layout::Overs {
            return cells(&["Over", "Balls", "Runs", "Score"]);
        }
        let deliveries = (1..=self.lines.first().map_or(0, |line| line.marks.len())).map(|number| number.to_string());
        ["Round".to_owned()].into_iter().chain(deliveries).chain(["Rolled".to_owned()]).collect()
    }
}

/// How a section is laid out.
#[derive(Clone, Copy, Debug, Default, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum SectionKind {
    Leg,
    Innings,
    #[default]
    Result,
}

/// One leg of the sheet, or its result.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Section {
    pub title: String,
    /// Its team and total in a few characters, to find it by.
    pub tab: String,
    pub score: String,
    pub kind: SectionKind,
    pub grids: Vec<Grid>,
    pub tables: Vec<Table>,
    pub notes: Vec<String>,
}

impl Section {
    /// About how many printed lines its footnotes take.
    pub fn note_lines(&self) -> usize {
        self.notes.iter().map(|note| note.len() + 3).sum::<usize>().div_ceil(PRINTED_LINE)
    }
}

/// A game's own part of the sheet.
#[derive(Clone, Debug, PartialEq)]
pub struct Body {
    pub legs: Vec<Section>,
    pub result: Section,
    /// What the signs mean, with the colour that goes with each, if any.
    pub key: &'static [(&'static str, Option<Tone>)],
    /// For the printed page, where it has room.
    pub chart: Option<Chart>,
    pub signers: Vec<String>,
}

/// A whole sheet, as it is shown and printed.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    /// The teams, or nothing on a blank sheet.
    pub title: String,
    pub heading: String,
    /// Says which match each printed page belongs to.
    pub running_head: String,
    pub details: Vec<(&'static str, String)>,
    pub standing: String,
    pub unfinished: bool,
    pub blank: bool,
    pub body: Body,
}
