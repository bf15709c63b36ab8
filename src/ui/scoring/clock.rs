//! The clock of a timed leg, and the key that calls time.

use leptos::prelude::*;

use super::session::Session;
use crate::platform::{device, time};
use crate::record::ClockFace;
use crate::report::words;
use crate::rules::Phase;
use crate::ui::parts::{group, key, span};
use crate::ui::reactive::{effect, every, live, nothing};
use crate::ui::route::MatchView;

const TICK_MS: u64 = 200;
const HURRY_SECONDS: i32 = 15;

pub fn clock(session: Session) -> AnyView {
    let tick = Trigger::new();
    let face = Memo::new(move |_| {
        tick.track();
        session.record().clock(time::now())
    });
    every(
        TICK_MS,
        Box::new(move || {
            tick.notify();
            !tick.is_disposed()
        }),
    );

    let mut had_time = false;
    effect(move || {
        let left = face.get().filter(|face| face.phase != Phase::Over).map(|face| face.seconds_left);
        if had_time && left == Some(0) {
            device::sound_alarm();
            session.app.say("Time! Enter anything already rolled, then tap Time up.");
        }
        had_time = left.is_some_and(|left| left > 0);
    });

    let dial = live(move || {
        face.get().filter(|face| face.phase != Phase::Over).map_or_else(nothing, |face| dial(session, face))
    });
    let time_up = live(move || {
        let time_up = session.screen.read().pad.time_up.clone().filter(|_| session.view == MatchView::Pad);
        time_up.map_or_else(nothing, |time_up| key(session.app, &time_up, &session.press()))
    });
    group("timing", vec![dial, time_up])
}

fn dial(session: Session, face: ClockFace) -> AnyView {
    let (class, state) = match face {
        ClockFace { seconds_left: 0, .. } => ("clock expired", "Time!"),
        ClockFace { phase: Phase::Held, .. } => ("clock still", "Held"),
        ClockFace { started: false, .. } => ("clock", "Tap to start"),
        ClockFace { on: false, .. } => ("clock still", "Paused"),
        ClockFace { seconds_left: ..=HURRY_SECONDS, .. } => ("clock hurry", "Tap to pause"),
        _ => ("clock", "Tap to pause"),
    };
    let switch = move |_| {
        session.change(&|record, now| {
            record.switch_clock(!face.on, now);
            Ok(())
        });
    };
    view! { <button type="button" class=class data-key="h" on:click=switch>{vec![span("time", &words::clock(face.seconds_left)), span("hint", state)]}</button> }.into_any()
}
