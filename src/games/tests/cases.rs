//! The matches in `tests/cases`, whose answers come from a separate implementation of the rulings.

use std::fs;

use serde_json::Value;

use crate::file::{Problem, Unreadable, match_reader};
use crate::testing::play::summary;

/// Why each case that has a `refused_at` is refused there.
const REASONS: &[(&str, &str)] = &[
    ("inc-again-keeps-rowler", "The delivery under way must end first."),
    ("inc-cap-of-twenty", "has rowled a full spell of 20."),
    ("inc-cap-skips-extras", "has rowled a full spell of 20."),
    ("inc-challenge-a-dot", "A delivery that scored nothing and dismissed no one cannot be challenged."),
    ("inc-challenge-no-token", "The challengers have no token left."),
    ("inc-cruiser-after-swap", "The Cruiser may not rowl to a Dealer."),
    ("inc-cruiser-sits-out", "The Cruiser sits this format out."),
    ("inc-cruiser-to-wheeler", "The Cruiser may not rowl to a Wheeler."),
    ("inc-fling-missed", "No leg is in play: a Willow must come in first."),
    ("inc-last-life-alone", "No leg is in play: a Willow must come in first."),
    ("inc-last-willow-and-cruiser", "No leg is in play: a Willow must come in first."),
    ("inc-minimum-forces-rowler", "must make way for a Rowler who still owes deliveries."),
    ("inc-no-third-life", "There is no Wheeler left in the pavilion."),
    ("inc-nod-retires", "The Dealer has faced its NoD and has retired."),
    ("inc-quick-no-extras", "Wide does not count in Quick INC: rowl that die again."),
    ("inc-quick-one-life", "There is no Dealer left in the pavilion."),
    ("inc-run-plus-two-faces", "The Run+ die shows only a single or ran out, unless the Willows stop."),
    ("inc-tag-too-early", "has faced 4 of the 5 deliveries needed before a tag."),
    ("inc-two-nil", "The match is over."),
    ("pocket-no-reviews", "Reviews are for the Ashes only."),
    ("pocket-stop-at-target", "The match is over."),
    ("pocket-two-failed-reviews", "That team has no review left in this innings."),
    ("pocket-wrong-die", "The red die must be rolled next."),
];

/// The name and text of each case, in order.
pub fn cases() -> Vec<(String, String)> {
    let paths =
        fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases")).unwrap().map(|file| file.unwrap().path());
    let mut cases: Vec<_> = paths
        .map(|path| (path.file_stem().unwrap().to_string_lossy().into_owned(), fs::read_to_string(path).unwrap()))
        .collect();
    cases.sort();
    assert!(cases.len() >= 69, "only {} cases were found", cases.len());
    cases
}

#[test]
fn every_case_gives_its_summary_and_is_refused_where_and_why_it_should_be() {
    for (name, text) in cases() {
        let case: Value = serde_json::from_str(&text).unwrap();
        let (record, refused_at) = match match_reader::save(&text) {
            Ok(record) => (record, None),
            Err(Unreadable { problem: Problem::Illegal { number, refusal, .. }, beginning: Some(record) }) => {
                let (_, reason) =
                    REASONS.iter().find(|(case, _)| *case == name).unwrap_or_else(|| panic!("{name}: {refusal}"));
                assert!(refusal.to_string().ends_with(reason), "{name}: {refusal}");
                (*record, Some(number as u64 - 1))
            }
            Err(unreadable) => panic!("{name}: {}", unreadable.problem),
        };
        assert_eq!(refused_at, case["refused_at"].as_u64(), "{name}");
        // These answers are from before there were scorecards, which `players.rs` checks.
        let mut summary = summary(&record);
        summary.as_object_mut().unwrap().remove("scorecard");
        assert_eq!(summary, case["summary"], "{name}");
    }
}
