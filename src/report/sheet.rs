//! The score sheet: everything needed to check each sum with a pencil.

use super::table::Table;
use super::words;
use crate::record::{Names, Record, Setup};
use crate::rules::{DeliveryId, Format, GameInfo, HouseRules, PerTeam, Team};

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
    pub tone: &'static str,
    pub spoken: String,
}

/// A round or an over.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub marks: Vec<Mark>,
    pub runs: String,
    /// A round's extras, or the score after an over.
    pub aside: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    /// A column for each delivery, and perhaps a row of extras under each line.
    Rounds { extras: bool },
    /// Lines of any length, each ending in the score so far.
    Overs,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    pub layout: Layout,
    /// How many lines come before this grid's first.
    pub skipped: usize,
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Section {
    pub title: String,
    pub score: String,
    /// Its layout, as a style's name.
    pub shape: &'static str,
    pub grids: Vec<Grid>,
    pub tables: Vec<Table>,
    pub notes: Vec<String>,
}

/// A game's own part of the sheet.
#[derive(Clone, Debug, PartialEq)]
pub struct Body {
    pub legs: Vec<Section>,
    pub result: Section,
    /// What the signs mean, with `|` between one and the next.
    pub key: &'static str,
    pub signers: &'static [&'static str],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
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
    pub fn of(record: &Record, date: &str, extent: Extent) -> Self {
        let (setup, report) = (&record.setup, super::of(record));
        let mut details = Vec::new();
        details.extend((!date.is_empty()).then(|| ("Date", date.to_owned())));
        details.extend(
            setup
                .name_labels()
                .into_iter()
                .filter_map(|(key, label)| Some((label, words::isolated(setup.names.get(key)?)))),
        );
        details.extend(Some(("House rules", words::house_rules(setup))).filter(|(_, rules)| !rules.is_empty()));

        let mut body = report.sheet(extent);
        body.result.notes.extend(record.correction_labels().map(|label| format!("Corrected by the umpire: {label}.")));
        Self {
            heading: words::format(setup),
            running_head: words::dated(&[&words::title(setup), setup.format.name].join(" · "), date),
            details,
            standing: report.standing(),
            unfinished: record.game().outcome().is_none(),
            blank: false,
            body,
        }
    }

    pub fn blank(game: &'static GameInfo, format: &'static Format) -> Self {
        let setup = stand_in(game, format);
        let mut labels = vec!["Date"];
        labels.extend(setup.name_labels().into_iter().map(|(_, label)| label));
        labels.extend(["House rules", "Result"]);
        Self {
            heading: words::format(&setup),
            running_head: [&words::format(&setup), "Match:"].join(" · "),
            details: labels.into_iter().map(|label| (label, String::new())).collect(),
            standing: String::new(),
            unfinished: false,
            blank: true,
            body: super::report(&setup.start(), &setup).sheet(Extent::Blank),
        }
    }
}

/// A set-up for pages about a format and no match in particular.
pub fn stand_in(game: &'static GameInfo, format: &'static Format) -> Setup {
    let teams = PerTeam::from_fn(|team| team.label().to_owned());
    Setup {
        game,
        format,
        first: Team::Home,
        house_rules: HouseRules::default(),
        names: Names { teams, people: Vec::new() },
    }
}
