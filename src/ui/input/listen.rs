//! Listening to the world outside a component's own markup, for as long as the component lasts.

use std::time::Duration;

use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::*;
use web_sys::{Event, EventTarget};

/// Handles each `event` on `target` before anything within it does. It may prevent the default.
pub fn listen(target: &EventTarget, event: &'static str, handle: impl FnMut(&Event) + 'static) {
    let options = EventListenerOptions { passive: false, ..EventListenerOptions::run_in_capture_phase() };
    StoredValue::new_local(EventListener::new_with_options(target, event, options, handle));
}

/// Hears of each `event` on `target` without being able to prevent it, so the browser need not wait.
pub fn observe(target: &EventTarget, event: &'static str, handle: impl FnMut(&Event) + 'static) {
    StoredValue::new_local(EventListener::new(target, event, handle));
}

/// Runs `act` once, after `delay`.
pub fn after(delay: Duration, act: impl FnOnce() + 'static) -> Option<TimeoutHandle> {
    set_timeout_with_handle(Box::new(act) as Box<dyn FnOnce()>, delay).ok()
}

/// Runs `tick` once every `period`.
pub fn every(period: Duration, tick: impl Fn() + 'static) {
    if let Ok(interval) = set_interval_with_handle(tick, period) {
        on_cleanup(move || interval.clear());
    }
}

/// Whether a media query matches, as it changes.
pub fn media_matches(query: &str) -> ReadSignal<bool> {
    let list = window().match_media(query).ok().flatten();
    let (matches, set_matches) = signal(list.as_ref().is_some_and(|list| list.matches()));
    if let Some(list) = list {
        observe(&list.clone(), "change", move |_| set_matches.set(list.matches()));
    }
    matches
}
