//! Matches packed into links.

use miniz_oxide::deflate::compress_to_vec_zlib;
use proptest::prelude::*;

use super::files::mutate;
use super::play::{Dice, config, exported, file, open, played, random_match, summary, vocabulary};
use crate::record::{Problem, Record, link};
use crate::rules::Role;
use crate::rules::its_not_cricket::Symbol;

fn wrap(text: &[u8]) -> String {
    link::encode(&compress_to_vec_zlib(text, 6))
}

fn pack(record: &Record) -> String {
    wrap(link::contents(record).unwrap().as_bytes())
}

#[test]
fn a_full_rowly_poly_with_every_die_tapped_fits_in_2000_characters() {
    let (mut dice, words) = (Dice(1), vocabulary());
    let mut file = file("rowly-poly", "");
    file["house_rules"] = serde_json::json!({ "aggregate_runs": true });
    let mut record = open(&file);
    while record.game().place().next.leg < 6 {
        let entry = dice.pick(&words);
        let odds = match (record.game().role(entry), Symbol::from_word(entry)) {
            (Role::Award | Role::Ruling, _) => continue,
            (Role::Tag | Role::Dispute, _) => 10,
            (_, Some(symbol)) if symbol.dismisses() => 8,
            (_, Some(symbol)) if symbol.runs().is_some() => 2,
            _ => 1,
        };
        if dice.below(odds) == 0 {
            _ = record.enter(entry, 1_800_000_000_000);
        }
    }
    let length = pack(&record).len();
    assert!(record.log().len() > 1000 && length < 1900, "{} entries, {length} characters", record.log().len());
}

#[test]
fn a_link_cut_short_or_inflating_without_end_is_refused() {
    let packed = pack(&played("ashes", "fast,four"));
    assert!(link::unpack(&format!("{packed}).")).is_ok());
    for cut in 0..packed.len() {
        assert_eq!(link::unpack(&packed[..cut]).err().unwrap().problem, Problem::BrokenLink);
    }
    assert_eq!(link::unpack(&wrap(&vec![b' '; 2 << 20])).err().unwrap().problem, Problem::LinkTooLarge);
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn a_link_carries_the_whole_match_and_a_mutated_one_never_panics(seed: u64) {
        let mut dice = Dice(seed);
        let record = random_match(&mut dice);
        let packed = pack(&record);
        prop_assert_eq!(exported(&link::unpack(&packed).ok().unwrap()), exported(&record));

        let mut outside = packed.into_bytes();
        mutate(&mut outside, &mut dice);
        if let Ok(opened) = link::unpack(&String::from_utf8_lossy(&outside)) {
            prop_assert_eq!(summary(&opened), summary(&record));
        }
        let mut inside = link::contents(&record).unwrap().into_bytes();
        mutate(&mut inside, &mut dice);
        if let Err(unreadable) = link::unpack(&wrap(&inside)) {
            prop_assert!(unreadable.problem.to_string().ends_with('.'));
        }
    }
}
