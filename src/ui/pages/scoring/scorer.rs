//! The match on this page. Every change goes through here, and is saved before the next.

use leptos::prelude::*;

use crate::engine::{ClockPhase, DeliveryId};
use crate::games::{Entry, Pad};
use crate::library::{Open, Refresh};
use crate::platform::time;
use crate::record::{ClockFace, Declined, Millis, Scorebook};
use crate::report::board::Board;
use crate::report::sheet::{Extent, Sheet};
use crate::ui::components::KeyTarget;
use crate::ui::exporting::file_stem;
use crate::ui::printing::Printable;
use crate::ui::route::{Dialog, MatchView, Page};
use crate::ui::state::{
    ClockWatch, Navigation, Notices, Saves, use_clock_watch, use_navigation, use_notices, use_saves,
};

/// An open match, with the readings that more than one component needs.
#[derive(Clone, Copy)]
pub struct Scorer {
    pub board: Memo<Board>,
    pub pad: Memo<Pad>,
    /// The clock of a timed leg that is in play.
    pub clock: Memo<Option<ClockFace>>,
    open: RwSignal<Open<Scorebook>>,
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
        let (saves, clock_watch) = (use_saves(), use_clock_watch());
        let open = RwSignal::new(open);
        let scorer = Self {
            board: Memo::new(move |_| open.read().document.board()),
            pad: Memo::new(move |_| open.read().document.pad(time::now())),
            clock: Memo::new(move |_| {
                clock_watch.tick.track();
                open.read().document.clock(time::now()).filter(|face| face.phase != ClockPhase::Over)
            }),
            open,
            shown,
            saves,
            notices: use_notices(),
            navigation: use_navigation(),
            clock_watch,
        };
        scorer.take_up_clock();
        Effect::watch(move || saves.changed.track(), move |_, _, _| _ = scorer.refresh(), false);
        scorer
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
        Memo::new(move |_| self.with(|scorebook| scorebook.sheet(&time::date(scorebook.header.created), extent)))
    }

    /// Its whole sheet, for when that is printed.
    pub fn printable(self) -> Printable {
        let whole = |scorebook: &Scorebook| {
            (scorebook.sheet(&time::date(scorebook.header.created), Extent::Whole), file_stem(scorebook))
        };
        Callback::new(move |()| self.with_untracked(whole))
    }

    pub fn id(self) -> String {
        self.with_untracked(|scorebook| scorebook.header.id.clone())
    }

    /// One of its pages.
    pub fn page(self, view: MatchView) -> Page {
        Page::Match(self.id(), view)
    }

    /// Makes a change and saves it, or says why not. Returns whether it was made.
    pub fn change(self, change: impl FnOnce(&mut Scorebook, Millis) -> Result<(), Declined>) -> bool {
        self.notices.dismiss();
        if self.refresh() == Refresh::CaughtUp {
            self.notices
                .say("This match had moved on in another tab, so that tap was not entered. It is up to date now.");
            return false;
        }
        if self.clock_watch.mend_clocks() {
            self.refresh();
        }
        let changed = change(&mut self.open.write().document, time::now());
        match changed {
            Ok(()) => self.save(),
            Err(declined) => self.notices.say(declined.to_string()),
        }
        changed.is_ok()
    }

    /// Enters `entry`, and closes the dialog that it came from.
    pub fn enter(self, entry: Entry) {
        if self.change(|scorebook, now| scorebook.enter(entry, now)) {
            self.navigation.close_dialog();
        }
    }

    /// For keys that enter straight into the log.
    pub fn log(self) -> KeyTarget {
        KeyTarget { enter: Callback::new(move |entry| self.enter(entry)), is_log: true }
    }

    /// For boxes that open the amendment of their delivery.
    pub fn amender(self) -> Callback<DeliveryId> {
        Callback::new(move |id| self.navigation.open(Dialog::Amend(id)))
    }

    fn save(self) {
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
        let refresh = self.open.try_maybe_update(|open| {
            let refresh = self.saves.write(|library| library.refresh(open));
            (refresh != Refresh::Current, refresh)
        });
        match refresh {
            Some(Refresh::CaughtUp) => self.take_up_clock(),
            Some(Refresh::Moved) => {
                self.navigation.replace(&self.page(self.shown));
                self.notices.say("This match’s save was changed elsewhere and no longer fits. Both are kept, and you are scoring a copy.");
            }
            _ => {}
        }
        refresh.unwrap_or(Refresh::Current)
    }
}
