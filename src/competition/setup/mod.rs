//! What is settled before play: the teams, the plan and the dates.

pub mod calendar;
pub mod opening;
pub mod plan;
pub mod team;
pub mod team_list;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
pub mod tests;
