//! The clock of a timed leg.

use crate::engine::umpire::Ruling;
use crate::file::{match_reader, match_writer};
use crate::report::sheet::Extent;
use crate::scorebook::{Declined, Scorebook};
use crate::testing::play::{enter, entries, played, summary};

fn left(record: &Scorebook, second: i64) -> i32 {
    record.clock(second * 1000).unwrap().seconds_left
}

fn at(record: &mut Scorebook, second: i64, script: &str) {
    entries(script).iter().for_each(|entry| enter(record, entry, second * 1000).unwrap());
}

fn running_since_100() -> Scorebook {
    let mut record = played("bang-bang-crumble", "");
    at(&mut record, 50, "in wheeler,in bludger,rowler grinner");
    assert_eq!(left(&record, 99), 900);
    at(&mut record, 100, "four");
    record
}

#[test]
fn it_starts_with_the_first_symbol_and_is_right_after_a_reload() {
    let record = match_reader::save(&match_writer::save(&running_since_100())).ok().unwrap();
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

#[test]
fn undoing_the_first_symbol_puts_it_back_and_redo_finds_its_time() {
    let mut record = running_since_100();
    record.undo(130_000).unwrap();
    let mut record = match_reader::save(&match_writer::save(&record)).ok().unwrap();
    assert_eq!((left(&record, 500), record.clock(500_000).unwrap().started), (900, false));

    let mut redone = record.clone();
    redone.redo(500_000).unwrap();
    assert_eq!(left(&redone, 510), 860);
    at(&mut record, 500, "six");
    assert_eq!(left(&record, 510), 890);
}

#[test]
fn one_started_by_hand_runs_on_through_that_undo() {
    let mut record = played("quick-inc", "in dealer,rowler teezer");
    record.switch_clock(true, 100_000);
    at(&mut record, 105, "four");
    record.undo(110_000).unwrap();
    assert_eq!(left(&record, 120), 160);
}

#[test]
fn time_taken_and_given_back_leaves_it_as_it_was() {
    let mut record = running_since_100();
    at(&mut record, 920, "clock -60");
    assert_eq!(left(&record, 925), 15);
    at(&mut record, 925, "clock 60");
    assert_eq!(left(&record, 925), 75);
    (0..2).for_each(|_| record.undo(925_000).unwrap());
    assert_eq!(left(&record, 925), 75);
}

#[test]
fn it_runs_on_when_the_time_is_set_back() {
    let mut record = played("quick-inc", "in dealer,rowler teezer");
    at(&mut record, 10_000, "four");
    assert_eq!(record.clock_ahead_of(6_430_000), 3_570_000);
    record.follow_time_back(3_600_000, 6_430_000);
    assert_eq!((left(&record, 6_440), record.clock_ahead_of(6_440_000)), (140, 0));
}

#[test]
fn only_the_delivery_under_way_runs_past_it_unless_the_umpire_plays_on() {
    let mut record = running_since_100();
    at(&mut record, 1001, "run,wide,again,six,challenge,overturned");
    let mut record = match_reader::save(&match_writer::save(&record)).ok().unwrap();
    for line in ["dot", "rowler teezer", "let-stand tag dealer"] {
        assert_eq!(enter(&mut record, line, 1_002_000), Err(Declined::OutOfTime), "{line}");
    }
    let pad = record.pad(1_002_000);
    let on: Vec<String> = pad.keys().filter(|key| key.is_usable()).map(|key| key.entry.to_string()).collect();
    assert_eq!(on, ["shout-out home", "shout-out away", "time-up"]);

    record.enter(record.state().ruling(Ruling::play_on()), 1_003_000).unwrap();
    at(&mut record, 1004, "dot*18,rowler teezer,dot*20,rowler grinner,dot*10");
    assert_eq!(summary(&record)["legs"][0]["bonus"], 50);
    let notes = &record.sheet("", Extent::Whole).body.legs[0].notes;
    assert!(notes.contains(&"After delivery 2: Time ran out, and the umpire ruled that play goes on.".to_owned()));
}

#[test]
fn the_last_delivery_can_be_undone_and_entered_again_and_added_time_lifts_the_question() {
    let mut record = running_since_100();
    at(&mut record, 1001, "six");
    record.undo(1_002_000).unwrap();
    at(&mut record, 1003, "four");
    assert!(record.clock(1_003_000).unwrap().overdue);
    at(&mut record, 1004, "clock 10,dot,dot");
    at(&mut record, 1020, "dot");
    assert!(record.clock(1_020_000).unwrap().overdue);
}

#[test]
fn an_abandoned_leg_has_no_time_to_call() {
    assert!(played("quick-inc", "in dealer,abandon").pad(0).time_up.is_none());
}

#[test]
fn no_more_is_taken_than_is_left_so_time_added_is_all_there() {
    let mut record = running_since_100();
    at(&mut record, 965, "clock -60");
    assert_eq!(enter(&mut record, "clock -5", 965_000), Err(Declined::NoTimeToTake));
    at(&mut record, 965, "clock 10");
    assert_eq!(left(&record, 965), 10);
    (0..2).for_each(|_| record.undo(965_000).unwrap());
    assert_eq!(left(&record, 965), 35);
}
