//! Names are whole on paper, and a shorter form on a screen is nobody else's.

use std::collections::HashSet;

use proptest::prelude::*;

use crate::report::sheet::Extent;
use crate::report::words::{familiar, shortened_apart};
use crate::testing::play::{Dice, config, file, open};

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

#[test]
fn a_familiar_name_is_made_of_whole_words_and_is_one_persons() {
    for (names, called) in [
        ("Imogen Featherstone|Ben Hart|Maximilianopolis", "Imogen|Ben Hart|Maximilianopolis"),
        ("Grandpa Christopher|Grandma", "Grandpa|Grandma"),
        ("Aunt Josephine|Aunt Jo March|Mr. J Pemberton Smith", "Aunt Josephine|Aunt Jo|Mr. J Pemberton"),
        ("Christopher Robin|Christopher Wren|christopher", "Christopher R.|Christopher W.|christopher"),
        ("Christopher Fry|Christopher Featherstone", "Christopher Fry|Christopher Featherstone"),
        ("Christopher Fry|Christopher F.", "Christopher Fry|Christopher F."),
        ("Okafor, Maya|Okafor, Temi|Zoë Zoë Zoë", "Okafor M.|Okafor T.|Zoë Zoë Zoë"),
        ("Bartholomew Junior|Bartholomew Junior", "Bartholomew|Bartholomew"),
    ] {
        let forms: Vec<String> = names.split('|').map(|name| familiar(name, names.split('|'))).collect();
        assert_eq!(forms.join("|"), called);
    }
}

#[test]
fn the_sheet_has_every_name_whole_and_the_pad_cuts_no_persons() {
    let [team, batter, bowler] =
        ["The Old Wallingfordians Second XI", "Christopher Featherstone", "Imogen Featherstone"];
    for (format, script, asked) in [
        ("ashes", "fast,four,clean-bowled,fast", "Christopher"),
        ("rowly-poly", "in dealer,in wheeler,rowler grinner,six,challenge,penalty,run", "Christopher"),
    ] {
        let mut file = file(format, script);
        (file["version"], file["take_turns"], file["home"]) = (3.into(), true.into(), team.into());
        file["line_ups"] = serde_json::json!({ "home": [batter], "away": [bowler] });
        let scorebook = open(&file);
        let mut body = scorebook.sheet("", Extent::Whole).body;
        // A tab is only on screen.
        body.legs.iter_mut().for_each(|leg| leg.tab.clear());
        let printed = format!("{body:?}");
        assert!(!printed.contains('…') && printed.contains(team), "{printed}");
        assert_eq!(printed.matches("Christopher").count(), printed.matches(batter).count());
        assert_eq!(printed.matches("Imogen").count(), printed.matches(bowler).count());
        assert_eq!(scorebook.report().pad().prompt.who, asked);
    }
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
