//! The match on this page: its readings, and what is shown and said of each tap.

use std::sync::Arc;

use leptos::prelude::*;

use super::solo_form::solo_form;
use super::voice::Voice;
use crate::competition::reports::Preview;
use crate::document::{Id, Millis};
use crate::engine::{ClockPhase, DeliveryId, Rules};
use crate::games::{Entry, Pad};
use crate::library::{Library, Refresh, Scoring, Tap, Tapped};
use crate::platform::{speech, time};
use crate::report::scoreboard::Scoreboard;
use crate::report::sheet::{Extent, Sheet};
use crate::report::story::Story;
use crate::scorebook::{ClockFace, Declined, Practice, Replay, Scorebook, calls, story};
use crate::ui::components::KeyTarget;
use crate::ui::route::{Dialog, MatchView, Page};
use crate::ui::state::{
    ClockWatch, Navigation, Notices, Saves, use_clock_watch, use_navigation, use_notices, use_preferences, use_saves,
};
use crate::ui::transfer::exporting::file_stem;
use crate::ui::transfer::printing::{Paper, Printable};

/// An open match, with the readings that more than one component needs.
#[derive(Clone, Copy)]
pub struct Scorer {
    pub scoreboard: Memo<Scoreboard>,
    pub pad: Memo<Pad>,
    /// The clock of a timed leg that is in play.
    pub clock: Memo<Option<ClockFace>>,
    /// The learner's place, if this is a practice leg, which is never saved.
    pub practice: Option<Memo<Practice>>,
    /// Whether the pad is the big one.
    pub is_big: Memo<bool>,
    voice: Voice,
    scoring: RwSignal<Scoring>,
    shown: MatchView,
    saves: Saves,
    notices: Notices,
    navigation: Navigation,
    clock_watch: ClockWatch,
}

/// The [`Scorer`] of the match that this component is within.
pub fn use_scorer() -> Scorer {
    expect_context()
}

impl Scorer {
    pub fn new(scoring: Scoring, shown: MatchView) -> Self {
        let scorer = Self::reading(RwSignal::new(scoring), shown, None);
        scorer.watch_clock();
        Effect::watch(move || scorer.saves.changed.track(), move |_, _, _| scorer.refresh(), false);
        scorer
    }

    /// For a practice leg, from its `start`.
    pub fn practising(start: Practice) -> Self {
        let scoring = RwSignal::new(Scoring::practice(start.scorebook()));
        let practice =
            Memo::new(move |last: Option<&Practice>| last.unwrap_or(&start).follow(scoring.read().scorebook().log()));
        Self::reading(scoring, MatchView::Pad, Some(practice))
    }

    fn reading(scoring: RwSignal<Scoring>, shown: MatchView, practice: Option<Memo<Practice>>) -> Self {
        let clock_watch = use_clock_watch();
        let form = solo_form(scoring);
        let preferences = use_preferences();
        let is_big = Memo::new(move |_| shown == MatchView::Pad && preferences.wants_big_pad());
        let voice = Voice::new();
        voice.attend(shown == MatchView::Pad);
        Self {
            scoreboard: Memo::new(move |_| {
                let scoring = scoring.read();
                let scorebook = scoring.scorebook();
                let mut scoreboard = scorebook.scoreboard();
                if let Some(form) = form {
                    form.read().oppose(&mut scoreboard, &scorebook.state().result());
                }
                scoreboard
            }),
            pad: Memo::new(move |_| {
                let mut pad = scoring.read().scorebook().pad(time::now());
                if let Some(practice) = practice {
                    practice.get().guide(&mut pad);
                }
                if is_big.get() { pad.enlarged() } else { pad }
            }),
            clock: Memo::new(move |_| {
                clock_watch.tick.track();
                scoring.read().scorebook().clock(time::now()).filter(|face| face.phase != ClockPhase::Over)
            }),
            practice,
            is_big,
            voice,
            scoring,
            shown,
            saves: use_saves(),
            notices: use_notices(),
            navigation: use_navigation(),
            clock_watch,
        }
    }

    /// Reads the match, and follows it.
    pub fn with<T>(self, read: impl FnOnce(&Scorebook) -> T) -> T {
        read(self.scoring.read().scorebook())
    }

    /// Reads the match as it is now.
    pub fn with_untracked<T>(self, read: impl FnOnce(&Scorebook) -> T) -> T {
        read(self.scoring.read_untracked().scorebook())
    }

    /// Its score sheet.
    pub fn sheet(self, extent: Extent) -> Memo<Sheet> {
        Memo::new(move |_| self.with(|scorebook| scorebook.sheet(&time::date(scorebook.played()), extent)))
    }

    /// Its story, which it follows.
    pub fn story(self) -> Story {
        self.with(|scorebook| story::story(scorebook.replay(), &time::date(scorebook.played())))
    }

