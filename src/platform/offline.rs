//! The service worker's client: installing the app, and offering its updates.

use wasm_bindgen::prelude::*;

/// Fired on the window whenever [`status`] may have changed.
pub const CHANGED: &str = "rowl-call:offline";

#[wasm_bindgen(module = "/src/platform/offline.js")]
extern "C" {
    /// Starts the service worker, where the browser has one.
    pub fn register();

    /// Whether this is the app on a home screen, and not a page in a browser.
    #[wasm_bindgen(js_name = isInstalledApp)]
    pub fn is_installed_app() -> bool;

    #[wasm_bindgen(js_name = worksOffline)]
    fn works_offline() -> bool;

    #[wasm_bindgen(js_name = updateWaits)]
    fn update_waits() -> bool;

    /// Stops offering the update until the next launch.
    #[wasm_bindgen(js_name = putOffUpdate)]
    pub fn put_off_update();

    /// Switches to the waiting build and reloads this tab.
    #[wasm_bindgen(js_name = applyUpdate)]
    pub fn apply_update();

    #[wasm_bindgen(js_name = installRoute)]
    fn install_route() -> String;

    /// Has the browser ask whether to install.
    #[wasm_bindgen(js_name = promptInstall)]
    pub fn prompt_install();
}

/// How the app can be installed here.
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

/// How this copy of the app stands.
#[derive(Clone, Copy, PartialEq)]
pub struct Status {
    pub update_waits: bool,
    /// This copy holds every file that it needs.
    pub works_offline: bool,
    pub install: Install,
}

/// How it stands now.
pub fn status() -> Status {
    let install = match install_route().as_str() {
        "done" => Install::Done,
        "prompt" => Install::Prompt,
        "apple" => Install::Apple,
        _ => Install::Manual,
    };
    Status { update_waits: update_waits(), works_offline: works_offline(), install }
}
