//! A device as each release left it: killed, with changes only in its journal. Its files and codes are frozen with it.

use serde_json::{Value, json};

use crate::competition::reports::wording;
use crate::file::{link, slips};
use crate::library::{JournalEntry, Storage, aliases, bin};
use crate::report::words::dotted;
use crate::scorebook::Scorebook;
use crate::testing::device::Device;
use crate::testing::memory::{since_opening, stored};
use crate::testing::organiser::json;

/// By the version of its competition.
const VERSIONS: [u32; 2] = [2, 3];

fn frozen(version: u32) -> (Value, Device) {
    let frozen = json(&format!("formats/device-v{version}/device"));
    let device = Device::new(&frozen["competition"].as_str().unwrap().into());
    (frozen, device)
}

fn updated(version: u32) -> (Value, Device) {
    let (frozen, mut device) = frozen(version);
    for (key, text) in frozen["storage"].as_object().unwrap() {
        device.memory.set(key, text.as_str().unwrap()).unwrap();
    }
    let entry = |record: &Value| JournalEntry::read(record[0].as_str()?, record[1].as_str().map(str::to_owned));
    let journal = frozen["journal"].as_array().unwrap().iter().map(|record| entry(record).unwrap()).collect();
    device.library = device.memory.tab_without_journal();
    device.act(|library, _| library.store.recover(journal));
    (frozen, device)
}

fn assert_shows_the_same(frozen: &Value, device: &mut Device) {
    let standings = device.standings();
    let lines: Vec<String> = standings
        .fixtures()
        .map(|fixture| dotted(&wording::result_line(&standings, fixture), &wording::remark(&standings, fixture)))
        .collect();
    let file: Value = serde_json::from_str(&device.export()).unwrap();
    let shows = &frozen["shows"];
    assert_eq!([&json!(lines), &json!(device.asked())], [&shows["fixtures"], &shows["questions"]]);
    assert_eq!(without_places(&file["summary"]), without_places(&shows["summary"]));
}

/// Version 2 let head-to-head split teams that had not all met, so only its places may differ.
fn without_places(summary: &Value) -> Value {
    let mut summary = summary.clone();
    let rows = summary["table"].as_array_mut().unwrap();
    rows.iter_mut().for_each(|row| _ = row["place"].take());
    rows.sort_by_key(|row| row["team"].to_string());
    summary
}

#[test]
fn its_storage_and_journal_open_whole() {
    for version in VERSIONS {
        let (frozen, mut device) = updated(version);
        assert_shows_the_same(&frozen, &mut device);
        let library = &device.library;
        let deleted: Vec<String> = bin::contents::<Scorebook>(library).iter().map(|each| each.id.to_string()).collect();
        assert_eq!((deleted.join(" ").as_str(), device.matches().len()), ("binned-late binned", 5));
        assert_eq!(
            (since_opening(&stored(library, "kept")).as_str(), aliases::get(library).side("Alder")),
            ("four,six", "Alders")
        );

        assert_eq!(device.slips().len(), frozen["shows"]["slips"]);
    }
}

#[test]
fn its_export_and_its_backup_open_whole() {
    for version in VERSIONS {
        let (frozen, mut device) = self::frozen(version);
        device.import(frozen["export"].as_str().unwrap());
        assert_shows_the_same(&frozen, &mut device);

        let (_, mut device) = self::frozen(version);
        device.import(frozen["backup"].as_str().unwrap());
        assert_eq!(aliases::get(&device.library).side("Alder"), "Alders");
        assert_shows_the_same(&frozen, &mut device);
    }
}

#[test]
fn its_files_and_codes_change_nothing_on_the_device_that_had_them() {
    for version in VERSIONS {
        let (frozen, mut device) = updated(version);
        device.import(frozen["export"].as_str().unwrap());
        device.scan_board(frozen["board_code"].as_str().unwrap());
        device.scan_results(frozen["results_codes"][0].as_str().unwrap());
        assert_shows_the_same(&frozen, &mut device);
    }
}

#[test]
fn its_codes_of_version_2_are_written_again_as_they_were_and_open_on_a_new_phone() {
    let (frozen, mut device) = frozen(3);
    let contents = |code: &str| String::from_utf8(link::inflate(code).unwrap()).unwrap();
    let board = frozen["board_code"].as_str().unwrap();
    assert_eq!(contents(&slips::pack_board(&slips::unpack_board(board).unwrap())), contents(board));
    for results in frozen["results_codes"].as_array().unwrap().iter().map(|code| code.as_str().unwrap()) {
        assert_eq!(contents(&slips::pack_hand_in(&slips::unpack_hand_in(results).unwrap())), contents(results));
    }
    device.scan_board(board);
    assert_eq!(device.slips().len(), frozen["shows"]["slips"]);
}

#[test]
fn a_match_keeps_the_time_at_which_it_ended() {
    let (frozen, device) = updated(3);
    let save: Value =
        serde_json::from_str(frozen["storage"]["rowl-call:match:3t8xrqkicumi"].as_str().unwrap()).unwrap();
    assert_eq!(stored(&device.library, "3t8xrqkicumi").ended, Some(save["ended"].as_i64().unwrap()));
}
