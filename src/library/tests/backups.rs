//! What is in no backup, and what restoring one does.

use super::index::checked_of;
use crate::competition::{Plan, Shape};
use crate::document::Millis;
use crate::library::backups::{self, Draft};
use crate::library::importing::{self, Source};
use crate::library::{Kind, Library, Storage, aliases};
use crate::testing::memory::{Memory, import, score_in, version_1};
use crate::testing::organiser::{AWAY_WINS, Phone, of_size, runs};
use crate::testing::play::read_file;

const MUCH_LATER: Millis = 29 * 24 * 3_600_000;

fn due(library: &mut Library, now: Millis) -> String {
    let (matches, books) = (checked_of(library).0, checked_of(library).0);
    backups::due(library, &matches, &books, now).unwrap_or_default()
}

fn back_up(library: &mut Library) -> String {
    let draft = Draft::of(library, 50).unwrap();
    draft.note_made(library, 50);
    draft.text
}

fn with_matches(matches: Millis) -> Library {
    let mut library = Memory::default().tab();
    (1..=matches).for_each(|number| _ = library.keep(version_1(&format!("m{number}"), "four"), number));
    library
}

#[test]
fn one_is_due_after_ten_matches_or_four_weeks() {
    assert_eq!([due(&mut with_matches(10), 20), due(&mut with_matches(9), 20)], ["10 matches", ""]);
    let mut library = with_matches(9);
    assert_eq!(due(&mut library, MUCH_LATER), "9 matches");
    back_up(&mut library);
    assert_eq!(due(&mut library, MUCH_LATER), "");
}

#[test]
fn one_that_was_not_saved_holds_nothing_and_none_holds_what_changed_while_it_was_being_saved() {
    let mut library = with_matches(3);
    let draft = Draft::of(&mut library, 50).unwrap();
    assert_eq!(due(&mut library, MUCH_LATER), "3 matches");
    score_in(&mut library, "m2", "six");
    draft.note_made(&mut library, 50);
    assert_eq!(due(&mut library, MUCH_LATER), "1 match");
}

#[test]
fn a_league_on_paper_is_due_after_ten_more_results() {
    let mut phone = Phone::starting(of_size(Plan::new(Shape::League), 8));
    let fixtures: Vec<_> = phone.standings().fixtures().collect();
    for ten in fixtures.chunks_exact(10) {
        for &fixture in ten {
            assert_eq!(due(&mut phone.library, 100), "");
            phone.enter(fixture, runs(2, 1));
        }
        assert_eq!(due(&mut phone.library, 100), "1 competition");
        back_up(&mut phone.library);
    }
}

#[test]
fn an_old_match_that_is_imported_pasted_or_brought_back_after_a_backup_is_in_none() {
    let elsewhere = back_up(&mut with_matches(3));
    let mut library = with_matches(2);
    let (binned, _) = Kind::Match.delete(&mut library, &"m2".into(), 5).unwrap();
    back_up(&mut library);
    Kind::Match.restore(&mut library, &binned);
    assert_eq!(due(&mut library, MUCH_LATER), "1 match");
    library.keep(version_1("imported", "dot"), 1);
    assert_eq!(due(&mut library, MUCH_LATER), "2 matches");
    importing::file(&mut library, "", read_file(elsewhere.as_bytes()), Source::Pasted, 1);
    assert_eq!(due(&mut library, MUCH_LATER), "3 matches");
}

#[test]
fn what_comes_from_a_backups_file_has_one_unless_it_has_moved_on_here() {
    let mut library = with_matches(3);
    let file = Draft::of(&mut library, 50).unwrap().text;
    score_in(&mut library, "m2", "six");
    import(&mut library, &file, 60);
    assert_eq!(due(&mut library, MUCH_LATER), "1 match");

    let mut phone = Phone::starting(of_size(Plan::new(Shape::League), 4));
    phone.score(phone.standings().fixtures().next().unwrap(), AWAY_WINS);
    let mut new_phone = Memory::default().tab();
    import(&mut new_phone, &back_up(&mut phone.library), 60);
    assert_eq!(due(&mut new_phone, 2 * MUCH_LATER), "");
}

#[test]
fn a_fixtures_damaged_match_that_is_restored_goes_on_to_reach_the_table() {
    let mut phone = Phone::starting(of_size(Plan::new(Shape::League), 4));
    let fixture = phone.standings().fixtures().next().unwrap();
    let id = phone.score(fixture, "in wheeler,rowler grinner,four,time-up");
    let file = back_up(&mut phone.library);
    phone.memory.set(&format!("rowl-call:match:{id}"), "{").unwrap();
    import(&mut phone.library, &file, 60);

    let restored = crate::library::matches::that_counts(&phone.library, &id).unwrap().header.id;
    score_in(&mut phone.library, restored, "in wheeler,rowler grinner,six,time-up");
    assert_eq!(phone.standings().score(fixture), runs(20, 30));
    assert_eq!(phone.memory.get(&format!("rowl-call:match:{id}")).unwrap(), "{");
}

#[test]
fn every_joined_spelling_is_kept_and_is_in_a_backup() {
    let mut library = with_matches(1);
    for number in 0..250 {
        aliases::change(&mut library, |aliases| aliases.join(&format!("Otters {number}"), "Otters"));
    }
    let mut new_phone = Memory::default().tab();
    import(&mut new_phone, &back_up(&mut library), 60);
    assert_eq!([&library, &new_phone].map(|library| aliases::get(library).of("Otters").len()), [250, 250]);
}
