//! Match files: as people save them, as they break, and as each release wrote them.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::file::read::Contents;
use crate::file::{Problem, Unreadable, backup, link, match_reader, match_writer};
use crate::scorebook::Scorebook;
use crate::testing::play::{
    Dice, as_written_today, backed_up, config, exported, file, open, played, random_match, read_file, summary,
    without_revision,
};

pub fn matches_in(bytes: &[u8]) -> Vec<Result<Scorebook, Unreadable>> {
    let matches = match read_file(bytes) {
        Contents::Match(opened) => vec![*opened],
        Contents::Backup(backup) => backup.matches,
        Contents::Competition(_) => panic!("a competition"),
    };
    matches.into_iter().map(|opened| opened.map(|opened| opened.scorebook)).collect()
}

pub fn only(bytes: &[u8]) -> Result<Scorebook, Unreadable> {
    matches_in(bytes).remove(0)
}

fn problem(bytes: &[u8]) -> String {
    only(bytes).err().expect("it opened").problem.to_string()
}

fn sample() -> Value {
    let mut file = file("rowly-poly", "in wheeler,in bludger,rowler grinner,four,adjust home 5 Good Sport");
    file["home"] = "Zoë’s 🦡 נמר".into();
    file
}

#[test]
fn a_file_as_people_save_it_opens_like_a_clean_one() {
    let clean = serde_json::to_string_pretty(&sample()).unwrap();
    let marked = format!("\u{FEFF}{clean}");
    let typed = clean
        .replace("in wheeler", "  IN \\t Wheeler ")
        .replace("adjust home", "Adjust\u{A0}HOME")
        .replace("rowly-poly", "Rowly-Poly ");
    let variants = [
        marked.into_bytes(),
        clean.replace('\n', "\r\n").into_bytes(),
        typed.into_bytes(),
        clean.replacen('{', r#"{"venue": {"pub": [1.5]}, "summary": 3, "house_rules": null,"#, 1).into_bytes(),
    ];
    for (index, bytes) in variants.iter().enumerate() {
        assert_eq!(
            only(bytes).ok().map(|record| exported(&record)),
            Some(exported(&open(&sample()))),
            "variant {index}"
        );
    }
}

#[test]
fn anything_else_gets_a_message_that_names_the_cause() {
    let with = |key: &str, value: Value| {
        let mut file = sample();
        file[key] = value;
        file.to_string().into_bytes()
    };
    let faults: [(Vec<u8>, &str); 22] = [
        (b"See you at 7, bring dice".into(), "only text, and not a match file or a Rowl Call link"),
        (b" \n".into(), "empty"),
        (b"\x89PNG\r\n".into(), "not text"),
        (b"{\n  oops".into(), "line 2, column 3"),
        (b"{\"version\": 1".into(), "cut short"),
        (b"[1, 2]".into(), "not a match file"),
        (vec![b' '; 11 << 20], "10 MB"),
        (format!("{{\"a\":{}{}}}", "[".repeat(200), "]".repeat(200)).into(), "nested too deeply: the limit is 127"),
        (with("version", json!(4)), "newer"),
        (with("take_turns", json!("yes")), "“take_turns” field must be true or false"),
        (with("line_ups", json!({ "hoem": ["Maya"] })), "line-up’s side, “hoem”, is not one"),
        (with("game", json!("chess")), "game, “chess”"),
        (with("first", json!("both")), "home or away"),
        (with("away", Value::Null), "“away” field is missing"),
        (with("away", json!(" ZOË’S 🦡 נמר")), "cannot share a name"),
        (with("away", json!("x".repeat(61))), "60 characters"),
        (with("house_rules", json!({ "innings": 10 })), "“innings” must be a whole number from 1 to 9"),
        (with("house_rules", json!({ "brv": 0 })), "true or false"),
        (with("log", json!("dot")), "a list of entries"),
        (with("log", json!(["in dealer", 4])), "Entry 2 of its log is not text"),
        (with("log", json!(vec!["note x"; 20_001])), "20000"),
        (with("log", json!(["adjust home 99999999999"])), "from -10000 to 10000"),
    ];
    for (bytes, cause) in faults {
        assert!(problem(&bytes).contains(cause), "{cause}: {}", problem(&bytes));
    }
}

#[test]
fn an_unknown_house_rule_is_reported() {
    let mut file = sample();
    file["house_rules"] = json!({ "tokens-pass": false, "brv": false });
    let Contents::Match(opened) = read_file(file.to_string().as_bytes()) else { panic!("it is no backup") };
    assert_eq!(opened.ok().unwrap().ignored_house_rules, ["tokens-pass"]);
}

#[test]
fn nesting_is_read_up_to_the_limit_that_is_stated() {
    let nested = |depth: usize| {
        sample().to_string().replacen('{', &format!("{{\"a\":{}{},", "[".repeat(depth - 1), "]".repeat(depth - 1)), 1)
    };
    assert!(only(nested(127).as_bytes()).is_ok());
    assert_eq!(only(nested(128).as_bytes()).err().unwrap().problem, Problem::TooDeep);
}

#[test]
fn no_part_of_a_file_with_a_bad_version_is_offered() {
    for version in [json!(4), json!(0), json!("1"), Value::Null] {
        let mut file = sample();
        file["version"] = version;
        assert!(only(file.to_string().as_bytes()).err().unwrap().beginning.is_none(), "{}", file["version"]);
    }
}

#[test]
fn an_illegal_entry_is_placed_and_the_match_up_to_there_is_offered() {
    let unreadable =
        only(file("rowly-poly", "in wheeler,in bludger,rowler grinner,four,rowler cruiser,dot").to_string().as_bytes())
            .err()
            .unwrap();
    let expected =
        "Entry 5 of its log, “rowler cruiser” (leg 1, delivery 2), is refused. The Cruiser may not rowl to a Wheeler.";
    assert_eq!(unreadable.problem.to_string(), expected);
    assert_eq!(unreadable.beginning.unwrap().log().len(), 4);
}

#[test]
fn a_save_cut_short_anywhere_in_its_log_keeps_its_whole_entries() {
    let record = played("rowly-poly", r#"in wheeler,note say "hi" \ ],in bludger,rowler grinner,four"#);
    let text = match_writer::save(&record);
    let mut longest = 0;
    for cut in text.find("\"log\":[").unwrap() + 7..text.len() {
        let beginning = match_reader::save(&text[..cut]).err().unwrap().beginning.unwrap();
        assert!(record.log().starts_with(beginning.log()) && beginning.log().len() >= longest);
        longest = beginning.log().len();
    }
    assert_eq!(longest, record.log().len());
}

#[test]
fn a_backup_holds_every_match() {
    let records = [played("quick-inc", "in dealer"), played("ashes", "fast")];
    let opened: Vec<Value> = matches_in(backup::write(&records, &[], &[]).as_bytes())
        .into_iter()
        .map(|opened| exported(&opened.ok().unwrap()))
        .collect();
    assert_eq!(opened, records.map(|record| exported(&record)));
}

#[test]
fn any_backup_that_is_written_is_read() {
    let long = played("quick-inc", &format!("note {}*40", "x".repeat(150)));
    let backup = backup::write(&vec![long; 2_001], &[], &[]);
    assert!(backup.len() > 10 << 20);
    assert_eq!(matches_in(backup.as_bytes()).iter().filter(|opened| opened.is_ok()).count(), 2_001);
}

#[test]
fn a_backup_cut_short_anywhere_keeps_its_whole_matches() {
    let backup =
        backup::write(&[played("quick-inc", "in dealer"), played("ashes", "fast"), played("solo", "")], &[], &[]);
    for cut in backup.find('\n').unwrap()..backup.len() - 1 {
        let Contents::Backup(backup::Backup { matches, fault, .. }) = read_file(&backup.as_bytes()[..cut]) else {
            panic!("{cut}")
        };
        let whole = backup[..=cut].matches("}\n").count().min(3);
        assert_eq!((matches.iter().filter(|opened| opened.is_ok()).count(), fault), (whole, Some(Problem::CutShort)));
    }
}

/// As a link gives it.
fn with_its_clock_stopped(export: &str) -> Value {
    let record = only(export.as_bytes()).ok().unwrap();
    backed_up(&record.paused_at(record.header.updated))
}

#[test]
fn what_version_1_wrote_opens_whole() {
    let json = |text: &str| as_written_today(serde_json::from_str(text).unwrap());
    let save = include_str!("../../../tests/formats/v1/save.json");
    let mut record = match_reader::save(save).ok().unwrap();
    assert_eq!(json(&match_writer::save(&record)), json(save));

    let export = include_str!("../../../tests/formats/v1/export.json");
    assert_eq!(backed_up(&only(export.as_bytes()).ok().unwrap()), json(export));
    assert_eq!(
        backed_up(&link::unpack(include_str!("../../../tests/formats/v1/link.txt").trim()).ok().unwrap()),
        with_its_clock_stopped(export)
    );

    let backup = include_str!("../../../tests/formats/v1/backup.json");
    let matches: Vec<Scorebook> =
        matches_in(backup.as_bytes()).into_iter().map(|opened| opened.ok().unwrap()).collect();
    assert_eq!(json(&backup::write(&matches, &[], &[])), json(backup));

    while record.next_undo().is_some() {
        record.undo(0).unwrap();
    }
    assert_eq!((record.log().len(), record.setup().names.teams.home.as_str()), (0, "Badgers"));
}

#[test]
fn a_file_and_a_grouped_link_with_a_lineage_open_whole() {
    let export = include_str!("../../../tests/formats/v1-lineage/export.json");
    let link = include_str!("../../../tests/formats/v1-lineage/link.txt");
    let [from_file, from_link] = [export, link].map(|frozen| backed_up(&only(frozen.as_bytes()).ok().unwrap()));
    assert_eq!(from_file, as_written_today(serde_json::from_str(export).unwrap()));
    assert_eq!(from_link, with_its_clock_stopped(export));
}

#[test]
fn what_version_2_wrote_opens_whole() {
    for name in ["rowly-poly", "ashes", "stumps"] {
        let frozen = crate::testing::organiser::json(&format!("formats/v2/{name}"));
        let mut written = backed_up(&open(&frozen));
        written["version"] = 2.into();
        assert_eq!(written, without_revision(frozen));
    }
}

#[test]
fn what_version_3_wrote_opens_whole() {
    let json = |text: &str| without_revision(serde_json::from_str(text).unwrap());
    let save = include_str!("../../../tests/formats/v3/save.json");
    assert_eq!(json(&match_writer::save(&match_reader::save(save).ok().unwrap())), json(save));
    let export = include_str!("../../../tests/formats/v3/export.json");
    for frozen in [export, include_str!("../../../tests/formats/v3/link.txt")] {
        assert_eq!(backed_up(&only(frozen.as_bytes()).ok().unwrap()), json(export));
    }
}

/// Damages `bytes` in a few places, often with something that is still JSON.
pub fn mutate(bytes: &mut Vec<u8>, dice: &mut Dice) {
    for _ in 0..=dice.below(3) {
        let at = dice.below(bytes.len().max(1));
        match dice.below(5) {
            _ if bytes.is_empty() => {}
            0 => bytes.truncate(at),
            1 => bytes[at] = dice.below(256) as u8,
            2 => _ = bytes.remove(at),
            _ => {
                let at = bytes[at..].iter().position(u8::is_ascii_digit).map_or(at, |digit| at + digit);
                bytes.splice(
                    at..=at,
                    dice.pick(&["9", "-1", "4294967295", "9223372036854775807", "null", "[]", "1e99"]).bytes(),
                );
            }
        }
    }
}

proptest! {
    #![proptest_config(config(1500))]

    #[test]
    fn a_mutated_file_opens_as_a_sound_match_or_is_refused(seed: u64) {
        let mut dice = Dice(seed);
        let mut bytes = match dice.below(8) {
            0 => match_writer::export(&random_match(&mut dice)).into_bytes(),
            _ => include_bytes!("../../../tests/formats/v1/save.json").to_vec(),
        };
        mutate(&mut bytes, &mut dice);
        let mut record = match only(&bytes) {
            Ok(record) => record,
            Err(Unreadable { beginning: Some(record), .. }) => *record,
            Err(Unreadable { problem, .. }) => {
                prop_assert!(problem.to_string().ends_with('.'), "{}", problem);
                return Ok(());
            }
        };
        prop_assert!(record.clock(i64::from(u32::MAX)).is_none_or(|face| face.seconds_left >= 0));
        _ = record.redo(0);
        loop {
            prop_assert_eq!(summary(&open(&exported(&record))), summary(&record));
            if record.log().len() > 50 || record.undo(0).is_err() {
                break;
            }
        }
    }
}
