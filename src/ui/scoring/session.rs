//! The match on this page: every change goes through here, and is saved before the next.

use std::sync::Arc;

use leptos::prelude::*;

use crate::platform::library::{OpenMatch, Refresh};
use crate::platform::{device, time};
use crate::record::{ClockFace, Declined, Millis, Record};
use crate::report::board::Board;
use crate::report::pad::Pad;
use crate::report::sheet::{Extent, Sheet};
use crate::report::{self, step_label};
use crate::rules::Phase;
use crate::ui::app::App;
use crate::ui::parts::Press;
use crate::ui::reactive::{effect, every, listen};
use crate::ui::route::{MatchView, Page};

const TICK_MS: u64 = 200;
/// Long enough that a tap meant for one more delivery does not begin the next leg.
const BREAK_MS: u64 = 900;

/// Everything that changes with a tap, worked out once.
#[derive(Default, PartialEq)]
pub struct Screen {
    pub board: Board,
    pub pad: Pad,
    /// What the latest entry brought about.
    pub consequence: String,
    pub undo: Option<String>,
    pub redo: Option<String>,
}

impl Screen {
    fn of(record: &Record) -> Self {
        let report = report::of(record);
        Self {
            board: report.board(),
            pad: report.pad(),
            consequence: record.log().last().map(|entry| report.consequence(entry)).unwrap_or_default(),
            undo: record.next_undo().map(|step| step_label(&*report, step)),
            redo: record.next_redo().map(|step| step_label(&*report, step)),
        }
    }

    fn entries(&self) -> Vec<String> {
        self.pad.rows.iter().flat_map(|row| &row.keys).map(|key| key.entry.clone()).collect()
    }
}

#[derive(Clone, Copy)]
pub struct Session {
    pub app: App,
    pub view: MatchView,
    pub screen: Memo<Screen>,
    /// The clock of a timed leg that is in play.
    pub clock: Memo<Option<ClockFace>>,
    open: RwSignal<OpenMatch>,
}

impl Session {
    pub fn begin(app: App, open: OpenMatch, view: MatchView) -> Self {
        let open = RwSignal::new(open);
        let screen = Memo::new(move |_| Screen::of(&open.read().record));
        let tick = Trigger::new();
        let clock = Memo::new(move |_| {
            tick.track();
            open.read().record.clock(time::now()).filter(|face| face.phase != Phase::Over)
        });
        every(
            TICK_MS,
            Box::new(move || {
                tick.notify();
                !tick.is_disposed()
            }),
        );
        let session = Self { app, view, screen, clock, open };
        effect(move || {
            app.library.track();
            untrack(|| session.refresh());
        });
        // A page that was frozen has missed other tabs' storage events.
        listen(&document(), "visibilitychange", move |_| _ = session.refresh());
        session
    }

    pub fn record(self) -> impl std::ops::Deref<Target = Record> {
        guards::Mapped::new_with_guard(self.open.read(), |open| &open.record)
    }

    pub fn read_once<T>(self, read: impl FnOnce(&Record) -> T) -> T {
        read(&self.open.read_untracked().record)
    }

    pub fn sheet(self, extent: Extent) -> Sheet {
        let record = self.record();
        Sheet::of(&record, &time::date(record.created), extent)
    }

    pub fn out_of_time(self) -> bool {
        self.clock.get().is_some_and(|face| face.seconds_left == 0)
    }

    fn refresh(self) -> Refresh {
        let refresh = self.open.try_maybe_update(|open| {
            let refresh = open.refresh();
            (refresh != Refresh::Current, refresh)
        });
        if refresh == Some(Refresh::Moved) {
            self.app.go_instead(&Page::Match(self.read_once(|record| record.id.clone()), self.view));
            self.app.say("This match’s save was changed elsewhere and no longer fits. Both are kept, and you are scoring a copy.");
        }
        refresh.unwrap_or(Refresh::Current)
    }

    /// Makes a change and saves it, or says why not. Returns whether it was made.
    pub fn change(self, change: &dyn Fn(&mut Record, Millis) -> Result<(), Declined>) -> bool {
        self.app.hush();
        if self.refresh() == Refresh::CaughtUp {
            self.app.say("This match had moved on in another tab, so that tap was not entered. It is up to date now.");
            return false;
        }
        let changed = self.open.try_update(|open| change(&mut open.record, time::now()).map(|()| open.save()));
        if let Some(Err(declined)) = changed {
            self.app.say(&declined.to_string());
        }
        self.app.check_saving();
        if self.read_once(|record| record.game().timing().is_some()) {
            device::unlock_sound();
        }
        changed == Some(Ok(()))
    }

    pub fn enter(self, entry: &str) -> bool {
        self.change(&|record, now| record.enter(entry, now))
    }

    /// What a key does: enters its entry, and closes the dialog that it is in.
    pub fn press(self) -> Press {
        let enter = move |entry: &str, by_finger: bool| {
            let question = || self.screen.with_untracked(|screen| (screen.entries(), screen.board.sums.is_some()));
            let ((asked, was_at_break), in_dialog) = (question(), !self.app.dialog.read_untracked().is_empty());
            if !self.enter(entry) {
                return;
            }
            self.app.close_dialog();
            match question() {
                _ if !by_finger => {}
                (_, true) if !was_at_break => self.app.rest_for(BREAK_MS),
                (asks, _) if in_dialog || asks != asked => self.app.rest(),
                _ => {}
            }
        };
        Press { enter: Arc::new(enter), appends: true }
    }
}
