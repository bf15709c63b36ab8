//! Each format's practice: a chain of dice, a dismissal and Undo, with ends and extras where the format has them.

use crate::games::{Lesson, Lessons};

const OPENER: Lesson = Lesson::tap("in wheeler", "Badgers pick a Willow to bat. Tap Wheeler.");
const ROWLER: Lesson = Lesson::tap("rowler grinner", "Wheeler picks a Rowler to face. Tap Grinner.");
const RUN: Lesson = Lesson::tap("run", "Say the Grinner dice shows Run. Tap Run.");
const CAUGHT: Lesson = Lesson::tap("caught", "The next rowl shows Caught. Tap it.");

const ONE_END: &[Lesson] =
    &[OPENER, ROWLER, RUN, Lesson::tap("four", "The Run dice then shows a 4. Tap Four."), CAUGHT, Lesson::UNDO];

const TWO_ENDS: &[Lesson] = &[
    OPENER,
    Lesson::tap("in bludger", "Another waits at the far end. Tap Bludger."),
    ROWLER,
    RUN,
    Lesson::tap("single", "The Run dice then shows a 1. Tap Single."),
    Lesson::tap("wide", "The next rowl is an extra: a Wide."),
    Lesson::tap("take", "Bludger would like the 2 runs. Take them."),
    CAUGHT,
    Lesson::UNDO,
];

pub const QUICK_INC: Lessons = Lessons {
    lessons: ONE_END,
    afterwards: "Each side has three minutes. If a dice shows an extra or Run+, rowl it again.",
};

pub const BANG_BANG_CRUMBLE: Lessons = Lessons {
    lessons: TWO_ENDS,
    afterwards: "Each side has fifteen minutes, and one token to challenge a delivery with.",
};

pub const ROWLY_POLY: Lessons = Lessons {
    lessons: TWO_ENDS,
    afterwards: "It is the best of three innings. Each side has six tokens to challenge deliveries with.",
};

pub const HOLY_MOLY: Lessons = Lessons {
    lessons: TWO_ENDS,
    afterwards: "It is the best of five innings, with six tokens a side. The pad says when a Willow must retire.",
};
