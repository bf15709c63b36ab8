//! Puts a game's own part of the score sheet under the match's heading.

use super::footnote::{Footnote, footnotes};
use super::{Names, Replay, Scorebook, Setup, UndoStep, wording};
use crate::engine::{Amendable, HouseRules, PerTeam, Rules, Team};
use crate::games::{Entry, Format, ruling_footnote};
use crate::report::news::News;
use crate::report::scoreboard::Scoreboard;
use crate::report::sheet::{Extent, Mark, Sheet};
use crate::report::words::{dotted, isolated, listed};

impl Replay {
    /// The score sheet of a match played on `date`, which may be empty.
    pub fn sheet(&self, date: &str, extent: Extent) -> Sheet {
        let setup = self.setup();
        let report = self.report();
        // The teams are in the title.
        let names = setup.name_labels().into_iter().skip(setup.format.teams().len());
        let mut details = vec![("Date", date.to_owned())];
        details.extend(names.filter_map(|(key, label)| Some((label, isolated(setup.names.get(key)?)))));
        details.push(("House rules", setup.format.describe_house_rules(&setup.house_rules)));
        details.retain(|(_, value)| !value.is_empty());
        let mut body = report.sheet(extent);
        let legs_begun = self.state().place().legs_begun;
        let uncounted = report.innings_at_stumps().map_or(0, |innings| legs_begun.saturating_sub(2 * innings));
        for leg in body.legs.iter_mut().rev().take(uncounted) {
            leg.score = dotted(&leg.score, "did not count");
        }
        Sheet {
            title: wording::title(setup),
            heading: setup.format.full_name(),
            running_head: dotted(&format!("{} · {}", wording::title(setup), setup.format.name), date),
            details,
            standing: report.standing(),
            unfinished: self.state().result().outcome.is_none(),
            blank: false,
            body,
        }
    }
}

impl Scorebook {
    /// The replay's sheet, with a footnote for each correction and a sign in each box that one touched.
    pub fn sheet(&self, date: &str, extent: Extent) -> Sheet {
        let mut sheet = self.replay().sheet(date, extent);
        let corrections = self.corrections_for_others();
        let footnotes = footnotes(&corrections);
        self.drop_swap_notes(&mut sheet, &footnotes);
        sheet.details.extend(self.fixture.as_deref().map(|fixture| ("Fixture", isolated(fixture))));
        let lines = sheet.body.legs.iter_mut().flat_map(|leg| &mut leg.grids).flat_map(|grid| &mut grid.lines);
        sign_amended(lines.flat_map(|line| &mut line.marks), &footnotes);
        sheet
            .body
            .result
            .notes
            .extend(footnotes.iter().map(|footnote| format!("‡ {}.", footnote.worded(self.replay()))));
        sheet
    }

    /// The replay's scoreboard, with its cue, its news and a sign in each box that a correction touched.
    pub fn scoreboard(&self) -> Scoreboard {
        let just_entered = match self.next_undo() {
            Some(UndoStep::Entry(entry)) if self.parts().undone.is_empty() => Some(entry),
            _ => None,
        };
        let mut scoreboard =
            Scoreboard { cue: self.cue(just_entered), ..self.replay().as_counted(|report| report.scoreboard()) };
        let event = just_entered.and_then(|latest| self.report().event(latest));
        scoreboard.news = match event {
            Some(event) if scoreboard.interval.is_some() => {
                News { detail: dotted(&event.detail, &scoreboard.cue), ..event }
            }
            Some(event) => event,
            None => News::ordinary(&scoreboard, self.latest_change()),
        };
        sign_amended(scoreboard.deliveries.iter_mut(), &footnotes(&self.parts().corrections));
        scoreboard
    }

    fn latest_change(&self) -> String {
        match self.next_redo() {
            Some(UndoStep::Correction(_)) => "Correction undone".to_owned(),
            Some(step) => format!("Undone: {}", self.describe(step)),
            None => self.replay().consequence(),
        }
    }

    /// What to do at the table after the `latest` entry or, with none, after an undo or a correction.
    pub(super) fn cue(&self, latest: Option<&Entry>) -> String {
        match (latest, self.next_redo()) {
            (None, Some(UndoStep::Entry(undone))) => self.report().cue_after_undo(undone),
            _ => self.report().cue(latest),
        }
    }

    /// An amendment's own footnote tells of the swaps that it made, so they have no lines like the umpire's.
    fn drop_swap_notes(&self, sheet: &mut Sheet, footnotes: &[Footnote]) {
        let Some(swap) = self.state().swap_ends() else { return };
        for &at in footnotes.iter().flat_map(|footnote| &footnote.swaps) {
            let line = ruling_footnote(&*self.report(), at, &swap);
            // A sheet of the latest leg alone has no place for the earlier ones.
            let legs_left_out = self.state().place().legs_begun.saturating_sub(sheet.body.legs.len());
            if let Some(leg) = at.leg.checked_sub(legs_left_out).and_then(|leg| sheet.body.legs.get_mut(leg))
                && let Some(place) = leg.notes.iter().position(|note| *note == line)
            {
                leg.notes.remove(place);
            }
        }
    }
}

fn sign_amended<'a>(marks: impl Iterator<Item = &'a mut Mark>, footnotes: &[Footnote]) {
    for mark in
        marks.filter(|mark| mark.id.is_some_and(|id| footnotes.iter().any(|footnote| footnote.boxes.contains(&id))))
    {
        mark.signs.push('‡');
        mark.spoken.push_str(". Amended");
    }
}

/// A sheet to fill in by pencil.
pub fn blank_sheet(format: &'static Format) -> Sheet {
    let names = Names::of_teams(PerTeam::from_fn(|team| {
        if format.solo { format.side_label(team) } else { team.label() }.to_owned()
    }));
    let replay = Replay::new(Setup::new(format, Team::Home, names, HouseRules::default()));
    let names = replay.setup().name_labels().into_iter().map(|(_, label)| label);
    let labels = ["Date"].into_iter().chain(names).chain(["House rules", "Result"]);
    Sheet {
        title: String::new(),
        heading: format.full_name(),
        running_head: format!("{} · Match:", format.full_name()),
        details: labels.map(|label| (label, String::new())).collect(),
        standing: String::new(),
        unfinished: false,
        blank: true,
        body: replay.report().sheet(Extent::Blank),
    }
}

/// The same for one fixture, with its teams and its house rules filled in. `place` says when and where it is played.
pub fn named_blank_sheet(setup: Setup, competition: &str, place: &str) -> Sheet {
    let title = wording::title(&setup);
    let house_rules = setup.format.describe_house_rules(&setup.house_rules);
    let players = Team::ALL.iter().filter(|&&team| !setup.names.line_ups[team].is_empty()).map(|&team| {
        (
            setup.format.side_label(team),
            listed(setup.names.line_ups[team].iter().map(|player| isolated(&player.name)).collect()),
        )
    });
    let filled = [("Fixture", isolated(competition)), ("House rules", house_rules)].into_iter().chain(players);
    let to_fill = ["Umpire", "Result"].map(|label| (label, String::new()));
    Sheet {
        running_head: dotted(&title, place),
        title,
        heading: setup.format.full_name(),
        details: filled.filter(|(_, value)| !value.is_empty()).chain(to_fill).collect(),
        standing: place.to_owned(),
        unfinished: false,
        blank: true,
        body: Replay::new(setup).report().sheet(Extent::Blank),
    }
}
