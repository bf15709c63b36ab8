//! Words that suit one player or six, and names that can be told apart.

use proptest::prelude::*;

use crate::report::sheet::Extent;
use crate::report::words::familiar_team;
use crate::testing::play::{Dice, config, play};

#[test]
fn names_that_begin_alike_keep_what_differs() {
    for (one, other, short) in [
        ("The Old Wallingfordians First XI", "The Old Wallingfordians Second XI", ["…First XI", "…Second XI"]),
        ("Wheatsheaf Wanderers A", "Wheatsheaf Wanderers B", ["…Wanderers A", "…Wanderers B"]),
        ("The Old Wallingfordians", "The Old Wallingfordians B", ["The Old Wallingfordians", "…B"]),
        ("Wallingfordiansandfriends1", "Wallingfordiansandfriends2", ["…andfriends1", "…andfriends2"]),
        ("Christopher Featherstone", "Rose and Crown", ["Christopher", "Rose and Crown"]),
        ("Alexander Featherstonehaugh", "Alexander", ["Alexander F.", "Alexander"]),
        ("The Badgers", "The Otters", ["The Badgers", "The Otters"]),
    ] {
        assert_eq!([familiar_team(one, other), familiar_team(other, one)], short);
    }
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn no_verb_after_a_name_has_a_number(seed: u64) {
        const VERBS: &str = "win wins are is need needs lead leads trail trails have has concede challenge lose";
        play(&mut Dice(seed), 3000, |record, dice| {
            if record.scoreboard().sums.is_none() && dice.below(20) > 0 {
                return;
            }
            let shown = format!("{:?} {:?}", record.scoreboard(), record.pad(0));
            let notes = record.sheet("", Extent::Latest).body.result.notes.join(" ");
            let text = [shown, notes, record.replay().consequence(), record.report().standing()].join(" ");
            let words: Vec<&str> = text.split(' ').collect();
            for pair in words.windows(2).filter(|pair| pair[0].ends_with("Badgers") || pair[0].ends_with("Otters")) {
                assert!(!VERBS.split(' ').any(|verb| verb == pair[1].trim_end_matches([':', '"', ','])), "{pair:?}");
            }
        });
    }
}
