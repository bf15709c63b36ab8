//! The practice legs.

use crate::games::{GAMES, Game};
use crate::scorebook::Practice;
use crate::testing::play::enter;

#[test]
fn each_lesson_points_at_one_key_that_is_on() {
    for game in GAMES {
        let mut practice = Practice::new(game);
        let mut record = practice.scorebook();
        assert_eq!(record.setup().format.id, game.practice.format);
        for lesson in game.practice.lessons {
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
    let mut practice = Practice::new(Game::first());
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
