//! Pocket Cricket's short sides, whose people take turns to bat and bowl.

use crate::engine::{HouseRules, Team};
use crate::games::GAMES;
use crate::report::pad::Control;
use crate::report::sheet::Extent;
use crate::report::table::Table;
use crate::scorebook::{Names, Scorebook, Setup, calls, story};
use crate::testing::play::{enter, exported, file, open, played_by, played_in_turn, summary};

const HOME: &[&str] = &["Mia", "Gran", "Tom"];
const AWAY: &[&str] = &["Kit", "Bo", "Sol"];
const ELEVEN: &[&str] = &["A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K"];

/// The first innings' batting and bowling.
fn card(record: &Scorebook) -> [Table; 2] {
    let tables = &record.sheet("", Extent::Whole).body.legs[0].tables;
    [tables[0].clone(), tables[1].clone()]
}

fn names(table: &Table) -> Vec<&str> {
    table.rows.iter().map(|row| row[0].as_str()).filter(|&name| name != "Extras").collect()
}

#[test]
fn every_new_match_of_pocket_cricket_takes_turns_and_a_stored_one_keeps_its_card() {
    let takes_turns = |format| Setup::new(format, Team::Home, Names::default(), HouseRules::default()).take_turns;
    let formats = GAMES.iter().flat_map(|game| game.formats);
    let in_turn: Vec<&str> = formats.filter(|format| takes_turns(format)).map(|format| format.id).collect();
    assert_eq!(in_turn, ["standard", "solo", "ashes"]);

    let stored = open(&exported(&played_by("standard", "clean-bowled*2", HOME, AWAY)));
    assert_eq!(names(&card(&stored)[0]), ["Mia", "Gran", "Tom", "Batter 4"]);
    assert_eq!(stored.report().pad().prompt.to_string(), "Otters: roll the red die");
    let rematch = stored.setup().rematch();
    assert!(rematch.take_turns && rematch.is_rematch_of(stored.setup()));
}

#[test]
fn a_side_of_eleven_or_of_none_is_as_it_always_was() {
    let script = "clean-bowled*7,bowler 4,fast,four,clean-bowled*9,fast";
    let in_turn = played_in_turn("standard", script, ELEVEN, &[]);
    assert_eq!(summary(&in_turn), summary(&played_by("standard", script, ELEVEN, &[])));
    assert_eq!(in_turn.report().pad().prompt.to_string(), "Otters: yellow or blue?");
}

#[test]
fn the_pad_and_the_voice_call_whoever_is_to_roll() {
    let mut record = played_in_turn("standard", "", HOME, AWAY);
    assert_eq!(record.report().pad().prompt.to_string(), "Sol, roll the red die");
    for (entry, asked, said) in [
        ("fast", "Mia, yellow or blue?", "Mia, yellow or blue?"),
        ("in-the-air", "Otters: roll the green die", "Otters to roll the green die."),
        ("thru-the-gap", "Mia, roll the black die", "Mia, roll the black die."),
        ("runs 1", "Sol, roll the red die", "Sol, roll the red die."),
        ("bowler 1", "Kit, roll the red die", "Kit to bowl. Kit, roll the red die."),
        ("spin", "Gran, yellow or blue?", "Gran, yellow or blue?"),
    ] {
        let before = record.clone();
        enter(&mut record, entry, 0).unwrap();
        assert_eq!(record.report().pad().prompt.to_string(), asked);
        let call = calls::of_change(&before, &record, 0);
        assert!(call.ends_with(said), "{call}");
    }
}

#[test]
fn whoever_is_out_comes_round_again_and_a_chosen_bowler_has_one_over() {
    let maiden = "fast,dot,".repeat(6);
    let script = format!("clean-bowled*3,fast,dot,fast,dot,fast,dot,bowler 1,{maiden}bowler 9,{maiden}{maiden}");
    let record = played_in_turn("standard", &script, HOME, AWAY);
    let [batting, bowling] = card(&record);
    assert_eq!(names(&batting), ["Mia", "Gran", "Tom", "Mia", "Tom"]);
    assert!(batting.notes[0].starts_with("Fall of wickets"), "{:?}", batting.notes);
    let overs: Vec<String> = bowling.rows.iter().map(|row| row[..2].join(" ")).collect();
    assert_eq!(overs, ["Sol 2.0", "Kit 2.0"]);
    let facts: Vec<String> = record.scoreboard().facts.into_iter().map(|fact| fact.label).collect();
    assert_eq!(facts, ["Tom", "Gran", "Bo"]);
}

#[test]
fn change_the_bowler_offers_each_by_name() {
    let offered = |record: Scorebook| {
        let power = record.report().powers().into_iter().find(|power| power.title == "Change the bowler").unwrap();
        let Control::Keys(keys) = power.control else { panic!("it has no keys") };
        keys.into_iter().map(|key| key.label).collect::<Vec<_>>()
    };
    assert_eq!(offered(played_in_turn("standard", "fast,dot", HOME, AWAY)), AWAY);
    assert_eq!(offered(played_by("standard", "fast,dot", HOME, AWAY))[..4], [AWAY, &["Bowler 4"]].concat());
}

#[test]
fn the_next_batter_is_not_in_when_the_last_ball_took_a_wicket() {
    let mut file = file("standard", &format!("{}clean-bowled,{}", "fast,dot,".repeat(5), "fast,four,".repeat(6)));
    file["house_rules"] = serde_json::json!({ "overs": 1 });
    file["line_ups"] = serde_json::json!({ "home": HOME });
    let record = open(&file);
    let [batting, _] = card(&record);
    assert_eq!(names(&batting), ["Mia", "Gran"]);
    assert!(batting.notes[0].starts_with("Did not bat: Tom, Batter 4"), "{:?}", batting.notes);
    assert_eq!(story::story(record.replay(), "").honours.sides.last().unwrap().2[2].remarks, ["had no turn"]);
    assert_eq!(summary(&record)["scorecard"][0]["batting"].as_array().unwrap().len(), 3);
}
