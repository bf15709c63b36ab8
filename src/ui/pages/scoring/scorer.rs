//! The match on this page. Every change goes through here, and is saved before the next.

use std::sync::Arc;

use leptos::prelude::*;

use super::solo_form::solo_form;
use super::voice::Voice;
use crate::competition::reports::Preview;
use crate::document::{Id, Millis};
use crate::engine::{ClockPhase, DeliveryId, Rules};
use crate::games::{Entry, Pad};
use crate::library::competitions::scores;
use crate::library::{Open, Refresh};
use crate::platform::{speech, time};
use crate::report::scoreboard::Scoreboard;
use crate::report::sheet::{Extent, Sheet};
use crate::report::story::Story;
use crate::scorebook::{ClockFace, Declined, Practice, Scorebook, calls, story};
use crate::ui::components::KeyTarget;
use crate::ui::route::{Dialog, MatchView, Page};
use crate::ui::state::{
    ClockWatch, Navigation, Notices, Saves, use_clock_watch, use_navigation, use_notices, use_preferences, use_saves,
};
use crate::ui::transfer::exporting::file_stem;
use crate::ui::transfer::printing::Printable;

/// One change to a match, to be made at a given time.
type Change<'a> = dyn Fn(&mut Scorebook, Millis) -> Result<(), Declined> + Send + Sync + 'a;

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
    open: RwSignal<Open<Scorebook>>,
    /// A change that waits for the umpire to have seen what it does to a knock-out.
    waiting: RwSignal<Option<(Preview, Arc<Change<'static>>)>>,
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
    pub fn new(open: Open<Scorebook>, shown: MatchView) -> Self {
        let scorer = Self::reading(RwSignal::new(open), shown, None);
        scorer.take_up_clock();
        Effect::watch(move || scorer.saves.changed.track(), move |_, _, _| _ = scorer.refresh(), false);
        scorer
    }

    /// For a practice leg, from its `start`.
    pub fn practising(start: Practice) -> Self {
        let open = RwSignal::new(Open::unsaved(start.scorebook()));
        let practice =
            Memo::new(move |last: Option<&Practice>| last.unwrap_or(&start).follow(open.read().document.log()));
        Self::reading(open, MatchView::Pad, Some(practice))
    }

    fn reading(open: RwSignal<Open<Scorebook>>, shown: MatchView, practice: Option<Memo<Practice>>) -> Self {
        let clock_watch = use_clock_watch();
        let form = solo_form(open);
        let preferences = use_preferences();
        let is_big = Memo::new(move |_| shown == MatchView::Pad && preferences.wants_big_pad());
        let voice = Voice::new();
        voice.attend(shown == MatchView::Pad);
        Self {
            scoreboard: Memo::new(move |_| {
                let scorebook = &open.read().document;
                let mut scoreboard = scorebook.scoreboard();
                if let Some(form) = form {
                    form.read().oppose(&mut scoreboard, &scorebook.state().result());
                }
                scoreboard
            }),
            pad: Memo::new(move |_| {
                let mut pad = open.read().document.pad(time::now());
                if let Some(practice) = practice {
                    practice.get().guide(&mut pad);
                }
                if is_big.get() { pad.enlarged() } else { pad }
            }),
            clock: Memo::new(move |_| {
                clock_watch.tick.track();
                open.read().document.clock(time::now()).filter(|face| face.phase != ClockPhase::Over)
            }),
            practice,
            is_big,
            voice,
            open,
            waiting: RwSignal::new(None),
            shown,
            saves: use_saves(),
            notices: use_notices(),
            navigation: use_navigation(),
            clock_watch,
        }
    }

    /// Reads the match, and follows it.
    pub fn with<T>(self, read: impl FnOnce(&Scorebook) -> T) -> T {
        read(&self.open.read().document)
    }

    /// Reads the match as it is now.
    pub fn with_untracked<T>(self, read: impl FnOnce(&Scorebook) -> T) -> T {
        read(&self.open.read_untracked().document)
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
            (scorebook.sheet(&time::date(scorebook.played()), Extent::Whole), file_stem(scorebook))
        };
        Callback::new(move |()| self.with_untracked(whole))
    }

    pub fn id(self) -> Id {
        self.with_untracked(|scorebook| scorebook.header.id.clone())
    }

    /// One of its pages.
    pub fn page(self, view: MatchView) -> Page {
        Page::Match(self.id(), view)
    }

    /// Makes a change and saves it, or says why not. Returns whether it was made.
    ///
    /// One that would unsettle a knock-out is previewed first.
    pub fn change(
        self,
        change: impl Fn(&mut Scorebook, Millis) -> Result<(), Declined> + Send + Sync + 'static,
    ) -> bool {
        let Some(preview) = self.preview_of(&change) else { return self.change_as_previewed(&change) };
        self.waiting.set(Some((preview, Arc::new(change))));
        self.navigation.open(Dialog::Preview);
        false
    }

    /// What the waiting change would do.
    pub fn preview(self) -> Option<Preview> {
        self.waiting.read().as_ref().map(|(preview, _)| preview.clone())
    }

    /// Makes the waiting change.
    pub fn go_ahead(self) {
        if let Some((_, change)) = self.waiting.try_update(Option::take).flatten() {
            self.navigation.close_dialog();
            self.change_as_previewed(&*change);
        }
    }

    /// Only a match that has ended has a result to unsettle.
    fn preview_of(self, change: &Change) -> Option<Preview> {
        self.has_ended().then_some(())?;
        self.with_untracked(|now| {
            let mut changed = now.clone();
            change(&mut changed, time::now()).ok()?;
            self.saves.read(|library| scores::preview(library, now, changed.replay()))
        })
    }

    fn has_ended(self) -> bool {
        self.with_untracked(|scorebook| scorebook.state().outcome().is_some())
    }

    /// [`Self::change`], where the umpire has been shown what it does.
    pub fn change_as_previewed(self, change: &Change) -> bool {
        self.notices.dismiss();
        let refresh = self.refresh();
        if refresh == Refresh::CaughtUp {
            self.notices
                .say("This match had moved on in another tab, so that tap was not entered. It is up to date now.");
            return false;
        }
        if self.clock_watch.mend_clocks() {
            self.refresh();
        }
        let before = self.voice.is_wanted().then(|| self.with_untracked(Scorebook::clone));
        let had_ended = self.has_ended();
        let changed = change(&mut self.open.write().document, time::now());
        if let Some(before) = before.filter(|_| changed.is_ok()) {
            speech::say(&self.with_untracked(|after| calls::of_change(&before, after, time::now())));
        }
        match changed {
            Ok(()) if refresh == Refresh::Deleted => {
                self.save();
                self.notices.say("This match had been deleted in another tab. Scoring in it has brought it back.");
            }
            Ok(()) => self.save(),
            Err(declined) => self.notices.say(declined.to_string()),
        }
        if changed.is_ok() && (had_ended || self.has_ended()) && self.practice.is_none() {
            self.saves.write(|library| self.with_untracked(|scorebook| scores::note_as_previewed(library, scorebook)));
        }
        changed.is_ok()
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

    fn save(self) {
        if self.practice.is_some() {
            return;
        }
        self.saves.write(|library| library.save(&mut self.open.write_untracked()));
        self.with_untracked(|scorebook| self.clock_watch.follow(scorebook));
    }

    /// A clock that was started after now would stand still: the time was set back, or another phone's was ahead.
    fn take_up_clock(self) {
        let ahead = self.with_untracked(|scorebook| scorebook.clock_ahead_of(time::now()));
        if ahead > 0 {
            self.open.write().document.follow_time_back(ahead, time::now());
            self.save();
        }
        self.with_untracked(|scorebook| self.clock_watch.follow(scorebook));
    }

    fn refresh(self) -> Refresh {
        if self.practice.is_some() {
            return Refresh::Current;
        }
        let refresh = self.open.try_maybe_update(|open| {
            let refresh = self.saves.write(|library| library.refresh(open));
            (matches!(refresh, Refresh::CaughtUp | Refresh::Moved), refresh)
        });
        match refresh {
            Some(Refresh::CaughtUp) => self.take_up_clock(),
            Some(Refresh::Moved) => {
                self.navigation.replace(&self.page(self.shown));
                self.notices.say(
                    "This match’s save was changed elsewhere and no longer fits. \
                    Both are kept, and you are scoring a copy.",
                );
            }
            _ => {}
        }
        refresh.unwrap_or(Refresh::Current)
    }
}
