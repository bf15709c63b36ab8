//! What many matches add up to: sides, series and bests.

pub mod bests;
pub mod side_page;
pub mod sides;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
pub mod tests;
