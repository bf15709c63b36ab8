//! Rowl Call: the umpire's score sheet for It's Not Cricket! and Pocket Cricket.
//!
//! A match is a log, and everything else is derived from it. Each layer uses only those above it here.

// Off the web nothing calls into these layers but the tests; the wasm build still reports dead code.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

mod engine;

mod report;

mod games;

mod document;

mod scorebook;

mod competition;

mod file;

mod library;

#[cfg(target_arch = "wasm32")]
mod platform;

#[cfg(target_arch = "wasm32")]
mod ui;

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;

/// What the examples in the docs need in order to run. It is not part of the crate's interface.
#[doc(hidden)]
pub mod for_examples {
    pub use crate::engine::{HouseRules, Outcome, Rules, Team};
    pub use crate::games::Game;
}

/// Starts the app in the page that loaded it. Outside a browser it only says how to serve one.
pub fn run() {
    #[cfg(target_arch = "wasm32")]
    ui::mount();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("Rowl Call runs in a browser. Start it with scripts/serve.");
}
