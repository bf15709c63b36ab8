//! The big pad.

use proptest::prelude::*;

use crate::games::Pad;
use crate::testing::play::{Dice, config, play, played};

fn in_sight(pad: &Pad) -> Vec<&str> {
    let keys = pad.rows.iter().flat_map(|row| &row.keys).map(|key| key.label.as_str());
    keys.chain(pad.groups.iter().map(|group| group.label)).collect()
}

#[test]
fn only_the_likeliest_answers_are_in_sight() {
    for (format, script, keys) in [
        ("rowly-poly", "in wheeler,in bludger", "Cruiser Grinner Teezer"),
        ("rowly-poly", "in wheeler,in bludger,rowler grinner", "Dot Single Four Six Out"),
        ("rowly-poly", "in wheeler,in bludger,rowler grinner,run+", "Stop Ran out Single"),
        ("quick-inc", "in wheeler,rowler grinner,dot*20", "Grinner Teezer"),
        ("standard", "fast", "Yellow Blue"),
    ] {
        assert_eq!(in_sight(&played(format, script).pad(0).enlarged()).join(" "), keys, "{script}");
    }
}

#[test]
fn more_is_grouped() {
    let pad = played("rowly-poly", "in dicer,in bludger,rowler grinner").pad(0).enlarged();
    let groups: Vec<(&str, usize)> = pad.more.iter().map(|(heading, keys)| (*heading, keys.len())).collect();
    assert_eq!(groups, [("Extra", 4), ("Rowler", 3), ("Another die", 6)]);
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn it_has_every_usable_key_and_always_a_way_on_in_sight(seed: u64) {
        play(&mut Dice(seed), 400, |record, _| {
            let pad = record.pad(0);
            let big = pad.clone().enlarged();
            assert!(pad.keys().filter(|key| key.is_usable()).all(|key| big.keys().any(|big_key| big_key == key)));
            assert!(in_sight(&big).len() <= 7, "{:?}", in_sight(&big));
            let keys = big.rows.iter().flat_map(|row| &row.keys).chain(big.groups.iter().flat_map(|group| &group.keys));
            let is_stuck = pad.rows.iter().flat_map(|row| &row.keys).all(|key| key.off.is_some());
            assert!(is_stuck || keys.into_iter().any(|key| key.off.is_none()), "{}", pad.prompt);
        });
    }
}
