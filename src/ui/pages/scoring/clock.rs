//! The clock of a timed leg, and what is asked when it runs out.

use leptos::prelude::*;

use super::scorer::use_scorer;
use crate::document::Id;
use crate::engine::ClockPhase;
use crate::engine::umpire::Ruling;
use crate::platform::{device, time};
use crate::report::pad::Shortcut;
use crate::report::words;
use crate::scorebook::{ClockFace, Scorebook};
use crate::ui::components::{Button, PadKey, Places};
use crate::ui::state::{use_clock_watch, use_notices, use_preferences, use_saves};

const HURRY_SECONDS: i32 = 15;

/// For the top bar. The key that calls time stays beside it until it is the question.
#[component]
pub fn Clock(can_call_time: bool) -> impl IntoView {
    let scorer = use_scorer();
    let notices = use_notices();
    if can_call_time && scorer.practice.is_none() {
        warn_of_screen_lock();
    }
    let is = move |test: fn(ClockFace) -> bool| move || scorer.clock.get().is_some_and(test);
    let press = move |_| match scorer.clock.get_untracked() {
        Some(ClockFace { phase: ClockPhase::Held, .. }) => {
            notices.say("The clock stands still until the challenge is decided.")
        }
        Some(ClockFace { seconds_left: 0, .. }) => {
            notices.say("Time has run out. To add some, use Umpire’s powers in the menu.")
        }
        Some(face) => {
            scorer.change(move |scorebook, now| {
                scorebook.switch_clock(!face.on, now);
                Ok(())
            });
        }
        None => {}
    };
    view! {
        <Show when=is(|_| true)>
            <button
                type="button"
                class="clock"
                data-press="key"
                data-pace=move || scorer.clock.get().map(pace)
                data-key=Shortcut::Clock.char().to_string()
                on:click=press
            >
                {move || scorer.clock.get().map(dial)}
            </button>
            <Show when=move || can_call_time>
                <div class="call-time">
                    <Show when=is(|face| !face.overdue)>
                        <CallTime />
                    </Show>
                </div>
            </Show>
        </Show>
    }
}

/// For the top bar of a page that was opened from the match `id`, and does not score it. It shows a clock that has started.
#[component]
pub fn MatchClock(id: Id) -> impl IntoView {
    let saves = use_saves();
    let tick = use_clock_watch().tick;
    let scorebook = Memo::new_owning(move |_| {
        saves.changed.track();
        (saves.read(|library| library.load::<Scorebook>(&id)).and_then(Result::ok), true)
    });
    let face = Memo::new(move |_| {
        tick.track();
        scorebook.read().as_ref()?.clock(time::now()).filter(|face| face.started && face.phase != ClockPhase::Over)
    });
    move || {
        face.get().map(|face| {
            view! {
                <div class="clock" role="timer" aria-label="The leg’s clock" data-pace=pace(face)>
                    <b>{words::clock(face.seconds_left)}</b>
                </div>
            }
        })
    }
}

fn dial(face: ClockFace) -> impl IntoView {
    view! {
        <b>{words::clock(face.seconds_left)}</b>
        <span>{caption(face)}</span>
    }
}

fn pace(face: ClockFace) -> &'static str {
    match face {
        _ if face.seconds_left <= HURRY_SECONDS => "hurry",
        _ if face.phase == ClockPhase::Held || (face.started && !face.on) => "still",
        _ => "steady",
    }
}

/// Once on each device, before a leg's clock starts.
fn warn_of_screen_lock() {
    let scorer = use_scorer();
    let notices = use_notices();
    let told = use_preferences().told_of_screen_lock;
    let is_yet_to_start = Memo::new(move |_| scorer.clock.get().is_some_and(|face| !face.started));
    Effect::new(move || {
        if is_yet_to_start.get() && !untrack(|| told.is_on()) && device::screen_may_lock() {
            told.set(true);
            let text = "This phone’s screen may lock during a leg, and then the alarm cannot sound. \
                Set Auto-Lock to Never while you play.";
            notices.offer(text, "Got it", move || notices.dismiss());
        }
    });
}

/// Time has run out, and the umpire has not ruled that play goes on.
fn awaits_ruling(face: ClockFace) -> bool {
    face.seconds_left == 0 && !face.played_on
}

fn caption(face: ClockFace) -> &'static str {
    match face {
        ClockFace { seconds_left: 0, played_on: true, .. } => "Playing on",
        ClockFace { seconds_left: 0, .. } => "Time!",
        ClockFace { phase: ClockPhase::Held, .. } => "Held",
        ClockFace { started: false, .. } => "Tap to start",
        ClockFace { on: false, .. } => "Paused",
        _ => "Tap to pause",
    }
}

/// Lies over the foot of the scoreboard from when time runs out until the umpire rules on it.
#[component]
pub fn OutOfTime() -> impl IntoView {
    let scorer = use_scorer();
    let expired = move || scorer.clock.get().is_some_and(awaits_ruling);
    let overdue = move || scorer.clock.get().is_some_and(|face| face.overdue);
    let play_on = move || scorer.enter(scorer.with_untracked(|scorebook| scorebook.state().ruling(Ruling::play_on())));
    view! {
        <div class="time-alert" role="alert">
            <Show when=expired>
                <div class="out-of-time" data-surface="alarm">
                    <Show
                        when=overdue
                        fallback=|| view! { <p>"Time! Enter what was already rolled, then call time."</p> }
                    >
                        <p class="unseen">"Is time up?"</p>
                        <Button label="Play on" on_press=play_on />
                        <CallTime />
                    </Show>
                </div>
            </Show>
        </div>
    }
}

#[component]
fn CallTime() -> impl IntoView {
    let scorer = use_scorer();
    let target = scorer.log();
    view! {
        <Places of=scorer.pad items=|pad| pad.time_up.as_slice() let:key>
            <PadKey key target />
        </Places>
    }
}
