//! A browser that dies before its storage reaches the disk, and the journal that outlives it.

use std::collections::BTreeMap;

use crate::library::{Failure, JournalEntry, Library};
use crate::scorebook::Scorebook;
use crate::testing::memory::{Memory, logs, open, score_in, since_opening, version_1};

const HOUR: i64 = 3_600_000;

/// Does `work` after storage last reached the disk, then kills the browser. Gives what is left, and the journal.
fn killed_after(work: impl FnOnce(&mut Library)) -> (Memory, Vec<JournalEntry>) {
    let memory = Memory::default();
    let mut library = memory.tab();
    library.keep(version_1("one", "four"), 0);
    let mut journal = library.take_changes(0);
    let on_disk = memory.disk().clone();
    work(&mut library);
    journal.extend(library.take_changes(HOUR));
    *memory.disk() = on_disk;
    let latest: BTreeMap<_, _> = journal.into_iter().map(|entry| (entry.key.clone(), entry)).collect();
    (memory, latest.into_values().collect())
}

#[test]
fn entries_undos_and_new_matches_come_back() {
    let (memory, journal) = killed_after(|library| {
        score_in(library, "one", "undo,six,dot,undo");
        library.keep(version_1("two", "single"), 0);
    });
    let mut library = memory.tab();
    library.recover(&journal, HOUR);
    assert_eq!(memory.logs(), logs([("one", "six"), ("two", "single")]));
    assert!(open(&library, "one").document.next_redo().is_some());
}

#[test]
fn a_deleted_match_stays_deleted_and_in_the_bin() {
    let (memory, journal) = killed_after(|library| _ = library.delete::<Scorebook>(&"one".into(), HOUR));
    let mut library = memory.tab();
    library.recover(&journal, HOUR);
    assert_eq!((memory.logs(), library.deleted::<Scorebook>().len()), (Vec::new(), 1));
}

#[test]
fn a_journal_that_missed_the_deletion_does_not_undo_it() {
    let (memory, journal) = killed_after(|library| score_in(library, "one", "six"));
    memory.tab().delete::<Scorebook>(&"one".into(), HOUR + 1);
    memory.tab().recover(&journal, HOUR + 2);
    assert_eq!(memory.logs(), []);
}

#[test]
fn a_journal_that_missed_the_bringing_back_does_not_delete_it_again() {
    let (memory, journal) = killed_after(|library| _ = library.delete::<Scorebook>(&"one".into(), HOUR));
    let mut library = memory.tab();
    let deleted = library.delete::<Scorebook>(&"one".into(), HOUR).unwrap();
    library.restore::<Scorebook>(&deleted, HOUR + 1);
    memory.tab().recover(&journal, HOUR + 2);
    assert_eq!((memory.logs(), library.deleted::<Scorebook>().len()), (logs([("one", "four")]), 0));
}

#[test]
fn a_save_that_is_later_than_the_journal_stays() {
    let (memory, journal) = killed_after(|_| {});
    score_in(&mut memory.tab(), "one", "undo");
    memory.tab().recover(&journal, HOUR);
    assert_eq!(memory.logs(), logs([("one", "")]));
}

#[test]
fn a_journal_that_answers_after_play_has_gone_on_is_kept_beside_it() {
    let (memory, journal) = killed_after(|library| score_in(library, "one", "six,six"));
    let mut library = memory.tab();
    score_in(&mut library, "one", "dot");
    library.recover(&journal, HOUR);
    assert_eq!(memory.logs(), logs([("one", "four,dot"), ("one~v2", "four,six,six")]));
}

#[test]
fn what_full_storage_never_took_is_still_there_after_a_reload() {
    let (memory, journal) = killed_after(|library| score_in(library, "one", "six"));
    memory.fill(0);
    let mut library = memory.tab();
    assert_eq!(library.recover(&journal, 9 * HOUR), [""; 0]);
    assert_eq!(library.flush(), Some(Failure::Full));
    assert_eq!(since_opening(&open(&library, "one").document), "four,six");
}

#[test]
fn the_journal_forgets_a_change_once_it_is_surely_on_disk() {
    let (memory, journal) = killed_after(|_| {});
    assert_eq!(memory.tab().recover(&journal, 60_000), [""; 0]);
    assert_eq!(memory.tab().recover(&journal, HOUR), ["rowl-call:match:one"]);
}

#[test]
fn a_deletion_in_the_journal_never_removes_what_was_imported_again_while_the_journal_failed() {
    for empties_bin_in_time in [true, false] {
        let memory = Memory::default();
        let mut library = memory.tab();
        library.keep(version_1("one", "four"), 1);
        library.delete::<Scorebook>(&"one".into(), HOUR);
        let mut journal = library.take_changes(HOUR);
        library.empty_bin::<Scorebook>();
        if empties_bin_in_time {
            journal.retain(|entry| entry.text.is_none());
            journal.extend(library.take_changes(HOUR));
        }
        library.keep(version_1("one", "four"), 1);
        let mut relaunched = memory.tab();
        relaunched.recover(&journal, HOUR + 5);
        assert_eq!((memory.logs(), relaunched.deleted::<Scorebook>().len()), (logs([("one", "four")]), 0));
    }
}

#[test]
fn what_the_journal_failed_to_write_is_given_to_it_again_as_it_is_by_then() {
    let mut library = Memory::default().tab();
    library.keep(version_1("one", "four"), 1);
    let unwritten = library.take_changes(1);
    library.retake_changes(unwritten);
    let [entry] = &library.take_changes(2)[..] else { panic!("one has changed") };
    assert_eq!((entry.key.as_str(), entry.at), ("rowl-call:match:one", 2));
}
