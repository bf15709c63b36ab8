pub mod bests;
pub mod careers;
mod sides;
