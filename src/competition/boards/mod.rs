//! An afternoon on several boards: what is on each, and what passes between its umpire and the organiser.

pub mod dealing;
pub mod hand_in;
pub mod slips;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
pub mod tests;
