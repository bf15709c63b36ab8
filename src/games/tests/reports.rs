//! What the pad, the scoreboard and the guide say.

use strum::VariantArray;

use crate::engine::{HouseRules, Team};
use crate::games::guide::PICTURE_KEY;
use crate::games::its_not_cricket::GAME;
use crate::games::its_not_cricket::rules::{Rowler, Willow};
use crate::games::{Game, MatchState};
use crate::report::sheet::Extent;
use crate::report::{Icon, words};
use crate::scorebook::{story, wording};
use crate::testing::play::{file, open, played};

#[test]
fn limits_are_flagged_before_they_bite() {
    let flags = |format, script| played(format, script).report().scoreboard().flags;
    assert_eq!(flags("rowly-poly", "in wheeler,in bludger,rowler grinner,dot*18"), ["Grinner: 2 left in this spell"]);
    assert_eq!(flags("holy-moly", "in dealer,in dealer,rowler grinner,dot*13"), ["Dealer: 2 to NoD"]);
    let owing = "in dicer,in bludger,rowler grinner,dot*20,rowler teezer,dot*20,rowler grinner,dot*3";
    assert_eq!(flags("rowly-poly", owing), ["Cruiser must rowl 5 more"]);
    assert_eq!(flags("ashes", "no-ball"), ["FREE HIT: only run outs count"]);
}

#[test]
fn the_pad_says_whose_choice_or_roll_it_is_and_which_die() {
    let asked = |format, script: &str| {
        let prompt = played(format, script).report().pad().prompt;
        let dice: Vec<&str> = prompt.dice.iter().map(|die| die.words).collect();
        format!("{prompt} ({}) [{}]", prompt.aside, dice.join(" "))
    };
    for (script, expected) in [
        ("", "Wheeler: choose the Rowler () []"),
        (",rowler teezer,single", "Otters: rowl the Teezer dice () [red, 12 sides]"),
        (",rowler grinner,caught,in dealer", "Otters: rowl the Grinner dice (Dealer may change) [blue, 12 sides]"),
        (",rowler grinner,dot*20", "Otters: change the Rowler () []"),
        (",rowler grinner,edge,fielder", "Otters: rowl the Fielder dice (gold, 8 sides) [gold, 8 sides]"),
        (",rowler grinner,run", "Badgers: rowl the Run dice (wooden, lime, 10 sides) [wooden, lime, 10 sides]"),
        (",rowler grinner,wide,again", "Otters: rowl the Grinner dice (blue, 12 sides) [blue, 12 sides]"),
        (",rowler grinner,run+,single", "Bludger: rowl the Run+ dice, or stop? () [wooden, blue, 10 sides]"),
    ] {
        assert_eq!(asked("rowly-poly", &format!("in wheeler,in bludger{script}")), expected);
    }
    assert_eq!(asked("standard", "fast"), "Badgers: yellow or blue? (blue is the risk) [yellow blue]");
    assert_eq!(asked("solo", ""), "Roll the red die () [red]");
}

#[test]
fn the_picture_key_has_every_symbol_that_a_die_can_show() {
    let pictured = |game: &Game| -> Vec<_> {
        assert!(game.guide.sections().any(|section| section.html.contains(PICTURE_KEY)));
        (game.guide.legends)()
            .into_iter()
            .flat_map(|legend| legend.symbols)
            .map(|symbol| (symbol.name, symbol.icon))
            .collect()
    };
    for (format, scripts) in [
        ("rowly-poly", &["in wheeler,in bludger,rowler grinner"][..]),
        ("standard", &["", "fast", "fast,in-the-air", "fast,blue-howzat"]),
    ] {
        for record in scripts.iter().map(|script| played(format, script)) {
            for key in record.pad(0).rows.iter().flat_map(|row| &row.keys) {
                let is_pictured = |icon| pictured(record.setup().game()).contains(&(key.label.as_str(), icon));
                assert!(key.icon.is_none_or(is_pictured), "{}", key.label);
            }
        }
    }
}

#[test]
fn four_singles_on_run_plus_are_not_a_four() {
    let record = played("rowly-poly", "in wheeler,in bludger,rowler grinner,four,run+,single*4,stop");
    let report = record.report();
    assert_eq!(record.replay().consequence(), "Run+: 4 × 5 = 20");
    assert_eq!(report.sheet(Extent::Whole).legs[0].tables[1].rows[0], ["Wheeler", "2", "40", "1", "0", "2"]);
}

#[test]
fn every_icon_has_a_drawing() {
    let drawings = include_str!("../../../public/symbols.svg");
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
        let cells = format!("<tr><td>{}</td></tr>", row.replace(" | ", "</td><td>"));
        assert!(GAME.guide.sections().any(|section| section.html.contains(&cells)), "{row}");
    }
}

#[test]
fn file_names_keep_the_teams_but_nothing_that_a_system_forbids() {
    let mut named = file("quick-inc", "");
    (named["home"], named["away"]) = ("../O'Neil & $ons <b>".into(), "🦦".repeat(60).into());
    let stem = wording::file_stem(open(&named).setup(), "2026-12-25");
    assert!(stem.starts_with("_O'Neil & $ons _b_ v 🦦") && stem.len() < 200, "{stem}");
}

#[test]
fn a_rowler_is_never_said_to_have_more_deliveries_than_it_may_rowl() {
    let hint = |script: &str| played("rowly-poly", script).report().pad().rows[0].keys[1].hint.clone();
    let opening = "in dicer,in bludger,rowler grinner,dot*20,rowler teezer,dot*20,rowler grinner";
    assert_eq!([2, 5].map(|dots| hint(&format!("{opening},dot*{dots}"))), ["may rowl 3 more", "others’ turn"]);
}

#[test]
fn at_a_break_the_reviews_are_those_for_the_last_wicket_while_it_could_be_reviewed() {
    let spent = "fast,yellow-howzat,lbw,review,lbw,".repeat(2);
    let note = |last: &str| {
        played("ashes", &format!("{spent}clean-bowled*7,{last}")).report().scoreboard().sides[0].note.clone()
    };
    assert_eq!([note("fast,yellow-howzat,lbw"), note("fast,dot,end-innings")], ["all out\n0 reviews", "2 reviews"]);
}

#[test]
fn the_best_willow_has_the_same_runs_on_the_result_and_on_the_sheet() {
    let record = played("quick-inc", "in dealer,rowler teezer,six,time-up,in bludger,rowler grinner,dot,time-up");
    let tables = record.sheet("", Extent::Whole).body.legs.remove(0).tables;
    let willows = tables.iter().find(|table| table.columns[0] == "Willow").unwrap();
    assert_eq!(
        [&willows.columns[2], &willows.rows[0][2], &story::story(record.replay(), "").sentences[0]],
        ["BRV runs", "42", "Badgers’ Dealer scored most: 42 runs off 1 delivery."]
    );
    assert_eq!(tables.iter().find(|table| table.columns[0] == "Rowler").unwrap().total[2], "42");
}
