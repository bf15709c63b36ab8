//! The script of a format's practice.

/// What a new umpire is walked through.
pub struct Lessons {
    pub lessons: &'static [Lesson],
    /// What else there is to know before a real match of the format.
    pub afterwards: &'static str,
}

/// One tap, and what is said to ask for it.
pub struct Lesson {
    /// The entry as the log spells it, or `None` for Undo.
    pub entry: Option<&'static str>,
    pub says: &'static str,
}

impl Lesson {
    pub const UNDO: Self = Self { entry: None, says: "Oops, you misread it. Tap Undo." };

    pub const fn tap(entry: &'static str, says: &'static str) -> Self {
        Self { entry: Some(entry), says }
    }
}
