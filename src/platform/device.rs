//! The phone itself: what it is, its screen, its speaker and its promise to keep our storage.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/platform/device.js")]
extern "C" {
    /// Whether this is an iPhone or an iPad, in any browser.
    #[wasm_bindgen(js_name = isIos)]
    pub fn is_ios() -> bool;

    #[wasm_bindgen(js_name = isMacSafari)]
    pub fn is_mac_safari() -> bool;

    /// Keeps the screen on for as long as any `reason` wants it.
    #[wasm_bindgen(js_name = keepAwake)]
    pub fn keep_awake(reason: &str, wanted: bool);

    /// Whether the screen cannot be kept on here.
    #[wasm_bindgen(js_name = screenMayLock)]
    pub fn screen_may_lock() -> bool;

    /// Readies the speaker at the next tap, since browsers allow sound only after one.
    #[wasm_bindgen(js_name = prepareSound)]
    pub fn prepare_sound();

    /// Beeps and vibrates.
    #[wasm_bindgen(js_name = soundAlarm)]
    pub fn sound_alarm();

    /// The lightest vibration, for a press that counted.
    pub fn tick();

    /// Two short pulses, for a six, a wicket or a finish.
    pub fn cheer();

    /// Asks the browser not to clear our storage when it runs short.
    #[wasm_bindgen(js_name = askToPersist)]
    pub fn ask_to_persist();
}
