//! What a match takes with it to another phone, and what it leaves behind.

use crate::file::{link, match_reader, match_writer};
use crate::library::backups::Draft;
use crate::library::{aliases, importing};
use crate::report::sheet::Extent;
use crate::scorebook::amend::Amended;
use crate::scorebook::{Scorebook, Touched, wording};
use crate::testing::device::Device;
use crate::testing::memory::{Memory, import, score_in, since_opening, version_1};
use crate::testing::organiser::json;
use crate::testing::play::{enter, played, played_by};

#[test]
fn a_name_that_was_changed_or_removed_is_only_in_a_backup() {
    let mut scorebook = played_by("standard", "fast,four,fast,four", &["Imogen Featherstone", "Zebedee"], &["Tom"]);
    let label = "Innings 1, ball 2: Imogen Featherstone’s four removed".to_owned();
    scorebook.amend(&Amended { log: scorebook.log()[..2].to_vec(), label, touched: Touched::default() }, 1).unwrap();
    let mut names = scorebook.setup().names.clone();
    names.line_ups.home.truncate(1);
    names.line_ups.home[0].name = "Imogen F".to_owned();
    names.teams.home = "Stoats".to_owned();
    scorebook.rename(wording::renaming(scorebook.setup(), &names), names, 2).unwrap();

    let sheet = scorebook.sheet("", Extent::Whole).body.result.notes.join(" ");
    let has_former_name = |text: &str| ["Featherstone", "Zebedee", "Badgers"].map(|name| text.contains(name));
    for sent in [link::contents(&scorebook).unwrap(), match_writer::export(&scorebook), sheet] {
        assert_eq!(has_former_name(&sent), [false; 3], "{sent}");
    }
    let mut there = link::unpack(&link::pack(&scorebook).unwrap()).ok().unwrap();
    there.undo(3).unwrap();
    assert_eq!((there.log().len(), there.setup().names == scorebook.setup().names), (4, true));

    let mut library = Memory::default().tab();
    library.keep(scorebook, 3);
    assert_eq!(has_former_name(&Draft::of(&mut library, 50).unwrap().text), [true; 3]);
}

fn clock(scorebook: &Scorebook, now: i64) -> (i32, bool) {
    scorebook.clock(now).map(|face| (face.seconds_left, face.ends.is_some())).unwrap()
}

#[test]
fn a_match_is_handed_over_with_its_clock_stopped_and_the_next_symbol_starts_it() {
    let mut here = played("quick-inc", "in wheeler,rowler grinner");
    enter(&mut here, "four", 1000).unwrap();
    let mut there = link::unpack(&link::pack(&here.paused_at(3000)).unwrap()).ok().unwrap();
    assert_eq!([clock(&here, 4000), clock(&there, 900_000)], [(177, true), (178, false)]);
    enter(&mut there, "six", 900_000).unwrap();
    assert_eq!(clock(&there, 901_000), (177, true));
}

#[test]
fn a_link_says_whether_it_is_new_here_later_or_older() {
    let (mut here, mut there) = (Memory::default().tab(), Memory::default().tab());
    here.keep(version_1("one", "four"), 1);
    let sent = |library: &crate::library::Library| crate::testing::organiser::by_link(library, &"one".into());
    assert_eq!(importing::how_it_stands(&there, &sent(&here)), "It is new to this device.");
    there.keep(sent(&here), 1);
    assert!(importing::how_it_stands(&there, &sent(&here)).contains("has it already"));
    score_in(&mut here, "one", "six");
    assert!(importing::how_it_stands(&there, &sent(&here)).starts_with("It is later"));
    assert!(importing::how_it_stands(&here, &sent(&there)).starts_with("It is older"));
}

#[test]
fn what_release_1_2_sent_stored_and_left_waiting_opens_whole() {
    let frozen = json("formats/v2/renamed-and-running");
    let text = |key: &str| frozen[key].as_str().unwrap();
    let stored = match_reader::save(text("save")).ok().unwrap();
    let by_link = link::unpack(text("link")).ok().unwrap();
    assert_eq!([clock(&stored, 1_800_000_010_000), clock(&by_link, 1_900_000_000_000)], [(170, true), (178, false)]);

    for file in ["export", "backup"] {
        let mut library = Memory::default().tab();
        import(&mut library, text(file), 1);
        let opened: Scorebook = library.load(&"running".into()).unwrap().ok().unwrap();
        assert!(opened.replay() == stored.replay() && opened.parts().corrections == stored.parts().corrections);
        let joined = aliases::get(&library);
        let sides = ["Alder", "Birch", "Yew"].map(|name| joined.side(name));
        assert_eq!(sides, if file == "backup" { ["Alders", "Birch", "Yews"] } else { ["Alder", "Birch", "Yew"] });
    }

    let mut device = Device::new(&"".into());
    let record = &frozen["journal_when_full"][0];
    let entry = crate::library::JournalEntry::read(record[0].as_str().unwrap(), record[1].as_str().map(str::to_owned));
    device.act(|library, _| library.store.recover(Vec::from_iter(entry)));
    assert_eq!(since_opening(&device.matches()[0]), "four,six");
}
