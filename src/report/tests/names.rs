//! Names that are cut short must still be told apart.

use std::collections::HashSet;

use proptest::prelude::*;

use crate::report::words::shortened_apart;
use crate::testing::play::{Dice, config};

#[test]
fn a_long_name_keeps_its_beginning_and_what_tells_it_apart() {
    let classes =
        ["Woodpecker Class Red", "Woodpecker Class Blue", "Woodpecker Class Green", "Wheatsheaf Wanderers", "Otters"];
    assert_eq!(
        shortened_apart(&classes, 15),
        ["Woodpecker…Red", "Woodpecker…Blue", "Woodpecke…Green", "Wheatsheaf Wan…", "Otters"]
    );
    let years = ["Year 5 Wallingfordians A Red", "Year 5 Wallingfordians B Red", "Year 5 Wallingfordians B Blue"];
    assert_eq!(shortened_apart(&years, 20), ["Year 5 Walling…A Red", "Year 5 Walling…B Red", "Year 5 Wallin…B Blue"]);
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn no_two_are_cut_to_the_same(seed: u64, length in 11_usize..21) {
        let dice = &mut Dice(seed);
        let name = |_| (0..=dice.below(5)).map(|_| *dice.pick(&["Woodpecker", "Woodpeckers", "Class", "A", "Zoë’s"])).collect::<Vec<_>>().join(" ");
        let names: HashSet<String> = (0..32).map(name).collect();
        let short = shortened_apart(&names.iter().map(String::as_str).collect::<Vec<_>>(), length);
        prop_assert!(short.iter().all(|name| name.chars().count() <= length), "{:?}", short);
        prop_assert_eq!(short.iter().collect::<HashSet<_>>().len(), names.len());
    }
}
