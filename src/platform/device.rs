//! The phone itself: its screen, its speaker and its promise to keep our storage.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/platform/device.js")]
extern "C" {
    #[wasm_bindgen(js_name = keepAwake)]
    pub fn keep_awake(wanted: bool);

    /// Call from a tap: browsers allow sound only after one.
    #[wasm_bindgen(js_name = unlockSound)]
    pub fn unlock_sound();

    #[wasm_bindgen(js_name = soundAlarm)]
    pub fn sound_alarm();

    #[wasm_bindgen(js_name = askToPersist)]
    pub fn ask_to_persist();
}
