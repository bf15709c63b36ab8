//! The practice legs.

use std::sync::Arc;

use crate::games::{GAMES, Game};
use crate::library::{Scoring, Tapped};
use crate::scorebook::{Practice, Scorebook};
use crate::testing::memory::Memory;
use crate::testing::play::enter;

#[test]
fn each_lesson_points_at_one_key_that_is_on() {
    for format in GAMES.iter().flat_map(|game| game.formats) {
        let mut practice = Practice::new(format);
        let mut record = practice.scorebook();
        assert_eq!(record.setup().format, format);
        for lesson in format.practice.lessons {
            let mut pad = record.pad(0);
            practice.guide(&mut pad);
            let wanted = pad.keys().filter(|key| key.wanted && key.off.is_none());
            assert_eq!(wanted.map(|key| key.entry.to_string()).collect::<Vec<_>>(), lesson.entry.as_slice());
            assert_eq!((practice.advice(), practice.wants_undo()), (Some(lesson.says), lesson.entry.is_none()));
            match lesson.entry {
                Some(entry) => enter(&mut record, entry, 0).unwrap(),
                None => record.undo(0).unwrap(),
            }
            practice = practice.follow(record.log());
        }
        assert_eq!(practice.advice(), None);
    }
}

#[test]
fn a_wrong_key_leaves_only_undo_and_an_undo_too_many_goes_back_a_lesson() {
    let mut practice = Practice::new(Game::first().format("rowly-poly").unwrap());
    let mut record = practice.scorebook();
    for entry in ["in wheeler", "in dealer"] {
        enter(&mut record, entry, 0).unwrap();
        practice = practice.follow(record.log());
    }
    let mut pad = record.pad(0);
    practice.guide(&mut pad);
    assert!(practice.wants_undo() && pad.keys().all(|key| key.off.is_some()));
    for done in [1, 0] {
        record.undo(0).unwrap();
        practice = practice.follow(record.log());
        assert_eq!((practice.done, practice.wants_undo()), (done, false));
    }
}

#[test]
fn a_learner_who_takes_an_hour_over_each_step_does_not_run_out_of_time() {
    let practice = Practice::new(Game::first().first_format());
    let (mut scoring, mut library) = (Scoring::practice(practice.scorebook()), Memory::default().tab());
    for (entry, hours) in practice.lessons().iter().filter_map(|lesson| lesson.entry).zip(1..) {
        let tap = Arc::new(move |scorebook: &mut Scorebook, now| enter(scorebook, entry, now));
        assert!(matches!(scoring.tap(&mut library, tap, None, hours * 3_600_000), Tapped::Entered), "{entry}");
    }
    assert_eq!(scoring.scorebook().clock(99 * 3_600_000).unwrap().seconds_left, 180);
}
