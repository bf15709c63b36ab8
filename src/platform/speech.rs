//! The device's own voice.

use wasm_bindgen::prelude::*;
use web_sys::{CustomEvent, Event};

use super::device;

/// The window's event for a call that could not be spoken.
pub const TROUBLE: &str = "rowl-call:speech-trouble";

#[wasm_bindgen(module = "/src/platform/speech.js")]
extern "C" {
    /// Makes this the window that calls the clock, and has the browser load its voices.
    pub fn claim();

    /// Call it within the tap that switches speech on.
    #[wasm_bindgen(js_name = switchOn)]
    pub fn switch_on();

    /// Answers a tap, cutting off the last call.
    pub fn say(text: &str);

    /// Speaks only if this window was the last to claim the clock, or to answer a tap.
    #[wasm_bindgen(js_name = callClock)]
    pub fn call_clock(text: &str);

    pub fn hush();

    #[wasm_bindgen(js_name = hasSpoken)]
    fn has_spoken() -> bool;
}

/// On iOS 27, a page that has spoken is reported to make no other sound until it is reloaded (WebKit bug 325274).
pub fn may_have_muted_alarm() -> bool {
    device::is_ios() && has_spoken()
}

/// What to tell the umpire of a [`TROUBLE`] event.
pub fn explain(trouble: &Event) -> &'static str {
    match trouble.dyn_ref::<CustomEvent>().and_then(|event| event.detail().as_string()).as_deref() {
        Some("no-voice") => {
            "This device has no English voice of its own so far. Add one in its speech settings, and the calls will begin."
        }
        Some("needs-a-tap") => "Tap anywhere, and the browser will let the calls be spoken.",
        _ => "The device’s voice could not speak. It may need a signal, or to be downloaded in the speech settings.",
    }
}
