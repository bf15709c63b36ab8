//! What many matches add up to: sides, careers, series and bests.

mod averages;
pub mod bests;
pub mod career;
pub mod side_page;
pub mod sides;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
pub mod tests;
