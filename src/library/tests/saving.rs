//! Saving with two tabs, and with storage that is full or denied; importing; and the bin.

use crate::file::backup;
use crate::library::bin;
use crate::library::{Document, Failure, Library, Merge, Refresh, Storage};
use crate::scorebook::Scorebook;
use crate::testing::memory::{Memory, import, logs, open, said, score, score_in, since_opening, stored, version_1};

fn with_one_match() -> (Memory, Library) {
    let memory = Memory::default();
    let mut library = memory.tab();
    library.keep(version_1("one", ""), 0);
    (memory, library)
}

#[test]
fn a_stale_tab_catches_up_with_entries_and_undos() {
    let (memory, mut here) = with_one_match();
    let mut stale = open(&mut here, "one");
    for (script, log) in [("four,six", "four,six"), ("undo", "four")] {
        score_in(&mut memory.tab(), "one", script);
        assert_eq!([stale.refresh(&mut here, 0), stale.refresh(&mut here, 0)], [Refresh::CaughtUp, Refresh::Current]);
        assert_eq!(since_opening(stale.scorebook()), log);
    }
}

#[test]
fn when_two_tabs_write_at_once_both_versions_are_kept() {
    let (memory, mut here) = with_one_match();
    let mut there = memory.tab();
    let (mut ours, mut theirs) = (open(&mut here, "one"), open(&mut there, "one"));
    let unwritten = memory.disk().clone();
    score(&mut here, &mut ours, "four");
    *memory.disk() = unwritten;
    score(&mut there, &mut theirs, "six,six,six");
    assert_eq!(ours.refresh(&mut here, 0), Refresh::Moved);
    assert_eq!(memory.logs(), logs([("one", "six,six,six"), ("one~v2", "four")]));
}

#[test]
fn a_save_that_is_damaged_during_play_is_left_alone() {
    let (mut memory, mut library) = with_one_match();
    let mut ours = open(&mut library, "one");
    memory.set("rowl-call:match:one", "{").unwrap();
    assert_eq!(ours.refresh(&mut library, 0), Refresh::Moved);
    score(&mut library, &mut ours, "four");
    assert_eq!(memory.logs(), logs([("one", "unreadable"), ("one~v2", "four")]));
}

#[test]
fn what_storage_will_not_take_waits_until_it_will() {
    let (memory, mut library) = with_one_match();
    memory.fill(0);
    score_in(&mut library, "one", "four,six");
    assert_eq!((library.flush(), memory.logs()), (Some(Failure::Full), logs([("one", "")])));
    assert_eq!(since_opening(&library.unsaved::<Scorebook>()[0]), "four,six");
    memory.disk().denied = true;
    assert_eq!(library.flush(), Some(Failure::Denied));

    memory.disk().denied = false;
    memory.fill(10_000);
    assert_eq!(
        (library.flush(), library.store.has_unsaved(), memory.logs()),
        (None, false, logs([("one", "four,six")]))
    );
}

#[test]
fn a_tab_that_could_not_save_keeps_its_own_beside_what_another_saved_meanwhile() {
    let (memory, mut here) = with_one_match();
    let mut ours = open(&mut here, "one");
    memory.fill(0);
    score(&mut here, &mut ours, "six");
    memory.fill(10_000);
    score_in(&mut memory.tab(), "one", "dot*3");
    assert_eq!((here.flush(), ours.refresh(&mut here, 0)), (None, Refresh::Moved));
    score(&mut here, &mut ours, "four");
    assert_eq!(memory.logs(), logs([("one", "dot,dot,dot"), ("one~v2", "six,four")]));
}

#[test]
fn a_new_tab_finds_that_storage_is_full_before_anything_is_lost() {
    let (memory, _) = with_one_match();
    memory.fill(10);
    let mut library = memory.tab();
    library.store.check_room();
    assert_eq!(library.flush(), Some(Failure::Full));
    memory.fill(10_000);
    assert_eq!((library.flush(), memory.keys().len()), (None, 1));
}

#[test]
fn an_import_into_full_storage_counts_what_was_kept_and_names_the_rest() {
    let (memory, mut library) = with_one_match();
    let room_for_one = memory.disk().used();
    memory.fill(2 * room_for_one + 50);
    let imported = import(
        &mut library,
        &backup::write(&["one", "two", "six", "ten", "red"].map(|id| version_1(id, "")), &[], &[]),
        0,
    );
    assert_eq!((memory.logs().len(), library.store.has_unsaved()), (3, false));
    assert_eq!(
        said(imported),
        "The file: 2 matches added, 1 match already here. Storage is full, so 2 matches could not be kept: \
        Badgers v Otters; Badgers v Otters. Keep the file, make room, and import it again."
    );
}

#[test]
fn a_deleted_match_waits_in_the_bin_until_that_is_emptied() {
    let (memory, mut library) = with_one_match();
    let before = memory.disk().texts.clone();
    bin::delete::<Scorebook>(&mut library, &"one".into(), 5);
    let mut library = memory.tab();
    let [deleted] = &bin::contents::<Scorebook>(&library)[..] else { panic!("one was deleted") };
    assert_eq!(memory.logs(), []);
    assert_eq!(bin::listed::<Scorebook>(&library, deleted).unwrap().contents.unwrap().title(), "Badgers v Otters");
    bin::restore::<Scorebook>(&mut library, deleted);
    assert_eq!(memory.disk().kept(), before);

    bin::delete::<Scorebook>(&mut library, &"one".into(), 7);
    let doomed = bin::contents::<Scorebook>(&library);
    bin::erase::<Scorebook>(&mut library, &doomed);
    assert!(memory.disk().kept().is_empty());
}

#[test]
fn bringing_back_a_match_that_was_imported_again_makes_no_duplicate() {
    for (reimported, then, merge, log) in [
        ("four", "", Merge::Same, "four"),
        ("", "", Merge::Advanced, "four"),
        ("four", "six", Merge::Older, "four,six"),
    ] {
        let (memory, mut library) = with_one_match();
        let earlier = stored(&library, "one");
        score_in(&mut library, "one", "four");
        let export = if reimported.is_empty() { earlier } else { stored(&library, "one") };
        let deleted = bin::delete::<Scorebook>(&mut library, &"one".into(), 5).unwrap();
        library.keep(export, 6);
        score_in(&mut library, "one", then);
        assert_eq!(bin::restore::<Scorebook>(&mut library, &deleted).unwrap().merge, merge);
        assert_eq!((memory.logs(), bin::contents::<Scorebook>(&library)), (logs([("one", log)]), Vec::new()));
    }
}

#[test]
fn a_match_comes_back_beside_a_copy_that_was_there_all_along() {
    let mut memory = Memory::default();
    for (id, script) in [("one", "four,six"), ("one~2", "four")] {
        memory.set(&format!("rowl-call:match:{id}"), &version_1(id, script).write()).unwrap();
    }
    let mut library = memory.tab();
    let before = memory.disk().kept();
    for id in ["one", "one~2"] {
        let deleted = bin::delete::<Scorebook>(&mut library, &id.into(), 5).unwrap();
        bin::restore::<Scorebook>(&mut library, &deleted);
        assert_eq!(memory.disk().kept(), before, "{id}");
    }
}

#[test]
fn a_tab_knows_that_its_match_was_deleted_in_another() {
    let (memory, mut library) = with_one_match();
    let mut ours = open(&mut library, "one");
    bin::delete::<Scorebook>(&mut memory.tab(), &"one".into(), 5);
    assert_eq!(ours.refresh(&mut library, 0), Refresh::Deleted);
}
