//! The index of saves, which is only ever a short cut.

use crate::document::fingerprint;
use crate::file::match_reader;
use crate::games::tests::cases::cases;
use crate::library::matches::backups;
use crate::library::{Document, Index, Library, Listed, MatchListing, Storage};
use crate::scorebook::Scorebook;
use crate::testing::memory::{Memory, logs, score_in, version_1};

const INDEX_KEY: &str = "rowl-call:index:match";

/// A checked index, and how many saves had to be replayed for it.
pub fn checked(library: &mut Library) -> (Index<Scorebook>, usize) {
    let (mut index, mut replayed) = (Index::load(library), 0);
    while !index.is_checked() {
        replayed += usize::from(index.check_next(library));
    }
    (index, replayed)
}

fn listed(memory: &Memory) -> (Vec<Listed<MatchListing>>, usize) {
    let (index, replayed) = checked(&mut memory.tab());
    (index.newest_first().into_iter().cloned().collect(), replayed)
}

fn with_ten_matches() -> Memory {
    let memory = Memory::default();
    (1..=10).for_each(|number| _ = memory.tab().keep(version_1(&format!("m{number}"), "four"), number));
    memory
}

#[test]
fn only_saves_that_have_changed_are_replayed() {
    let mut memory = with_ten_matches();
    assert_eq!([listed(&memory).1, listed(&memory).1], [10, 0]);

    score_in(&mut memory.tab(), "m1", "six");
    memory.remove("rowl-call:match:m10");
    memory.set("rowl-call:match:m5", "{").unwrap();
    let (saves, replayed) = listed(&memory);
    let ids: Vec<String> = saves.iter().map(|save| save.id.to_string()).collect();
    assert_eq!((ids.join(" ").as_str(), replayed), ("m1 m9 m8 m7 m6 m4 m3 m2 m5", 2));
    assert_eq!(saves[0].contents.as_ref().unwrap().result.runs.home, 50);
    assert!(saves[8].contents.as_ref().unwrap_err().cause.contains("cut short"));
}

#[test]
fn one_that_is_damaged_or_from_another_release_is_rebuilt() {
    let mut memory = with_ten_matches();
    let (expected, _) = listed(&memory);
    let stored = memory.get(INDEX_KEY).unwrap();
    for spoilt in [&stored[..99], &stored.replacen(&Scorebook::LISTING_VERSION.to_string(), "7", 1)] {
        memory.set(INDEX_KEY, spoilt).unwrap();
        assert_eq!(listed(&memory), (expected.clone(), 10));
    }
}

#[test]
fn it_gives_up_its_room_to_a_save() {
    let memory = with_ten_matches();
    listed(&memory);
    memory.fill(0);
    score_in(&mut memory.tab(), "m1", "six");
    assert_eq!((&memory.logs()[..1], memory.get(INDEX_KEY)), (&logs([("m1", "four,six")])[..], None));
}

#[test]
fn its_version_changes_whenever_a_listing_does() {
    let listings: Vec<MatchListing> =
        cases().iter().filter_map(|(_, text)| Some(match_reader::save(text).ok()?.listing())).collect();
    let version = fingerprint(&serde_json::to_string(&listings).unwrap());
    assert_eq!(Scorebook::LISTING_VERSION, version, "set LISTING_VERSION to the value on the right");
}

#[test]
fn a_backup_is_due_after_ten_matches_or_four_weeks() {
    let mut library = with_ten_matches().tab();
    let (index, _) = checked(&mut library);
    let (oldest, newest, much_later) = (1, 10, 29 * 24 * 3_600_000);
    let mut due = |made, now| {
        backups::note_made(&mut library, made);
        backups::due(&library, &index, now)
    };
    assert_eq!([due(oldest - 1, newest), due(oldest, newest)], [Some(10), None]);
    assert_eq!([due(oldest, much_later), due(newest, much_later)], [Some(9), None]);
}

#[test]
fn a_match_that_came_from_a_backup_has_one_until_it_is_changed() {
    let mut library = with_ten_matches().tab();
    let restored: Vec<Scorebook> = library.load_readable(&library.ids::<Scorebook>()[1..]);
    backups::note_restored(&mut library, &restored);
    let due = |library: &mut Library| {
        let (index, _) = checked(library);
        backups::due(library, &index, i64::MAX)
    };
    assert_eq!(due(&mut library), Some(1));
    score_in(&mut library, "m5", "six");
    assert_eq!(due(&mut library), Some(2));
}
