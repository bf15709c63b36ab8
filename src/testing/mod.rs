//! What the native tests share. The tests themselves are beside what they test.

pub mod device;
pub mod memory;
pub mod organiser;
pub mod play;
