pub mod amendments;
pub mod calls;
pub mod clock;
pub mod practice;
mod story;
