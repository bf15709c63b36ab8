//! Who meets whom, and in what order. For a stored competition, these answers must never change.
//!
//! `pairing` and `redeal` are free to, since what they give is written in the log.

pub mod club;
pub mod draw;
pub mod group_draw;
pub mod late;
pub mod league;
pub mod order;
pub mod pairing;
pub mod redeal;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
pub mod tests;
pub mod turns;
