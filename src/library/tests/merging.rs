//! Importing a copy that has no lineage, as the first release and other programs write.

use crate::library::Document;
use crate::library::Merge;
use crate::scorebook::amend::Amended;
use crate::scorebook::{Scorebook, Touched};
use crate::testing::memory::{Memory, logs, score_in, version_1};
use crate::testing::play::{entries, exported, open, parsed, played};

#[test]
fn a_copy_is_the_same_ahead_behind_or_diverged() {
    let here = version_1("one", "four,dot");
    let verdicts =
        ["four,dot", "four,dot,six", "four", "four,six"].map(|script| version_1("one", script).compare(&here));
    assert_eq!(verdicts, [Merge::Same, Merge::Advanced, Merge::Older, Merge::Diverged]);
}

#[test]
fn an_amended_match_continues_its_original_but_not_later_play() {
    let original = version_1("one", "four,dot");
    let mut amended = original.clone();
    let log = parsed(original.state(), &entries("in wheeler,in bludger,rowler grinner,four"));
    amended.amend(&Amended { log, label: "deleted".to_owned(), touched: Touched::default() }, 0).unwrap();
    assert_eq!([amended.compare(&original), original.compare(&amended)], [Merge::Advanced, Merge::Older]);
    assert_eq!(amended.compare(&version_1("one", "four,dot,six")), Merge::Diverged);
    assert_eq!(version_1("one", "four,dot,six").compare(&amended), Merge::Diverged);
}

#[test]
fn a_diverged_copy_is_kept_beside_once() {
    let memory = Memory::default();
    let mut library = memory.tab();
    let merges = ["four", "six", "six", "six,dot"].map(|script| library.keep(version_1("one", script), 0).merge);
    assert_eq!(merges, [Merge::New, Merge::Diverged, Merge::Same, Merge::Advanced]);
    assert_eq!(memory.logs(), logs([("one", "four"), ("one~v2", "six,dot")]));
}

#[test]
fn files_with_no_id_that_differ_are_different_matches() {
    let mut library = Memory::default().tab();
    let [first, second] = ["in dealer", "in dicer"].map(|script| library.keep(played("quick-inc", script), 0).id);
    assert_eq!(second.to_string(), format!("{first}~2"));
}

#[test]
fn an_export_edited_by_another_program_is_judged_by_its_log() {
    let memory = Memory::default();
    let mut library = memory.tab();
    library.keep(version_1("one", ""), 0);
    let mut file = exported(&library.load(&"one".into()).unwrap().ok().unwrap());
    score_in(&mut library, "one", "four");
    file["log"].as_array_mut().unwrap().extend(["four".into(), "six".into()]);
    assert_eq!(library.keep(open(&file), 0).merge, Merge::Advanced);
    assert_eq!(memory.logs(), logs([("one", "four,six")]));
}

#[test]
fn copies_that_share_no_known_history_are_judged_by_their_logs_even_after_more_play() {
    let [(here, mut ours), (_, mut theirs)] = ["four", "four,six"].map(|script| {
        let memory = Memory::default();
        let mut library = memory.tab();
        library.keep(version_1("one", script), 0);
        (memory, library)
    });
    score_in(&mut ours, "one", "dot,undo");
    score_in(&mut theirs, "one", "dot");
    assert_eq!(ours.keep(theirs.load::<Scorebook>(&"one".into()).unwrap().ok().unwrap(), 0).merge, Merge::Advanced);
    assert_eq!(here.logs(), logs([("one", "four,six,dot")]));
}
