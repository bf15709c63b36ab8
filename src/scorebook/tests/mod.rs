pub mod amendments;
pub mod calls;
pub mod clock;
mod lining_up;
pub mod practice;
mod story;
