pub mod bests;
pub mod careers;
mod rankings;
mod sides;
