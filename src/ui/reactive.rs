//! Leptos's reactive pieces behind boxed closures, so that the wasm holds one copy of each and not one a use.

use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::Closure;
use web_sys::{Event, EventTarget};

/// A part of the page that is drawn again when a signal that it reads changes.
pub fn live(draw: impl FnMut() -> AnyView + Send + 'static) -> AnyView {
    fn boxed(draw: Box<dyn FnMut() -> AnyView + Send>) -> AnyView {
        draw.into_any()
    }
    boxed(Box::new(draw))
}

/// Draws once, untracked, in new elements. Leptos would otherwise reuse those of the view that this
/// replaces, with whatever had been typed in them.
pub fn afresh(draw: impl FnOnce() -> AnyView + Send + 'static) -> AnyView {
    let mut draw = Some(draw);
    live(move || draw.take().map_or_else(nothing, untrack))
}

pub fn nothing() -> AnyView {
    ().into_any()
}

pub fn effect(run: impl FnMut() + 'static) {
    fn boxed(run: Box<dyn FnMut()>) {
        Effect::new(run);
    }
    boxed(Box::new(run));
}

/// Listens for as long as the view being built lasts.
pub fn listen(target: &EventTarget, event: &'static str, handle: impl FnMut(Event) + 'static) {
    struct Listener(EventTarget, &'static str, Closure<dyn FnMut(Event)>);

    impl Drop for Listener {
        fn drop(&mut self) {
            _ = self.0.remove_event_listener_with_callback(self.1, self.2.as_ref().unchecked_ref());
        }
    }

    fn boxed(target: &EventTarget, event: &'static str, handle: Box<dyn FnMut(Event)>) {
        let listener = Listener(target.clone(), event, Closure::wrap(handle));
        _ = target.add_event_listener_with_callback(event, listener.2.as_ref().unchecked_ref());
        StoredValue::new_local(listener);
    }
    boxed(target, event, Box::new(handle));
}

pub fn after(milliseconds: u64, run: impl FnOnce() + 'static) {
    fn boxed(milliseconds: u64, run: Box<dyn FnOnce()>) {
        set_timeout(run, Duration::from_millis(milliseconds));
    }
    boxed(milliseconds, Box::new(run));
}

/// Runs again and again, until `run` returns false.
pub fn every(milliseconds: u64, mut run: Box<dyn FnMut() -> bool>) {
    after(milliseconds, move || {
        if run() {
            every(milliseconds, run);
        }
    });
}
