//! A match that goes to another phone and comes back.

use std::collections::BTreeSet;

use proptest::prelude::*;

use crate::file::tests::matches::only;
use crate::file::{backup, link, match_writer};
use crate::library::bin;
use crate::library::matches;
use crate::library::{Index, Library, Merge, Stored};
use crate::scorebook::Scorebook;
use crate::scorebook::parting::Parting;
use crate::testing::memory::{Memory, import, logs, score_in, since_opening, stored, version_1};
use crate::testing::play::{Dice, config};

const ID: &str = "one";

struct Phone {
    memory: Memory,
    library: Library,
}

impl Phone {
    fn new() -> Self {
        let memory = Memory::default();
        Self { library: memory.tab(), memory }
    }

    fn scoring(script: &str) -> Self {
        let mut phone = Self::new();
        phone.library.keep(version_1(ID, ""), 1000);
        phone.score(script);
        phone
    }

    fn score(&mut self, script: &str) {
        score_in(&mut self.library, ID, script);
    }

    fn record(&self) -> Scorebook {
        stored(&self.library, ID)
    }

    fn export(&self) -> String {
        match_writer::export(&self.record())
    }

    fn import(&mut self, file: &str) -> Stored {
        self.library.keep(only(file.as_bytes()).ok().unwrap(), 0)
    }

    fn take_from(&mut self, other: &Self) -> Merge {
        self.library.keep(link::unpack(&link::pack(&other.record()).unwrap()).ok().unwrap(), 0).merge
    }
}

/// Two phones that hold the same match, with a four and a six in it.
fn handed_over() -> (Phone, Phone) {
    let (here, mut there) = (Phone::scoring("four,six"), Phone::new());
    assert_eq!(there.take_from(&here), Merge::New);
    (here, there)
}

#[test]
fn whatever_is_done_there_arrives() {
    for (script, log) in
        [("undo", "four"), ("undo,dot", "four,dot"), ("pause", "four,six"), ("rename Stoats", "four,six")]
    {
        let (mut here, mut there) = handed_over();
        there.score(script);
        assert_eq!(here.take_from(&there), Merge::Advanced, "{script}");
        assert_eq!(here.memory.logs(), logs([(ID, log)]));
        assert_eq!(here.record().setup().names, there.record().setup().names);
        assert_eq!(here.record().clock(60_000), there.record().paused_at(there.record().header.updated).clock(60_000));
        assert_eq!(there.take_from(&here), Merge::Same);
    }
}

#[test]
fn an_earlier_export_does_not_bring_back_what_was_undone() {
    let mut here = Phone::new();
    here.library.keep(version_1(ID, "four,six"), 0);
    let export = here.export();
    here.score("undo");
    let before = here.memory.disk().texts.clone();
    assert_eq!(here.import(&export).merge, Merge::Older);
    assert_eq!(here.memory.disk().texts, before);
}

#[test]
fn a_slip_that_was_undone_or_a_pause_is_no_reason_to_ask() {
    for idle in ["dot,undo", "pause"] {
        let (mut here, mut there) = handed_over();
        here.score(idle);
        there.score("undo,single");
        assert_eq!(there.take_from(&here), Merge::Older, "{idle}");
        assert_eq!(here.take_from(&there), Merge::Advanced, "{idle}");
        assert_eq!(here.memory.logs(), logs([(ID, "four,single")]));
    }
}

#[test]
fn when_both_changed_it_each_is_kept_and_it_counts_once() {
    let (mut here, mut there) = handed_over();
    here.score("undo");
    there.score("dot");
    assert_eq!([here.take_from(&there), here.take_from(&there)], [Merge::Conflict, Merge::Same]);
    assert_eq!(here.memory.logs(), logs([(ID, "four"), ("one~v2", "four,six,dot")]));

    let parting = Parting::of([here.record().replay(), there.record().replay()]);
    assert_eq!(parting.place, "They part at leg 1, delivery 2.");
    assert_eq!(parting.versions.map(|version| version.since), ["Nothing more", "2 entries: Six, Dot"]);

    let mut index = Index::<Scorebook>::load(&here.library);
    while index.check_next(&mut here.library) {}
    assert_eq!((index.newest_first().len(), index.played().len()), (2, 1));
}

