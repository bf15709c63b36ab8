//! What is kept of a competition: its changes, how they are made and merged, and what they add up to.

pub mod book;
pub mod change;
pub mod changing;
pub mod entrants;
pub mod merge;
pub mod notes;
pub mod places;
pub mod questions;
pub mod replay;
pub mod steps;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
pub mod tests;
