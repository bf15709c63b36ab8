pub mod amendments;
pub mod calls;
pub mod clock;
mod honours;
mod lining_up;
pub mod practice;
mod reopening;
mod story;