#[test]
fn a_choice_between_versions_travels_and_the_other_can_be_brought_back() {
    const HERE: &str = "four,six,single";
    const ARRIVED: &str = "four,six,dot";
    for (chosen, other, kept) in [(ID, "one~v2", HERE), ("one~v2", ID, ARRIVED)] {
        let (mut here, mut there) = handed_over();
        here.score("single");
        there.score("dot");
        here.take_from(&there);
        assert_eq!(matches::choose_version(&mut here.library, &chosen.into(), &other.into(), 9000), Some(ID.into()));
        assert_eq!(here.memory.logs(), logs([(ID, kept)]));
        assert!(!here.take_from(&there).is_news());
        assert_eq!(there.take_from(&here), Merge::Advanced);

        // Which was here first is still known, from the bin and from a backup in either order.
        let deleted = bin::contents::<Scorebook>(&here.library).remove(0);
        bin::restore::<Scorebook>(&mut here.library, &deleted);
        assert_eq!(here.memory.logs(), logs([(ID, HERE), ("one~v2", ARRIVED)]));
        for order in [[ID, "one~v2"], ["one~v2", ID]] {
            let mut restored = Phone::new();
            import(
                &mut restored.library,
                &backup::write(&here.library.load_readable(&order.map(Into::into)), &[], &[]),
                0,
            );
            assert_eq!(restored.memory.logs(), here.memory.logs());
        }
    }
}

/// A phone, with each change that has reached it, kept apart from the lineage under test.
struct Player {
    phone: Phone,
    knows: BTreeSet<usize>,
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn three_phones_lose_no_work_and_ask_no_needless_question(seed: u64) {
        let mut dice = Dice(seed);
        let first = Phone::scoring("four");
        let mut players = [(); 3].map(|()| Player { phone: Phone::new(), knows: BTreeSet::new() });
        for player in &mut players {
            player.phone.take_from(&first);
        }
        let contents = |record: &Scorebook| (since_opening(record), record.setup().names.teams.home.clone());
        let mut sent = vec![(first.export(), BTreeSet::new())];
        // What the match held when exactly these changes had been made.
        let mut history = vec![(BTreeSet::new(), contents(&first.record()))];
        let mut exchanges = 0;

        for step in 0..80 {
            let player = &mut players[dice.below(3)];
            let before = contents(&player.phone.record());
            match dice.below(10) {
                0..=3 => {
                    let can_undo = player.phone.record().log().len() > 4;
                    let (note, rename) = (format!("note {step}"), format!("rename Team {step}"));
                    player.phone.score(dice.pick::<&str>(&[&note, &note, &rename, if can_undo { "undo" } else { "pause" }]));
                    player.knows.insert(step);
                }
                4 => player.phone.library = player.phone.memory.tab(),
                5 | 6 => sent.push((player.phone.export(), player.knows.clone())),
                _ => {
                    let (file, theirs) = &sent[sent.len() - 1 - dice.below(sent.len().min(4))];
                    let incoming = contents(&only(file.as_bytes()).ok().unwrap());
                    let Stored { merge, id } = player.phone.import(file);
                    let id = id.to_string();
                    let after = contents(&player.phone.record());
                    let shared: BTreeSet<usize> = player.knows.intersection(theirs).copied().collect();
                    let at_parting = |held: &(String, String)| history.iter().any(|(changes, then)| *changes == shared && then == held);
                    exchanges += 1;

                    if theirs.is_subset(&player.knows) {
                        prop_assert_eq!((&after, id.as_str()), (&before, ID), "{:?}", merge);
                        prop_assert_ne!(merge, Merge::Conflict);
                    } else if player.knows.is_subset(theirs) {
                        prop_assert_eq!((&after, id.as_str()), (&incoming, ID), "{:?}", merge);
                    } else if merge == Merge::Conflict {
                        prop_assert_ne!(&before, &incoming);
                        prop_assert_eq!((&after, contents(&stored(&player.phone.library, &id))), (&before, incoming));
                        let (chosen, other) = *dice.pick(&[(ID, id.as_str()), (id.as_str(), ID)]);
                        matches::choose_version(&mut player.phone.library, &chosen.into(), &other.into(), 0).unwrap();
                        player.knows.insert(step);
                    } else {
                        // With no question, whichever copy gave way must have had nothing of its own.
                        let dropped = if after == before { &incoming } else { &before };
                        prop_assert!(before == incoming || at_parting(dropped), "{:?} lost {:?}", merge, dropped);
                        // Taking in a copy that it did not descend from is itself a change.
                        player.knows.extend((merge != Merge::Older).then_some(step));
                    }
                    if merge != Merge::Older {
                        player.knows.extend(theirs);
                    }
                }
            }
            prop_assert_eq!(player.phone.memory.logs().len(), 1);
            history.push((player.knows.clone(), contents(&player.phone.record())));
        }
        prop_assert!(exchanges > 5);
    }
}
