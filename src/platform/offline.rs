//! The service worker's client: installing the app, and offering its updates.

use wasm_bindgen::prelude::*;

use super::device;

/// Fired on the window whenever [`status`] may have changed.
pub const CHANGED: &str = "rowl-call:offline";

#[wasm_bindgen(module = "/src/platform/offline.js")]
extern "C" {
    /// Starts the service worker, where the browser has one.
    pub fn register();

    /// Whether this is the app on a home screen, and not a page in a browser.
    #[wasm_bindgen(js_name = isInstalledApp)]
    pub fn is_installed_app() -> bool;

    /// Looks for an update, or tries again to get ready offline.
    pub fn check();

    #[wasm_bindgen(js_name = readinessState)]
    fn readiness_state() -> String;

    #[wasm_bindgen(js_name = fileAtFault)]
    fn file_at_fault() -> String;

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
    Ios,
    /// Through Safari's File menu.
    MacSafari,
    /// Through the browser's own menu, if at all.
    Manual,
}

impl Install {
    /// Whether this is a page in Safari, which erases what it keeps, and shares none of it with the installed app.
    pub fn is_in_safari(self) -> bool {
        matches!(self, Self::Ios | Self::MacSafari)
    }
}

/// Why this copy will not open with no signal.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Trouble {
    #[error("This address is plain HTTP, and browsers keep an app for use offline only from an HTTPS address.")]
    PlainHttp,
    #[error("This browser will not keep the app. Private windows, Lockdown Mode and blocked site data do that.")]
    Refused,
    #[error("The signal dropped before all of the app had arrived.")]
    NoSignal,
    #[error("This device has no room to keep the app. Free some space.")]
    NoRoom,
    #[error("The site did not send its file {0}. Whoever put it up should upload the whole folder again.")]
    MissingFile(String),
    #[error(
        "The site’s file {0} has been changed. If the site is being updated, wait a few minutes. If not, its host must serve the file as it was built."
    )]
    ChangedFile(String),
}

impl Trouble {
    /// Whether trying again from this page could help.
    pub fn may_pass(&self) -> bool {
        !matches!(self, Self::PlainHttp | Self::Refused)
    }
}

/// Whether this copy holds every file that it needs.
#[derive(Clone, PartialEq)]
pub enum Readiness {
    Preparing,
    Ready,
    Failed(Trouble),
}

/// How this copy of the app stands.
#[derive(Clone, PartialEq)]
pub struct Status {
    pub update_waits: bool,
    pub readiness: Readiness,
    pub install: Install,
}

/// How it stands now.
pub fn status() -> Status {
    let install = match install_route().as_str() {
        "done" => Install::Done,
        "prompt" => Install::Prompt,
        _ if device::is_ios() => Install::Ios,
        _ if device::is_mac_safari() => Install::MacSafari,
        _ => Install::Manual,
    };
    let readiness = match readiness_state().as_str() {
        "ready" => Readiness::Ready,
        "plain-http" => Readiness::Failed(Trouble::PlainHttp),
        "refused" => Readiness::Failed(Trouble::Refused),
        "no-signal" => Readiness::Failed(Trouble::NoSignal),
        "no-room" => Readiness::Failed(Trouble::NoRoom),
        "missing-file" => Readiness::Failed(Trouble::MissingFile(file_at_fault())),
        "changed-file" => Readiness::Failed(Trouble::ChangedFile(file_at_fault())),
        _ => Readiness::Preparing,
    };
    Status { update_waits: update_waits(), readiness, install }
}
