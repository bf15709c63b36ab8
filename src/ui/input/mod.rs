//! Fingers, focus and the browser's events.

pub mod focus;
pub mod listen;
pub mod press;
pub mod touch;
