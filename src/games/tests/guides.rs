//! The Rules page: where it opens from a match, and its drawings.

use proptest::prelude::*;

use crate::engine::Rules;
use crate::games::GAMES;
use crate::games::guide::Happening::{self, Delivery, Section, SettingUp};
use crate::scorebook::Scorebook;
use crate::testing::play::{Dice, config, play, played};

fn happening(scorebook: &Scorebook) -> Happening {
    (scorebook.setup().game().guide.happening)(scorebook.state())
}

#[test]
fn the_rules_open_at_what_is_happening() {
    let opening = "in wheeler,in bludger,rowler grinner";
    let leg = "in wheeler,rowler grinner,six,time-up";
    for (format, script, expected) in [
        ("rowly-poly", String::new(), SettingUp),
        ("rowly-poly", "in wheeler,in bludger".to_owned(), Section("Rowlers")),
        ("rowly-poly", opening.to_owned(), Delivery),
        ("rowly-poly", format!("{opening},edge"), Delivery),
        ("rowly-poly", format!("{opening},caught"), Section("Willows")),
        ("rowly-poly", format!("{opening},wide"), Section("Extras")),
        ("rowly-poly", format!("{opening},run+,single"), Section("Run+")),
        ("rowly-poly", format!("{opening},six,challenge"), Section("Challenges")),
        ("quick-inc", leg.to_owned(), Section("Between legs")),
        ("quick-inc", format!("{leg},{leg}"), Section("The Rowl-Out")),
        ("quick-inc", format!("{leg},in wheeler,time-up"), Section("Winning")),
        ("ashes", String::new(), SettingUp),
        ("ashes", "fast,four".to_owned(), Delivery),
        ("ashes", "fast".to_owned(), Section("Yellow or blue: the batter")),
        ("ashes", "no-ball".to_owned(), Section("Red: the bowler")),
        ("ashes", "fast,blue-howzat".to_owned(), Section("White: the umpire")),
        ("ashes", "clean-bowled,review".to_owned(), Section("Reviews, in the Ashes")),
        ("ashes", "clean-bowled*10".to_owned(), Section("Between innings")),
        ("ashes", "clean-bowled*20,stumps".to_owned(), Section("Stumps, in the Ashes")),
    ] {
        assert_eq!(happening(&played(format, &script)), expected, "{format}: {script}");
    }
}

#[test]
fn each_drawn_delivery_scores_what_its_label_says() {
    let deliveries =
        [played("quick-inc", "in wheeler,rowler grinner,run,four"), played("standard", "fast,hook,runs 2")];
    for scorebook in deliveries {
        let label = scorebook.setup().game().guide.delivery.beneath.last().unwrap();
        assert_eq!(label.split_whitespace().last().unwrap(), scorebook.state().result().runs.home.to_string());
    }
}

#[test]
fn the_drawings_use_only_symbols_that_the_app_has() {
    let symbols = include_str!("../../../public/symbols.svg");
    for diagram in GAMES.iter().flat_map(|game| [&game.guide.table, &game.guide.delivery]) {
        for (id, _) in diagram.svg.split("href=\"#").skip(1).filter_map(|rest| rest.split_once('"')) {
            assert!(symbols.contains(&format!("id=\"{id}\"")), "{id}");
        }
    }
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn whatever_happens_has_a_section(seed: u64) {
        play(&mut Dice(seed), 1500, |scorebook, _| {
            if let Section(title) = happening(scorebook) {
                assert!(scorebook.setup().game().guide.section(title).is_some(), "{title}");
            }
        });
    }
}
