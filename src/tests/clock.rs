//! The clock of a timed leg.

use super::play::{entries, played};
use crate::record::{Record, read, write};

fn left(record: &Record, second: i64) -> i32 {
    record.clock(second * 1000).unwrap().seconds_left
}

fn at(record: &mut Record, second: i64, script: &str) {
    entries(script).iter().for_each(|entry| record.enter(entry, second * 1000).unwrap());
}

fn running_since_100() -> Record {
    let mut record = played("bang-bang-crumble", "");
    at(&mut record, 50, "in wheeler,in bludger,rowler grinner");
    assert_eq!(left(&record, 99), 900);
    at(&mut record, 100, "four");
    record
}

#[test]
fn it_starts_with_the_first_symbol_and_is_right_after_a_reload() {
    let record = read::save(&write::save(&running_since_100())).ok().unwrap();
    assert_eq!([left(&record, 160), left(&record, 5000), left(&record, 0)], [840, 0, 900]);
}

#[test]
fn it_stands_still_while_paused_and_for_a_challenge() {
    let mut record = running_since_100();
    at(&mut record, 110, "challenge,spin-again");
    at(&mut record, 200, "overturned");
    record.switch_clock(false, 205_000);
    assert_eq!(left(&record, 300), 885);
    record.switch_clock(true, 300_000);
    assert_eq!(left(&record, 310), 875);
}

#[test]
fn time_added_after_zero_is_all_there_to_use() {
    let mut record = running_since_100();
    at(&mut record, 1100, "clock 30");
    assert_eq!(left(&record, 1110), 20);
}

#[test]
fn each_leg_has_its_own_and_undo_finds_it_as_it_was() {
    let mut record = running_since_100();
    at(&mut record, 130, "time-up,in dealer,in dicer,rowler teezer,dot");
    assert_eq!(left(&record, 135), 895);
    (0..5).for_each(|_| record.undo(500_000).unwrap());
    assert_eq!(left(&record, 500), 870);
    at(&mut record, 500, "time-up,in dealer");
    assert_eq!(left(&record, 600), 900);
}
