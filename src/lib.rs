//! Rowl Call: the umpire's score sheet for It's Not Cricket! and Pocket Cricket.
//!
//! A match is a log, and everything else is derived from it. `docs/architecture.md` gives the order of the layers.

// In the app the layers are private, so that the compiler reports whatever the app does not use.
#[cfg(target_arch = "wasm32")]
mod competition;
#[cfg(target_arch = "wasm32")]
mod document;
#[cfg(target_arch = "wasm32")]
mod engine;
#[cfg(target_arch = "wasm32")]
mod file;
#[cfg(target_arch = "wasm32")]
mod games;
#[cfg(target_arch = "wasm32")]
mod library;
#[cfg(target_arch = "wasm32")]
mod platform;
#[cfg(target_arch = "wasm32")]
mod records;
#[cfg(target_arch = "wasm32")]
mod report;
#[cfg(target_arch = "wasm32")]
mod scorebook;
#[cfg(target_arch = "wasm32")]
mod ui;

// Off the web, those that need no browser are a library for the tests and the examples.
#[cfg(not(target_arch = "wasm32"))]
pub mod competition;
#[cfg(not(target_arch = "wasm32"))]
pub mod document;
#[cfg(not(target_arch = "wasm32"))]
pub mod engine;
#[cfg(not(target_arch = "wasm32"))]
pub mod file;
#[cfg(not(target_arch = "wasm32"))]
pub mod games;
#[cfg(not(target_arch = "wasm32"))]
pub mod library;
#[cfg(not(target_arch = "wasm32"))]
pub mod records;
#[cfg(not(target_arch = "wasm32"))]
pub mod report;
#[cfg(not(target_arch = "wasm32"))]
pub mod scorebook;

/// The one part of `ui` that needs no browser.
#[cfg(not(target_arch = "wasm32"))]
#[path = "ui/input/press/mod.rs"]
pub mod press;

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod testing;

/// Starts the app in the page that loaded it. Outside a browser it only says how to serve one.
pub fn run() {
    #[cfg(target_arch = "wasm32")]
    ui::mount();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("Rowl Call runs in a browser. Start it with scripts/serve.");
}
