//! The clocks of a timed match. They keep wall-clock times, so they are right after sleep or a reload.

use serde::Serialize;

use crate::rules::{Phase, Timing};

/// Milliseconds since 1970, or a length of time.
pub type Millis = i64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Clock {
    /// The time used up before `since`.
    pub used: Millis,
    /// When it last began to run, while it runs.
    pub since: Option<Millis>,
    /// Started and not paused. It runs only while its leg is live too.
    pub on: bool,
}

impl Clock {
    fn used_at(self, now: Millis) -> Millis {
        self.used + self.since.map_or(0, |since| (now - since).max(0))
    }
}

/// What the clock shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClockFace {
    /// Rounded up, so that zero means that time has run out.
    pub seconds_left: i32,
    pub started: bool,
    pub on: bool,
    pub phase: Phase,
}

/// One clock a leg, so that undoing past the end of a leg finds its time as it was.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Clocks(pub Vec<Clock>);

impl Clocks {
    pub fn face(&self, timing: Timing, now: Millis) -> ClockFace {
        let clock = self.0.get(timing.leg).copied().unwrap_or_default();
        let left = (length(timing) - clock.used_at(now)).max(0);
        ClockFace {
            seconds_left: ((left + 999) / 1000) as i32,
            started: clock.on || clock.used > 0,
            on: clock.on,
            phase: timing.phase,
        }
    }

    pub fn switch(&mut self, leg: usize, on: bool) {
        if self.0.len() <= leg {
            self.0.resize(leg + 1, Clock::default());
        }
        self.0[leg].on = on;
    }

    /// Forgets the time since the clock ran out, so that time added now is all there to use.
    pub fn forgive_overrun(&mut self, timing: Timing, now: Millis) {
        if let Some(clock) = self.0.get_mut(timing.leg) {
            clock.used = clock.used_at(now).min(length(timing).max(0));
            clock.since = clock.since.map(|_| now);
        }
    }

    /// Runs the clock of the live leg, if it is on, and stops every other.
    pub fn follow(&mut self, timing: Option<Timing>, now: Millis) {
        let live = timing.filter(|timing| timing.phase == Phase::Live).map(|timing| timing.leg);
        for (leg, clock) in self.0.iter_mut().enumerate() {
            if clock.on && live == Some(leg) {
                clock.since.get_or_insert(now);
            } else {
                clock.used = clock.used_at(now);
                clock.since = None;
            }
        }
    }
}

fn length(timing: Timing) -> Millis {
    Millis::from(timing.seconds) * 1000
}
