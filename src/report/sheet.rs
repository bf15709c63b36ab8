//! The score sheet: everything needed to check each sum with a pencil.

use super::chart::Chart;
use super::table::Table;
use super::tone::Tone;
use crate::engine::DeliveryId;

/// The most rounds or overs in a match that is read at one go.
const SHORT_MATCH: usize = 4;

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
    /// How the dismissal came about, in the key's letters.
    pub how: &'static str,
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
    /// A column for each delivery, and perhaps one for each line's extras.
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
    /// What each line is, and then what each of its sums is.
    pub fn headings(&self) -> (&'static str, &'static [&'static str]) {
        match self.layout {
            Layout::Overs => ("Over", &["Runs", "Score"]),
            Layout::Rounds { extras: true } => ("Round", &["Rolled", "Extras"]),
            Layout::Rounds { extras: false } => ("Round", &["Rolled"]),
        }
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
    pub score: String,
    pub kind: SectionKind,
    pub grids: Vec<Grid>,
    pub tables: Vec<Table>,
    pub notes: Vec<String>,
}

/// One line of a sheet's key. No two have the same letters, or the same colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sign {
    pub letters: &'static str,
    pub meaning: &'static str,
    pub tone: Option<Tone>,
}

impl Sign {
    pub const fn plain(letters: &'static str, meaning: &'static str) -> Self {
        Self { letters, meaning, tone: None }
    }

    pub const fn coloured(letters: &'static str, meaning: &'static str, tone: Tone) -> Self {
        Self { letters, meaning, tone: Some(tone) }
    }
}

/// A game's own part of the sheet.
#[derive(Clone, Debug, PartialEq)]
pub struct Body {
    pub legs: Vec<Section>,
    pub result: Section,
    /// The figures of each side's people, from all that was played.
    pub players: Vec<Table>,
    pub key: &'static [Sign],
    /// For the printed page, if it has room.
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

impl Sheet {
    /// Whether a phone shows `leg` unfolded at first: the one in play, or all of a short match.
    pub fn leads_with(&self, leg: usize) -> bool {
        let lines: usize = self.body.legs.iter().flat_map(|leg| &leg.grids).map(|grid| grid.lines.len()).sum();
        lines <= SHORT_MATCH || (self.unfinished && leg + 1 == self.body.legs.len())
    }
}
