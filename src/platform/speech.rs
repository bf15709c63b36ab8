//! The device's own voice.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(module = "/src/platform/speech.js")]
extern "C" {
    /// Has the browser load its voices, so that the first call finds one.
    #[wasm_bindgen(js_name = loadVoices)]
    pub fn load_voices();

    #[wasm_bindgen(js_name = findVoice)]
    fn find_voice() -> Promise;

    /// Answers a tap, cutting off the last call. Returns whether there was a voice.
    pub fn say(text: &str) -> bool;

    /// Speaks only if this is the window that was tapped last.
    #[wasm_bindgen(js_name = callClock)]
    pub fn call_clock(text: &str);

    pub fn hush();
}

/// Whether there is a voice that needs no server. Call it within a tap.
pub fn has_voice() -> impl Future<Output = bool> {
    let finding = JsFuture::from(find_voice());
    async { finding.await.is_ok_and(|found| found.is_truthy()) }
}
