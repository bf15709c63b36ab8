//! It's Not Cricket!, reported.

mod analysis;
mod blank;
mod calls;
mod career;
mod charts;
mod commentary;
mod cues;
mod events;
mod faces;
mod leg_sheet;
mod legend;
mod pad;
mod powers;
mod scoreboard;
mod sheet;
mod stakes;
mod story;
mod sums;

pub use analysis::{CAUSES, CHOICES};
pub use career::CAREER;
pub use legend::legends;

use super::rules::Match;
use crate::engine::{DeliveryId, Performance, Team};
use crate::games::{Entry, Pad, Power, Report, umpire};
use crate::report::call::Call;
use crate::report::chart::Chart;
use crate::report::choices::Tally;
use crate::report::decided::Source;
use crate::report::form::DieFigures;
use crate::report::honours::Deeds;
use crate::report::news::News;
use crate::report::scoreboard::Scoreboard;
use crate::report::sheet::{Body, Extent};
use crate::report::table::Table;

type Reporter<'a> = crate::games::reporter::Reporter<'a, Match>;

impl Report for Reporter<'_> {
    fn scoreboard(&self) -> Scoreboard {
        scoreboard::scoreboard(self)
    }

    fn pad(&self) -> Pad {
        pad::pad(&self.briefly())
    }

    fn powers(&self) -> Vec<Power> {
        powers::powers(self)
    }

    fn describe(&self, entry: &Entry) -> String {
        let Entry::ItsNotCricket(entry) = entry else { return entry.to_string() };
        commentary::describe(self, entry)
    }

    fn name_delivery(&self, id: DeliveryId) -> String {
        format!("delivery {}", id.number + 1)
    }

    fn consequence(&self, latest: &Entry) -> String {
        let Entry::ItsNotCricket(latest) = latest else { return latest.to_string() };
        commentary::consequence(&self.briefly(), latest)
    }

    fn event(&self, latest: &Entry) -> Option<News> {
        let Entry::ItsNotCricket(latest) = latest else { return None };
        events::event(&self.briefly(), latest)
    }

    fn cue(&self, latest: Option<&Entry>) -> String {
        cues::cue(&self.briefly(), if let Some(Entry::ItsNotCricket(latest)) = latest { Some(latest) } else { None })
    }

    fn cue_after_undo(&self, undone: &Entry) -> String {
        let Entry::ItsNotCricket(undone) = undone else { return String::new() };
        cues::after_undo(self, undone).unwrap_or_else(|| self.cue(None))
    }

    fn call(&self, latest: Option<&Entry>) -> Call {
        calls::call(self, if let Some(Entry::ItsNotCricket(latest)) = latest { Some(latest) } else { None })
    }

    fn die_figures(&self) -> Vec<DieFigures> {
        analysis::rowler_figures(self.state)
    }

    fn standing(&self) -> String {
        commentary::standing(self)
    }

    fn totals(&self) -> Table {
        sums::totals(self, self.state.innings_that_count())
    }

    fn sheet(&self, extent: Extent) -> Body {
        sheet::body(self, extent)
    }

    fn decider(&self) -> Option<&'static str> {
        match self.state.early_end {
            Some(early_end) => umpire::decider(early_end),
            None => self.state.goes_to_rowl_out().then_some("the Rowl-Out"),
        }
    }

    fn innings_at_stumps(&self) -> Option<usize> {
        self.state.stumps.then(|| self.state.innings_that_count())
    }

    fn lines_up_people(&self, _: Team) -> bool {
        true
    }

    fn performances(&self, team: Team) -> Vec<(String, Performance)> {
        story::performances(self, team)
    }

    fn score(&self, team: Team) -> (String, String) {
        story::score(self, team)
    }

    fn deeds(&self, team: Team) -> Vec<Deeds> {
        story::deeds(self, team)
    }

    fn sources(&self) -> Vec<Source> {
        analysis::sources(self.state)
    }

    fn chases(&self) -> Vec<Chart> {
        (0..self.state.innings_that_count()).map(|innings| charts::chase(self, innings)).collect()
    }

    fn choices(&self, team: Team) -> Vec<Tally> {
        analysis::choices(self.state, team)
    }

    fn charts(&self) -> Vec<Chart> {
        charts::charts(self)
    }
}
