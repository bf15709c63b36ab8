//! The service worker's client: installing the app, and offering its updates.

use wasm_bindgen::prelude::*;

/// Fired on the window whenever [`status`] may have changed.
pub const CHANGED: &str = "rowl-call:offline";

#[wasm_bindgen(module = "/src/platform/offline.js")]
extern "C" {
    pub fn register();

    #[wasm_bindgen(js_name = updateWaits)]
    fn update_waits() -> bool;

    /// Switches to the waiting build and reloads this tab.
    #[wasm_bindgen(js_name = applyUpdate)]
    pub fn apply_update();

    #[wasm_bindgen(js_name = installRoute)]
    fn install_route() -> String;

    #[wasm_bindgen(js_name = promptInstall)]
    pub fn prompt_install();
}

#[derive(Clone, Copy, PartialEq)]
pub enum Install {
    Done,
    /// The browser will ask, if we prompt it.
    Prompt,
    /// Through Safari's share sheet.
    Apple,
    /// Through the browser's own menu, if at all.
    Manual,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Status {
    pub update_waits: bool,
    pub install: Install,
}

pub fn status() -> Status {
    let install = match install_route().as_str() {
        "done" => Install::Done,
        "prompt" => Install::Prompt,
        "apple" => Install::Apple,
        _ => Install::Manual,
    };
    Status { update_waits: update_waits(), install }
}
