//! Importing a match that is already here.

use super::play::{entries, played};
use crate::record::Record;
use crate::record::merge::{Merge, compare, plan};

fn quick(script: &str) -> Record {
    played("quick-inc", &format!("in dealer,rowler teezer,{script}"))
}

#[test]
fn a_copy_is_the_same_ahead_behind_or_diverged() {
    let here = quick("four,dot");
    let verdicts = ["four,dot", "four,dot,six", "four", "four,six"].map(|script| compare(&quick(script), &here));
    assert_eq!(verdicts, [Merge::Same, Merge::Advanced, Merge::Older, Merge::Diverged]);
}

#[test]
fn an_amended_match_continues_its_original_but_not_later_play() {
    let original = quick("four,dot");
    let mut amended = original.clone();
    amended.amend("deleted".to_owned(), &entries("in dealer,rowler teezer,four"), 0).unwrap();
    assert_eq!([compare(&amended, &original), compare(&original, &amended)], [Merge::Advanced, Merge::Older]);
    assert_eq!(compare(&amended, &quick("four,dot,six")), Merge::Diverged);
    assert_eq!(compare(&quick("four,dot,six"), &amended), Merge::Diverged);
}

#[test]
fn a_diverged_copy_is_kept_beside_once() {
    let (here, mut copy) = (quick("four"), quick("six"));
    let mut taken = vec![here.id.clone()];
    let (verdict, id) = plan(&copy, std::slice::from_ref(&here), &taken);
    assert_eq!((verdict, &id), (Merge::Diverged, &format!("{}~2", here.id)));
    copy.id.clone_from(&id);
    taken.push(id.clone());
    assert_eq!(plan(&quick("six"), &[here, copy], &taken), (Merge::Same, id));
}
