pub mod bests;
pub mod sides;
