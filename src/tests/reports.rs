//! What the pad, the scoreboard and the guide say.

use strum::VariantArray;

use super::play::{file, open, played};
use crate::engine::{HouseRules, Team};
use crate::games::MatchState;
use crate::games::its_not_cricket::GAME;
use crate::games::its_not_cricket::rules::{Rowler, Willow};
use crate::record::wording;
use crate::report::sheet::Extent;
use crate::report::{Icon, words};

#[test]
fn limits_are_flagged_before_they_bite() {
    let flags = |format, script| played(format, script).report().board().flags;
    assert_eq!(flags("rowly-poly", "in wheeler,in bludger,rowler grinner,dot*18"), ["Grinner: 2 left in this spell"]);
    assert_eq!(flags("holy-moly", "in dealer,in dealer,rowler grinner,dot*13"), ["Dealer: 2 to NoD"]);
    let owing = "in dicer,in bludger,rowler grinner,dot*20,rowler teezer,dot*20,rowler grinner,dot*3";
    assert_eq!(flags("rowly-poly", owing), ["Cruiser owes 5"]);
    assert_eq!(flags("ashes", "no-ball"), ["FREE HIT: only a run out counts"]);
}

#[test]
fn the_pad_says_whose_choice_the_rowler_is() {
    let question =
        |script: &str| played("rowly-poly", &format!("in wheeler,in bludger{script}")).report().pad().question;
    assert_eq!(question(""), "Wheeler: choose the Rowler");
    assert_eq!(question(",rowler grinner,single"), "Rowl the Grinner dice · Otters may change");
    assert_eq!(question(",rowler grinner,caught,in dealer"), "Rowl the Grinner dice · Dealer may change");
    assert_eq!(question(",rowler grinner,dot*20"), "Otters: change the Rowler");
    assert_eq!(question(",rowler grinner,edge,fielder"), "Rowl the Fielder dice · Otters");
}

#[test]
fn the_board_shows_the_target_and_the_consequence() {
    let record = played("quick-inc", "in wheeler,rowler grinner,six,time-up,in wheeler,rowler grinner,four");
    assert_eq!(record.report().board().situation, "Otters need 11 to win");
    assert_eq!(record.replay().consequence(), "Four: 4 × 5 = 20");
}

#[test]
fn four_singles_on_run_plus_are_not_a_four() {
    let record = played("rowly-poly", "in wheeler,in bludger,rowler grinner,four,run+,single*4,stop");
    let report = record.report();
    assert_eq!(record.replay().consequence(), "Run+: 4 × 5 = 20");
    assert_eq!(report.sheet(Extent::Whole).legs[0].tables[1].rows[4], ["Wheeler", "2", "8", "1", "0", "2"]);
}

#[test]
fn every_icon_has_a_drawing() {
    let drawings = include_str!("../../public/symbols.svg");
    for icon in Icon::VARIANTS {
        assert!(drawings.contains(&format!("id=\"i-{icon}\"")), "{icon}");
    }
}

#[test]
fn the_guide_gives_the_values_that_the_rules_use() {
    let mut rows: Vec<String> =
        Willow::ALL.iter().map(|willow| format!("{willow} | {} | {}", willow.value(), willow.nod())).collect();
    rows.extend(Rowler::ALL.iter().map(|rowler| format!("{rowler} | {}", rowler.value())));
    for format in GAME.formats {
        let MatchState::ItsNotCricket(state) = format.start(&HouseRules::default(), Team::Home) else {
            panic!("another game")
        };
        let (conditions, name) = (state.conditions, format.name);
        let clock = conditions.leg_seconds.map_or_else(|| "–".to_owned(), words::clock);
        rows.push(format!("{name} | {} | {clock} | {} | {}", conditions.innings, conditions.lives, conditions.tokens));
    }
    for row in rows {
        assert!(GAME.guide.contains(&format!("<tr><td>{}</td></tr>", row.replace(" | ", "</td><td>"))), "{row}");
    }
}

#[test]
fn file_names_keep_the_teams_but_nothing_that_a_system_forbids() {
    let mut named = file("quick-inc", "");
    (named["home"], named["away"]) = ("../O'Neil & $ons <b>".into(), "🦦".repeat(60).into());
    let stem = wording::file_stem(open(&named).setup(), "2026-12-25");
    assert!(stem.starts_with("_O'Neil & $ons _b_ v 🦦") && stem.len() < 200, "{stem}");
}
