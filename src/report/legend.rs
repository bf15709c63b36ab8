//! The picture key on the Rules page.

use super::Icon;
use super::tone::Tone;

/// Symbols that belong together.
pub struct Legend {
    pub title: String,
    pub symbols: Vec<Explained>,
}

/// A symbol as the pad draws it, and what it means.
pub struct Explained {
    pub icon: Icon,
    pub tone: Tone,
    pub name: &'static str,
    pub meaning: String,
}
