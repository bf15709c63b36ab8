//! The clocks of a timed match. They keep wall-clock times, so they are right after sleep or a reload.

use serde::Serialize;

use crate::document::Millis;
use crate::engine::{ClockPhase, Timing};

/// One leg's clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Clock {
    /// The time used up before `since`.
    pub used: Millis,
    /// When it last began to run, while it runs.
    pub since: Option<Millis>,
    /// Started and not paused. It runs only while its leg is live too.
    pub on: bool,
    /// Started by the leg's first symbol, and not by hand.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub auto: bool,
    /// The number of the delivery that was played out after time ran out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub late: Option<usize>,
}

impl Clock {
    /// It stops counting at zero, so time added later is all there to use.
    fn used_at(self, timing: Timing, now: Millis) -> Millis {
        let elapsed = self.since.map_or(0, |since| (now - since).max(0));
        self.used + elapsed.min((length(timing) - self.used).max(0))
    }

    /// Whether the symbol that started it has been undone. Its time is then kept only for a redo.
    fn is_unstarted(self, timing: Timing) -> bool {
        self.auto && !timing.begun
    }

    fn has_started(self) -> bool {
        self.on || self.used > 0
    }
}

/// What the clock shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClockFace {
    /// Rounded up, so that zero means that time has run out.
    pub seconds_left: i32,
    pub started: bool,
    pub on: bool,
    pub phase: ClockPhase,
    /// When it reaches zero, while it runs.
    pub ends: Option<Millis>,
    /// Time has run out and the last delivery has been played: the umpire must call time or play on.
    pub overdue: bool,
    /// The umpire has ruled that play goes on.
    pub played_on: bool,
}

/// One clock a leg, so that undoing past the end of a leg finds its time as it was.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Clocks(pub Vec<Clock>);

impl Clocks {
    /// What the clock of the leg in `timing` shows at `now`.
    pub fn face(&self, timing: Timing, now: Millis) -> ClockFace {
        let clock = self.0.get(timing.leg).copied().filter(|clock| !clock.is_unstarted(timing)).unwrap_or_default();
        let left = (length(timing) - clock.used_at(timing, now)).max(0);
        let played_out = clock.late.is_some_and(|late| timing.deliveries >= late);
        ClockFace {
            seconds_left: ((left + 999) / 1000) as i32,
            started: clock.has_started(),
            on: clock.on,
            phase: timing.phase,
            ends: clock.since.map(|since| since + length(timing) - clock.used),
            overdue: left == 0 && played_out && timing.phase == ClockPhase::Live && !timing.played_on,
            played_on: timing.played_on,
        }
    }

    /// Stops every clock, to be started again by [`Self::run`] once a change is made. `timing` is from before it.
    pub fn stop(&mut self, timing: Option<Timing>, now: Millis) {
        for clock in &mut self.0 {
            clock.used = timing.map_or(clock.used, |timing| clock.used_at(timing, now));
            clock.since = None;
        }
    }

    /// Stops the clock that is running, until it is started by hand or by a symbol.
    pub fn pause(&mut self, timing: Option<Timing>, now: Millis) {
        self.0.iter_mut().filter(|clock| clock.since.is_some()).for_each(|clock| clock.on = false);
        self.stop(timing, now);
    }

    /// Runs the clock of the live leg, if it is on.
    pub fn run(&mut self, timing: Option<Timing>, now: Millis) {
        if let Some(timing) = timing.filter(|timing| timing.phase == ClockPhase::Live)
            && let Some(clock) = self.0.get_mut(timing.leg).filter(|clock| clock.on && !clock.is_unstarted(timing))
        {
            clock.since = Some(now);
        }
    }

    /// Starts or pauses the clock by hand.
    pub fn switch(&mut self, timing: Timing, on: bool) {
        self.for_new_play(timing).on = on;
    }

    /// Follows a new entry, which took the timing from `before` to `after`. The clocks are stopped.
    pub fn entered(&mut self, before: Option<Timing>, after: Option<Timing>, is_symbol: bool) {
        // Clocks of later legs were kept only for a redo.
        self.0.truncate(before.map_or(0, |timing| timing.leg + 1));
        let Some((before, after)) = before.zip(after).filter(|(before, after)| before.leg == after.leg) else { return };
        if after.seconds > before.seconds {
            self.for_new_play(before).late = None;
        } else if is_symbol {
            let clock = self.for_new_play(before);
            clock.auto |= !before.begun && !clock.has_started();
            clock.on = true;
            clock.late = clock.late.filter(|&late| late <= before.deliveries);
            if clock.used >= length(before) && after.deliveries > before.deliveries {
                clock.late.get_or_insert(after.deliveries);
            }
        }
    }

    /// Keeps a running clock right after the device's own time was set back `by` so much.
    pub fn follow_time_back(&mut self, by: Millis) {
        self.0.iter_mut().filter_map(|clock| clock.since.as_mut()).for_each(|since| *since -= by);
    }

    /// How far a running clock's start lies ahead of `now`, which shows that the device's time was set back.
    pub fn ahead_of(&self, now: Millis) -> Millis {
        self.0.iter().filter_map(|clock| clock.since).fold(0, |ahead, since| ahead.max(since - now))
    }

    /// The leg's clock, without any time that was kept only for a redo.
    fn for_new_play(&mut self, timing: Timing) -> &mut Clock {
        self.0.resize(self.0.len().max(timing.leg + 1), Clock::default());
        let clock = &mut self.0[timing.leg];
        if clock.is_unstarted(timing) {
            *clock = Clock::default();
        }
        clock
    }
}

fn length(timing: Timing) -> Millis {
    Millis::from(timing.seconds) * 1000
}
