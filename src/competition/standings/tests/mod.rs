mod averages;
pub mod club;
pub mod leagues_and_cups;
mod now;
mod rests;
