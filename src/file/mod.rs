//! Matches and competitions as files, saves, backups and links, with their limits.

pub mod backup;
pub mod code;
pub mod competition;
mod fields;
mod json;
pub mod limits;
mod line_ups;
pub mod link;
pub mod match_reader;
pub mod match_writer;
pub mod migrations;
mod problem;
pub mod read;
mod salvage;
pub mod slips;
pub mod spellings;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
pub mod tests;

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
pub use problem::Problem;
pub use problem::Unreadable;
