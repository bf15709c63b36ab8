//! The practice innings: runs, a chain of dice, an extra, a wicket and Undo.

use crate::games::{Lesson, Lessons};

pub const LESSONS: Lessons = Lessons {
    format: "standard",
    lessons: &[
        Lesson::tap("fast", "Otters bowl with the red die. Say it shows Fast: tap it."),
        Lesson::tap("hook", "Badgers play safe with the yellow die, and roll Hook."),
        Lesson::tap("runs 2", "That goes to the black die, which shows 2."),
        Lesson::tap("no-ball", "The next ball is a No ball: 1 extra, and a free hit."),
        Lesson::tap("big-hit", "With little to lose, Badgers risk the blue die. It shows Big hit."),
        Lesson::tap("spin", "You think the red die shows Spin. Tap it."),
        Lesson::undo("It was really Clean bowled. Tap Undo: it takes back anything."),
        Lesson::tap("clean-bowled", "Now tap Clean bowled, and the first wicket is down."),
    ],
};
