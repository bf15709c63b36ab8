//! What many matches add up to: rankings, careers, series and bests.

mod averages;
pub mod bests;
pub mod career;
pub mod dice;
pub mod feats;
pub mod look_back;
pub mod ranking;
pub mod rivalries;
pub mod side_page;
pub mod sides;
mod spreadsheet;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
pub mod tests;
