//! The script of a game's practice leg.

/// What a new umpire is walked through, in one of the game's formats.
pub struct Lessons {
    pub format: &'static str,
    pub lessons: &'static [Lesson],
}

/// One tap, and what is said to ask for it.
pub struct Lesson {
    /// The entry as the log spells it, or `None` for Undo.
    pub entry: Option<&'static str>,
    pub says: &'static str,
}

impl Lesson {
    pub const fn tap(entry: &'static str, says: &'static str) -> Self {
        Self { entry: Some(entry), says }
    }

    pub const fn undo(says: &'static str) -> Self {
        Self { entry: None, says }
    }
}
