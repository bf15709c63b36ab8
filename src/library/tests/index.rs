//! The index of saves, which is only ever a short cut.

use crate::document::fingerprint;
use crate::file::match_reader;
use crate::games::tests::cases::cases;
use crate::library::{Document, Index, Kind, Library, Listed, MatchListing, Storage};
use crate::scorebook::Scorebook;
use crate::testing::device::Device;
use crate::testing::memory::{Memory, logs, score_in, version_1};

const INDEX_KEY: &str = "rowl-call:index:match";

/// A checked index, and how many saves had to be replayed for it.
pub fn checked(library: &mut Library) -> (Index<Scorebook>, usize) {
    checked_of(library)
}

pub fn checked_of<D: Document>(library: &mut Library) -> (Index<D>, usize) {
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
fn a_match_that_is_deleted_for_good_leaves_no_name_in_storage_or_the_journal_and_the_rest_of_the_bin_stays() {
    for matches in [6, 20] {
        let mut device = Device::new(&"".into());
        for number in 0..matches {
            device.act(|library, now| library.keep(version_1(&format!("m{number}"), "four"), now));
        }
        device.tap(&"m0".into(), "rename Imogen");
        device.act(|library, _| checked(library));
        assert!(device.memory.get(INDEX_KEY).unwrap().contains("Imogen"));
        let [doomed, spared] =
            ["m0", "m1"].map(|id| device.act(|library, now| Kind::Match.delete(library, &id.into(), now)).unwrap().0);
        device.act(|library, _| Kind::Match.erase(library, std::slice::from_ref(&doomed)));
        assert!(!format!("{:?} {:?}", device.memory.disk().texts, device.journal.entries()).contains("Imogen"));
        assert_eq!(Kind::Match.deleted(&device.library), [spared]);
    }
}
