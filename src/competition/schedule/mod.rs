//! Who meets whom, and in what order. For a stored competition, these answers must never change.

pub mod draw;
pub mod group_draw;
pub mod late;
pub mod league;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
pub mod tests;
pub mod turns;
