//! The shapes of a pad, scoreboard, sheet and chart, as plain data. Each game fills them in.

mod big_pad;
pub mod call;
pub mod career;
pub mod chart;
pub mod choices;
pub mod decided;
pub mod form;
pub mod honours;
mod icon;
pub mod legend;
pub mod news;
pub mod pad;
pub mod picture;
pub mod prompt;
pub mod scoreboard;
pub mod sheet;
pub mod spreadsheet;
pub mod story;
pub mod table;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
pub mod tests;
pub mod tone;
pub mod words;

pub use icon::Icon;
