//! Names are whole on paper, and a shorter form on a screen is nobody else's.

use crate::report::sheet::Extent;
use crate::report::words::familiar;
use crate::testing::play::{file, open};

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
        let body = scorebook.sheet("", Extent::Whole).body;
        let printed = format!("{body:?}");
        assert!(!printed.contains('…') && printed.contains(team), "{printed}");
        assert_eq!(printed.matches("Christopher").count(), printed.matches(batter).count());
        assert_eq!(printed.matches("Imogen").count(), printed.matches(bowler).count());
        assert_eq!(scorebook.report().pad().prompt.who, asked);
    }
}
