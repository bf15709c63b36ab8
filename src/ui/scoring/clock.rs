//! The clock of a timed leg, and the key that calls time.

use leptos::prelude::*;

use super::session::Session;
use crate::platform::device;
use crate::record::ClockFace;
use crate::report::words;
use crate::rules::Phase;
use crate::ui::parts::{group, key, paragraph, span};
use crate::ui::reactive::{effect, live, nothing};
use crate::ui::route::MatchView;

const HURRY_SECONDS: i32 = 15;

/// For the top bar.
pub fn clock(session: Session) -> AnyView {
    let mut had_time = false;
    effect(move || {
        let left = session.clock.get().map(|face| face.seconds_left);
        if had_time && left == Some(0) {
            device::sound_alarm();
        }
        had_time = left.is_some_and(|left| left > 0);
    });
    let dial = live(move || session.clock.get().map_or_else(nothing, |face| dial(session, face)));
    let early =
        live(
            move || if session.view == MatchView::Pad && !session.out_of_time() { time_up(session) } else { nothing() },
        );
    group("timing", vec![dial, early])
}

/// For the pad: at zero, the key that ends the leg moves down to where it cannot be missed.
pub fn out_of_time(session: Session) -> AnyView {
    let notice = live(move || match session.out_of_time() {
        true => {
            group("out-of-time", vec![paragraph("", "Time! Enter only what was already rolled."), time_up(session)])
        }
        false => nothing(),
    });
    view! { <div role="alert">{notice}</div> }.into_any()
}

fn time_up(session: Session) -> AnyView {
    session
        .screen
        .read()
        .pad
        .time_up
        .as_ref()
        .map_or_else(nothing, |time_up| key(session.app, time_up, &session.press()))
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