    /// Its whole sheet, for when that is printed.
    pub fn printable(self) -> Printable {
        let whole = |scorebook: &Scorebook| {
            (
                Paper::Sheet(scorebook.sheet(&time::date(scorebook.played()), Extent::Whole)),
                file_stem(scorebook) + " sheet",
            )
        };
        Callback::new(move |()| self.with_untracked(whole))
    }

    pub fn is_on_the_pad(self) -> bool {
        self.shown == MatchView::Pad
    }

    pub fn id(self) -> Id {
        self.with_untracked(|scorebook| scorebook.header.id.clone())
    }

    /// One of its pages.
    pub fn page(self, view: MatchView) -> Page {
        Page::Match(self.id(), view)
    }

    /// Makes a change and saves it, or says why not. Returns whether it was made, with nothing left to ask.
    pub fn change(
        self,
        change: impl Fn(&mut Scorebook, Millis) -> Result<(), Declined> + Send + Sync + 'static,
    ) -> bool {
        self.change_as_previewed(None, change)
    }

    /// [`Self::change`], where the umpire has been shown any preview that [`Self::preview_of`] gave.
    pub fn change_as_previewed(
        self,
        shown: Option<&Preview>,
        change: impl Fn(&mut Scorebook, Millis) -> Result<(), Declined> + Send + Sync + 'static,
    ) -> bool {
        let tap: Tap = Arc::new(change);
        self.show(|scoring, library| Some(scoring.tap(library, tap, shown, time::now())))
    }

    /// What it would do to a title or a draw if the match were `changed` so.
    pub fn preview_of(self, changed: &Replay) -> Option<Preview> {
        self.saves.read(|library| self.scoring.read_untracked().preview_of(library, changed))
    }

    /// What the waiting change would do.
    pub fn preview(self) -> Option<Preview> {
        self.scoring.read().preview().cloned()
    }

    /// Makes the waiting change.
    pub fn go_ahead(self) {
        if self.show(|scoring, library| scoring.go_ahead(library, time::now())) {
            self.navigation.close_dialog();
        }
    }

    fn show(self, tap: impl FnOnce(&mut Scoring, &mut Library) -> Option<Tapped>) -> bool {
        self.notices.dismiss();
        if self.clock_watch.mend_clocks() {
            self.refresh();
        }
        let id = self.id();
        let before = self.voice.is_wanted().then(|| self.with_untracked(Scorebook::clone));
        let Some(tapped) = self.saves.write(|library| tap(&mut self.scoring.write(), library)) else { return false };
        if let Some(before) = before.filter(|_| tapped.is_entered()) {
            speech::say(&self.with_untracked(|after| calls::of_change(&before, after, time::now())));
        }
        self.watch_clock();
        self.follow_any_move(&id);
        match tapped {
            Tapped::Entered => {}
            Tapped::BroughtBack => {
                self.notices.say("This match had been deleted in another tab. Scoring in it has brought it back.");
            }
            Tapped::Previewed | Tapped::ResultHeld => self.navigation.open(Dialog::Preview),
            Tapped::Overtaken => self
                .notices
                .say("This match had moved on in another tab, so that tap was not entered. It is up to date now."),
            Tapped::Declined(declined) => self.notices.say(declined.to_string()),
        }
        matches!(tapped, Tapped::Entered | Tapped::BroughtBack)
    }

    /// Enters `entry`, and closes the dialog that it came from.
    pub fn enter(self, entry: Entry) {
        if self.change(move |scorebook, now| scorebook.enter(entry.clone(), now)) {
            self.navigation.close_dialog();
        }
    }

    /// For keys that enter straight into the log.
    pub fn log(self) -> KeyTarget {
        KeyTarget { enter: Callback::new(move |entry| self.enter(entry)), is_log: true.into() }
    }

    /// For boxes that open the amendment of their delivery.
    pub fn amender(self) -> Callback<DeliveryId> {
        Callback::new(move |id| match self.practice {
            Some(_) => self.notices.say("In a real match, a tap on any box amends that delivery."),
            None => self.navigation.open(Dialog::Amend(id)),
        })
    }

    fn watch_clock(self) {
        if self.practice.is_none() {
            self.with_untracked(|scorebook| self.clock_watch.follow(scorebook));
        }
    }

    fn refresh(self) {
        let id = self.id();
        self.scoring.maybe_update(|scoring| {
            let refresh = self.saves.write(|library| scoring.refresh(library, time::now()));
            matches!(refresh, Refresh::CaughtUp | Refresh::Moved)
        });
        self.watch_clock();
        self.follow_any_move(&id);
    }

    /// The match goes on under another id than the one that it `had`, if its save no longer fits.
    fn follow_any_move(self, had: &Id) {
        if self.id() != *had {
            self.navigation.replace(&self.page(self.shown));
            self.notices.say(
                "This match’s save was changed elsewhere and no longer fits. Both are kept, and you are scoring a copy.",
            );
        }
    }
}
