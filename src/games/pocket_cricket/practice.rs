//! Each format's practice: a chain of dice, a wicket and Undo.

use crate::games::{Lesson, Lessons};

const TWO_BALLS: &[Lesson] = &[
    Lesson::tap("fast", "Say the red die shows Fast. Tap it."),
    Lesson::tap("hook", "The batter picks yellow, and rolls Hook."),
    Lesson::tap("runs 2", "The black die then gives the runs: 2."),
    Lesson::tap("clean-bowled", "Next ball, red shows Clean bowled."),
    Lesson::UNDO,
];

pub const STANDARD: Lessons =
    Lessons { lessons: TWO_BALLS, afterwards: "Each side bats until ten wickets have fallen, and more runs wins." };

pub const SOLO: Lessons =
    Lessons { lessons: TWO_BALLS, afterwards: "You roll every die yourself, until ten wickets have fallen." };

pub const ASHES: Lessons = Lessons {
    lessons: TWO_BALLS,
    afterwards: "Each side bats twice. When a decision can be reviewed, the pad offers Review.",
};
