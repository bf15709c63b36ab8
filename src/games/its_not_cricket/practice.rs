//! The practice leg: a run, a chain of dice, an extra, a dismissal and Undo.

use crate::games::{Lesson, Lessons};

pub const LESSONS: Lessons = Lessons {
    format: "rowly-poly",
    lessons: &[
        Lesson::tap("in wheeler", "Badgers bat first, so they pick a Willow to open. Tap Wheeler."),
        Lesson::tap("in bludger", "A second Willow waits at the other end. Tap Bludger."),
        Lesson::tap("rowler grinner", "Wheeler picks a Rowler. Off the Grinner, each run counts ×5. Tap it."),
        Lesson::tap("single", "Otters rowl the blue dice. Say it shows a 1: tap Single."),
        Lesson::tap("run", "Do as the yellow cue says, and swap the pieces. The next rowl shows Run."),
        Lesson::tap("four", "Run calls for the Run dice, which shows a 4. In a hurry, tap only the 4."),
        Lesson::tap("wide", "The next rowl shows a Wide, which is an extra. Tap it."),
        Lesson::tap("take", "The Willow may take 2 runs, or ask for another rowl. Take them."),
        Lesson::tap("caught", "Now the dice shows Caught."),
        Lesson::tap("in dealer", "Bludger is out, and Badgers send in the Dealer."),
        Lesson::tap("six", "You think you see a 6. Tap Six."),
        Lesson::undo("It was really a 4. Tap Undo: it takes back anything."),
        Lesson::tap("four", "Now tap Four."),
    ],
};
