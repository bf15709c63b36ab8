//! The matches in `tests/cases`, whose answers come from a separate implementation of the rulings.

use std::fs;

use serde_json::Value;

use super::play::summary;
use crate::record::{Problem, Unreadable, read};

#[test]
fn every_case_gives_its_summary_and_its_refusal() {
    let mut checked = 0;
    for path in
        fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases")).unwrap().map(|file| file.unwrap().path())
    {
        let text = fs::read_to_string(&path).unwrap();
        let case: Value = serde_json::from_str(&text).unwrap();
        let (record, refused_at) = match read::save(&text) {
            Ok(record) => (record, None),
            Err(Unreadable { problem: Problem::Illegal { number, .. }, beginning: Some(record) }) => {
                (*record, Some(number as u64 - 1))
            }
            Err(unreadable) => panic!("{}: {}", path.display(), unreadable.problem),
        };
        assert_eq!(refused_at, case["refused_at"].as_u64(), "{}", path.display());
        assert_eq!(summary(&record), case["summary"], "{}", path.display());
        checked += 1;
    }
    assert!(checked >= 69, "only {checked} cases were found");
}
