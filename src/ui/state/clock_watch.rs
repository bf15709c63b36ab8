//! Watches every running clock from any page: it sounds the alarm, and notices the device's time being set back.

use std::collections::HashMap;
use std::time::Duration;

use leptos::prelude::*;

use super::{Navigation, Notices, Preferences, Saves, use_preferences};
use crate::document::{Id, Millis};
use crate::engine::ClockPhase;
use crate::platform::{device, speech, tab, time};
use crate::scorebook::{Scorebook, calls, wording};
use crate::ui::input::listen::every;
use crate::ui::route::{MatchView, Page};

const TICK: Duration = Duration::from_millis(200);
/// The two kinds of time drift apart by less than this between ticks.
const LEAST_JUMP_MS: Millis = 500;

/// The clocks that this tab has seen running.
#[derive(Clone, Copy)]
pub struct ClockWatch {
    /// Notified several times a second while a clock runs.
    pub tick: Trigger,
    /// By the id of each one's match.
    clocks: RwSignal<HashMap<Id, Watched>>,
    /// How far the device's time was ahead of steady time at the last look.
    offset: StoredValue<Millis>,
    /// When the clocks were last looked at.
    looked: StoredValue<Millis>,
    preferences: Preferences,
    saves: Saves,
    notices: Notices,
    navigation: Navigation,
}

#[derive(Clone, Copy, PartialEq)]
struct Watched {
    /// When it reaches zero. It is watched after that too, or setting the time back would restart it.
    ends: Millis,
    alarm_due: bool,
}

/// The app's [`ClockWatch`].
pub fn use_clock_watch() -> ClockWatch {
    expect_context()
}

fn offset() -> Millis {
    time::now() - time::steady()
}

impl ClockWatch {
    pub(super) fn new(saves: Saves, notices: Notices, navigation: Navigation) -> Self {
        let watch = Self {
            tick: Trigger::new(),
            clocks: RwSignal::default(),
            offset: StoredValue::new(offset()),
            looked: StoredValue::new(time::now()),
            preferences: use_preferences(),
            saves,
            notices,
            navigation,
        };
        saves.read(|library| library.load_readable(&tab::running_clocks())).iter().for_each(|each| watch.follow(each));
        if !watch.clocks.read_untracked().is_empty() && untrack(|| watch.preferences.say_aloud.is_on()) {
            speech::claim();
        }
        let has_clocks = Memo::new(move |_| !watch.clocks.read().is_empty());
        // The timer goes when the effect runs again, so a match with no clock pays nothing for it.
        Effect::new(move || {
            if has_clocks.get() {
                watch.offset.set_value(offset());
                watch.looked.set_value(time::now());
                every(TICK, move || watch.look());
            }
        });
        let running = Memo::new(move |_| {
            watch
                .clocks
                .read()
                .iter()
                .filter(|(_, clock)| clock.alarm_due)
                .map(|(id, _)| id.clone())
                .collect::<Vec<_>>()
        });
        Effect::new(move || {
            tab::set_running_clocks(&running.read());
            device::keep_awake("clock", !running.read().is_empty());
        });
        watch
    }

    /// Takes note of a match's clock as it now stands.
    pub fn follow(self, scorebook: &Scorebook) {
        let Some(face) = scorebook.clock(time::now()) else { return };
        device::prepare_sound();
        let id = &scorebook.header.id;
        self.clocks.maybe_update(|clocks| {
            let Some(ends) = face.ends else { return clocks.remove(id).is_some() };
            // A clock that was first seen at zero has no alarm left to give.
            let watched = Watched {
                ends,
                alarm_due: face.seconds_left > 0 || clocks.get(id).is_some_and(|clock| clock.alarm_due),
            };
            clocks.insert(id.clone(), watched) != Some(watched)
        });
    }

    /// If the device's time has been set back, moves each running clock with it. Returns whether it had.
    ///
    /// Time that jumps forward counts, because that is what sleep looks like.
    pub fn mend_clocks(self) -> bool {
        let jump = std::mem::replace(&mut *self.offset.write_value(), offset()) - offset();
        if jump < LEAST_JUMP_MS {
            return false;
        }
        for (id, Watched { ends, .. }) in self.clocks.get_untracked() {
            let Some(Ok(mut open)) = self.saves.read(|library| library.open::<Scorebook>(&id)) else { continue };
            // Another tab may have moved it already.
            if open.document.clock(time::now()).and_then(|face| face.ends) == Some(ends) {
                open.document.follow_time_back(jump, time::now());
                self.saves.change(|library| library.save(&mut open));
            }
            self.follow(&open.document);
        }
        true
    }

    fn look(self) {
        self.mend_clocks();
        let now = time::now();
        let looked = std::mem::replace(&mut *self.looked.write_value(), now);
        for (id, Watched { ends, .. }) in self.clocks.get_untracked().into_iter().filter(|(_, clock)| clock.alarm_due) {
            self.tick.notify();
            if ends > now {
                self.call(ends - looked, ends - now);
            } else {
                self.clocks.write().insert(id.clone(), Watched { ends, alarm_due: false });
                self.run_out(id);
            }
        }
    }

    fn call(self, was_left: Millis, left: Millis) {
        let stands_in_for_alarm = left == 0 && speech::may_have_muted_alarm();
        if let Some(call) = calls::of_clock(was_left, left)
            && (stands_in_for_alarm || untrack(|| self.preferences.say_aloud.is_on()))
        {
            speech::call_clock(call);
        }
    }

    /// The save has the last word: the match may have been paused or deleted in another tab.
    fn run_out(self, id: Id) {
        let Some(Ok(scorebook)) = self.saves.read(|library| library.load::<Scorebook>(&id)) else { return };
        if !scorebook.clock(time::now()).is_some_and(|face| face.seconds_left == 0 && face.phase != ClockPhase::Over) {
            return self.follow(&scorebook);
        }
        device::sound_alarm();
        self.call(1, 0);
        let page = self.navigation.page.get_untracked();
        let pad = Page::Match(id.clone(), MatchView::Pad);
        if page != pad && page != Page::Match(id, MatchView::Scoreboard) {
            let text = format!("Time has run out in {}.", wording::title(scorebook.setup()));
            self.notices.offer(text, "Go to the pad", move || self.navigation.go(&pad));
        }
    }
}
