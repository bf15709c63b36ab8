//! A browser that dies before its storage reaches the disk, and the journal that outlives it.

use std::collections::BTreeMap;

use crate::competition::reports::wording;
use crate::competition::{Plan, Shape};
use crate::library::{Failure, JournalEntry, Library, Storage, bin};
use crate::scorebook::Scorebook;
use crate::testing::memory::{Journal, Memory, logs, score_in, since_opening, stored, version_1};
use crate::testing::organiser::{Phone, of_size, runs};

/// Does `work` after storage last reached the disk, then kills the browser. Gives what is left, and the journal.
fn killed_after(work: impl FnOnce(&mut Library)) -> (Memory, Vec<JournalEntry>) {
    let memory = Memory::default();
    let mut library = memory.tab();
    library.keep(version_1("one", "four"), 0);
    let mut journal = library.store.take_changes();
    let on_disk = memory.disk().clone();
    work(&mut library);
    journal.extend(library.store.take_changes());
    *memory.disk() = on_disk;
    let latest: BTreeMap<_, _> = journal.into_iter().map(|entry| (entry.key.clone(), entry)).collect();
    (memory, latest.into_values().collect())
}

fn launch(memory: &Memory, journal: &[JournalEntry]) -> Library {
    let mut library = memory.tab_without_journal();
    library.store.recover(journal.to_vec());
    library.flush();
    library
}

fn delete(library: &mut Library) -> bin::Deleted {
    bin::delete::<Scorebook>(library, &"one".into(), 5).unwrap()
}

#[test]
fn entries_undos_and_new_matches_come_back() {
    let (memory, journal) = killed_after(|library| {
        score_in(library, "one", "undo,six,dot,undo");
        library.keep(version_1("two", "single"), 0);
    });
    let library = launch(&memory, &journal);
    assert_eq!(memory.logs(), logs([("one", "six"), ("two", "single")]));
    assert!(stored(&library, "one").next_redo().is_some());
}

#[test]
fn a_deleted_match_stays_deleted_and_in_the_bin() {
    let (memory, journal) = killed_after(|library| _ = delete(library));
    let library = launch(&memory, &journal);
    assert_eq!((memory.logs(), bin::contents::<Scorebook>(&library).len()), (Vec::new(), 1));
}

#[test]
fn a_journal_that_missed_the_deletion_does_not_undo_it() {
    let (memory, journal) = killed_after(|library| score_in(library, "one", "six"));
    delete(&mut memory.tab_without_journal());
    launch(&memory, &journal);
    assert_eq!(memory.logs(), []);
}

#[test]
fn a_journal_that_missed_the_bringing_back_does_not_delete_it_again() {
    let (memory, journal) = killed_after(|library| _ = delete(library));
    let mut library = memory.tab_without_journal();
    let deleted = delete(&mut library);
    bin::restore::<Scorebook>(&mut library, &deleted);
    let library = launch(&memory, &journal);
    assert_eq!((memory.logs(), bin::contents::<Scorebook>(&library).len()), (logs([("one", "four")]), 0));
}

#[test]
fn a_save_that_is_later_than_the_journal_stays() {
    let (memory, journal) = killed_after(|_| {});
    score_in(&mut memory.tab(), "one", "undo");
    launch(&memory, &journal);
    assert_eq!(memory.logs(), logs([("one", "")]));
}

#[test]
fn a_journal_that_answers_after_play_has_gone_on_is_kept_beside_it() {
    let (memory, journal) = killed_after(|library| score_in(library, "one", "six,six"));
    let mut library = memory.tab_without_journal();
    score_in(&mut library, "one", "dot");
    library.store.recover(journal);
    library.flush();
    assert_eq!(memory.logs(), logs([("one", "four,dot"), ("one~v2", "four,six,six")]));
}

#[test]
fn a_damaged_save_is_kept_beside_the_one_that_the_journal_puts_back() {
    let (mut memory, journal) = killed_after(|library| score_in(library, "one", "six"));
    memory.set("rowl-call:match:one", "{").unwrap();
    launch(&memory, &journal);
    assert_eq!(memory.logs(), logs([("one", "four,six"), ("one~v2", "unreadable")]));
}

#[test]
fn what_full_storage_never_took_is_still_there_after_each_reload() {
    let (memory, journal) = killed_after(|library| score_in(library, "one", "six"));
    memory.fill(0);
    for _ in 0..2 {
        let mut library = launch(&memory, &journal);
        assert_eq!(library.flush(), Some(Failure::Full));
        assert_eq!(since_opening(&stored(&library, "one")), "four,six");
        assert!(!library.store.take_changes()[0].is_stored_by(u64::MAX));
    }
}

#[test]
fn the_journal_may_forget_only_what_storage_had_at_launch() {
    let (memory, journal) = killed_after(|library| _ = library.keep(version_1("two", ""), 0));
    let in_storage = memory.tab_without_journal().store.recover(journal.clone());
    assert_eq!(journal.iter().map(|entry| entry.is_stored_by(in_storage)).collect::<Vec<_>>(), [true, false]);
}

#[test]
fn a_deletion_in_the_journal_never_removes_what_was_imported_again_while_the_journal_failed() {
    for empties_bin_in_time in [true, false] {
        let memory = Memory::default();
        let mut library = memory.tab();
        library.keep(version_1("one", "four"), 1);
        delete(&mut library);
        let mut journal = library.store.take_changes();
        let doomed = bin::contents::<Scorebook>(&library);
        bin::erase::<Scorebook>(&mut library, &doomed);
        if empties_bin_in_time {
            journal.retain(|entry| entry.text.is_none());
            journal.extend(library.store.take_changes());
        }
        library.keep(version_1("one", "four"), 1);
        let relaunched = launch(&memory, &journal);
        assert_eq!((memory.logs(), bin::contents::<Scorebook>(&relaunched).len()), (logs([("one", "four")]), 0));
    }
}

#[test]
fn what_the_journal_failed_to_write_is_given_to_it_again_as_it_is_by_then() {
    let mut library = Memory::default().tab();
    library.keep(version_1("one", "four"), 1);
    let unwritten = library.store.take_changes();
    library.store.retake_changes(unwritten);
    let [entry] = &library.store.take_changes()[..] else { panic!("one has changed") };
    assert_eq!(JournalEntry::read(&entry.about(), library.text::<Scorebook>(&"one".into())).as_ref(), Some(entry));
}

#[test]
fn two_tabs_that_each_save_results_into_full_storage_and_are_closed_lose_none() {
    let mut phone = Phone::starting(of_size(Plan::new(Shape::League), 4));
    let fixtures: Vec<_> = phone.standings().fixtures().collect();
    let mut journal = Journal::default();
    journal.catch_up(&mut phone.library);
    phone.memory.fill(0);
    for (tab, two) in [phone.memory.tab(), phone.memory.tab()].into_iter().zip(fixtures.chunks(2)) {
        phone.library = tab;
        for &fixture in two {
            phone.enter(fixture, runs(2, 1));
            journal.catch_up(&mut phone.library);
        }
    }
    let full = phone.memory.disk().quota;
    for quota in [full, full, None] {
        phone.memory.disk().quota = quota;
        phone.library = launch(&phone.memory, &journal.entries());
        journal.catch_up(&mut phone.library);
        assert_eq!(wording::progress(&phone.standings()), "4 of 6 matches played");
    }
    assert!(journal.entries().iter().all(|entry| entry.slot == entry.key));
}
