pub mod bests;
pub mod careers;
mod look_back;
mod rankings;
mod sides;
