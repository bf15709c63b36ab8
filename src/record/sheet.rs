//! Puts a game's own part of the score sheet under the match's heading.

use super::{Names, Replay, Scorebook, Setup, wording};
use crate::engine::{HouseRules, PerTeam, Rules, Team};
use crate::games::Format;
use crate::report::sheet::{Extent, Sheet};
use crate::report::words::{dated, isolated};

impl Replay {
    /// The score sheet of a match played on `date`, which may be empty.
    pub fn sheet(&self, date: &str, extent: Extent) -> Sheet {
        let (setup, report) = (self.setup(), self.report());
        let names = setup.name_labels().into_iter();
        let mut details = vec![("Date", date.to_owned())];
        details.extend(names.filter_map(|(key, label)| Some((label, isolated(setup.names.get(key)?)))));
        details.push(("House rules", wording::house_rules(setup)));
        details.retain(|(_, value)| !value.is_empty());
        Sheet {
            heading: setup.format.full_name(),
            running_head: dated(&format!("{} · {}", wording::title(setup), setup.format.name), date),
            details,
            standing: report.standing(),
            unfinished: self.state().outcome().is_none(),
            blank: false,
            body: report.sheet(extent),
        }
    }
}

impl Scorebook {
    /// The replay's sheet, with a footnote for each correction.
    pub fn sheet(&self, date: &str, extent: Extent) -> Sheet {
        let mut sheet = self.replay().sheet(date, extent);
        let footnotes = self.correction_labels().map(|label| format!("Corrected by the umpire: {label}."));
        sheet.body.result.notes.extend(footnotes);
        sheet
    }
}

/// A sheet to fill in by pencil.
pub fn blank_sheet(format: &'static Format) -> Sheet {
    let names = Names { teams: PerTeam::from_fn(|team| team.label().to_owned()), people: Vec::new() };
    let replay = Replay::new(Setup { format, first: Team::Home, house_rules: HouseRules::default(), names });
    let names = replay.setup().name_labels().into_iter().map(|(_, label)| label);
    let labels = ["Date"].into_iter().chain(names).chain(["House rules", "Result"]);
    Sheet {
        heading: format.full_name(),
        running_head: format!("{} · Match:", format.full_name()),
        details: labels.map(|label| (label, String::new())).collect(),
        standing: String::new(),
        unfinished: false,
        blank: true,
        body: replay.report().sheet(Extent::Blank),
    }
}
