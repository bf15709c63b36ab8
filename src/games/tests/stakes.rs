//! What the keys and the scoreboard say is at stake, and how breaks and results are told.

use serde_json::{Value, json};

use crate::engine::Rules;
use crate::report::form::{SoloForm, ratio};
use crate::report::scoreboard::Scoreboard;
use crate::scorebook::Scorebook;
use crate::testing::play::{file, open, played};

const OPENING: &str = "in wheeler,in bludger,rowler grinner";

fn with_rules(format: &str, script: &str, house_rules: Value) -> Scorebook {
    let mut file = file(format, script);
    file["house_rules"] = house_rules;
    open(&file)
}

fn chase(scoreboard: Scoreboard) -> String {
    format!("{} | {}", scoreboard.situation, scoreboard.aside)
}

#[test]
fn the_keys_that_choose_a_pairing_show_its_brv() {
    let stakes = |record: Scorebook| -> Vec<String> {
        record.pad(0).rows[0].keys.iter().filter_map(|key| key.stake.clone()).collect()
    };
    let after = |script| stakes(played("rowly-poly", script));
    assert_eq!(after(""), ["×1–3", "×1–3", "×2–4", "×3–5", "×5–6", "×6–7"]);
    assert_eq!(after("in dealer,in dicer"), ["", "×6", "×7"]);
    assert_eq!(after("in dicer,in dicer,rowler teezer,caught"), ["×3", "×3", "×4", "×5", "×6", "×7"]);
    assert_eq!(after("in dicer,in dicer,rowler cruiser,caught"), ["×1", "×1", "×2", "×3", "×5–6", "×6–7"]);
    assert!(stakes(with_rules("rowly-poly", "", json!({ "brv": false }))).is_empty());
}

#[test]
fn tag_counts_and_challenge_says_what_it_would_cancel() {
    let hints = |script: &str| {
        let pad = played("rowly-poly", &format!("{OPENING},{script}")).pad(0);
        format!("{} | {}", pad.menus[0].hint, pad.tools[0].hint)
    };
    assert_eq!(
        ["dot*2,four", "dot*7", "wide,take", "caught", "six,run"].map(hints),
        [
            "3 of 5 faced | disputes the 20 runs",
            "5 of 5 faced | ",
            "1 of 5 faced | disputes the 2 runs",
            " | disputes the wicket",
            "1 of 5 faced | "
        ]
    );
}

#[test]
fn a_chase_has_its_deliveries_left_and_how_the_other_side_stood() {
    let script = |second: &str| format!("{OPENING},four,six,dot,shout-out home,six*4,end-leg,{OPENING},{second}");
    let after = |second| chase(played("rowly-poly", &script(second)).scoreboard());
    assert_eq!(after("dot*2"), "Need 121 from 48 | Badgers had 50 here");
    assert_eq!(after("four,dot*2"), "Need 101 from 47 | Badgers had 0 here");
    assert_eq!(after("dot*8"), "Need 121 from 42 | ");
    assert_eq!(after("six*5"), "Otters ahead by 30 | Play on: a leg is 50");

    let second_innings = format!("{},end-leg,{OPENING},four,end-leg,{OPENING},dot", script("four"));
    let scoreboard = with_rules("rowly-poly", &second_innings, json!({ "aggregate_runs": true })).scoreboard();
    assert_eq!([&scoreboard.sides[0].earlier, &scoreboard.sides[1].earlier], [&["120"], &["20"]]);
    assert_eq!(chase(scoreboard), "Need 121 from 49 to lead | Badgers had 140 here");
}

#[test]
fn a_timed_chase_counts_towards_fling_for_fifty() {
    let scoreboard = |second: &str| {
        let script = format!(
            "in bludger,rowler grinner,adjust home 97,time-up,in bludger,rowler grinner,adjust away 40,{second}"
        );
        with_rules("quick-inc", &script, json!({ "rowler_limits": false })).scoreboard()
    };
    let Scoreboard { stage, facts, .. } = scoreboard("dot*38");
    assert_eq!([&stage, &facts[0].value, &facts[1].value], ["Round 4", "39 of 50", "12 more for +50"]);
    assert_eq!(
        ["dot*39", "dot*40", "dot*49", "dot*40,run,time-up", "six*5,dot*33"].map(|second| chase(scoreboard(second))),
        [
            "Need 58 from 11 | ",
            "Need 58 from 10, or 8 with +50 | ",
            "Need 8 from 1, with the +50 | ",
            "Need 58 from 1 | ",
            "Otters ahead by 3 | Play on: 12 more for +50"
        ]
    );
}

#[test]
fn pocket_cricket_has_its_chase_too() {
    let script = |second: &str| format!("no-ball,four,clean-bowled,fast,big-hit,end-innings,{second}");
    assert_eq!(
        chase(played("standard", &script("fast,dot")).scoreboard()),
        "Need 12, with 10 wickets | Badgers had 5/1 here"
    );
    assert_eq!(
        chase(with_rules("standard", &script("clean-bowled*3"), json!({ "overs": 2 })).scoreboard()),
        "Need 12 from 9 | "
    );
    assert_eq!(
        chase(played("standard", &script("fast,big-hit,fast,big-hit")).scoreboard()),
        "Otters ahead by 1 | Play on to the innings’ end"
    );
}

#[test]
fn a_solo_player_chases_their_best() {
    let scoreboard = |script| {
        let record = played("solo", script);
        let mut scoreboard = record.scoreboard();
        SoloForm(vec![2, 5, 3, 1]).oppose(&mut scoreboard, &record.state().result());
        let facts: Vec<&str> = scoreboard.facts.iter().rev().take(2).map(|fact| fact.value.as_str()).collect();
        format!(
            "{} | {} | {}",
            scoreboard.situation,
            facts.join(" | "),
            scoreboard.outcome.is_some() && scoreboard.sides.iter().any(|side| side.lit)
        )
    };
    assert_eq!(scoreboard("fast,four"), "2 to beat your best | 2 · 5 · 3 | 2.8 | false");
    assert_eq!(scoreboard("fast,big-hit"), "1 past your best | 2 · 5 · 3 | 2.8 | false");
    assert_eq!(scoreboard("fast,big-hit,clean-bowled*10"), "Badgers scored 6 runs | 6 · 2 · 5 | 3.4 | true");
    assert_eq!([ratio(1, 8, 2), ratio(199, 200, 1), ratio(0, 0, 1)], ["0.13", "1.0", "–"]);
}

#[test]
fn a_break_has_a_sentence_to_read_out() {
    let leg = |symbol| format!("{OPENING},{symbol},end-leg");
    for (format, script, sentence) in [
        ("bang-bang-crumble", leg("six"), "Badgers made 30. Otters must score 31 to win."),
        ("rowly-poly", leg("six"), "Badgers made 30. Otters must score 31 to win the innings."),
        ("rowly-poly", leg("shout-out home"), "Badgers made −50. Otters ahead by 50."),
        (
            "rowly-poly",
            [leg("six"), leg("four")].join(","),
            "Otters made 20 and lost the innings by 10. Badgers ahead by 1 innings to 0.",
        ),
        ("bang-bang-crumble", [leg("six"), leg("six")].join(","), "Otters made 30. Level: a Rowl-Out decides it."),
        ("standard", "fast,four,clean-bowled*10".to_owned(), "Badgers all out for 4. Otters must score 5 to win."),
    ] {
        let scoreboard = played(format, &script).scoreboard();
        assert_eq!((scoreboard.situation.as_str(), scoreboard.interval.is_some()), (sentence, true));
    }
    assert_eq!(played("bang-bang-crumble", &format!("{OPENING},six,time-up,challenge")).scoreboard().interval, None);
}

#[test]
fn stakes_come_from_the_rowlers_that_the_rules_would_accept() {
    let key = |script: &str, line: &str| {
        let pad = played("bang-bang-crumble", &format!("in bludger,in smudger,{script}")).pad(0);
        let key = pad.keys().find(|key| key.entry.to_string() == line).unwrap();
        let lives = key.lives.map(|lives| format!("{} lives", lives.waiting)).unwrap_or_default();
        format!("{}|{}{lives}", key.stake.clone().unwrap_or_default(), key.hint)
    };
    assert_eq!(key("rowler teezer,dot*19", "tag wheeler"), "×6|2 lives");
    assert_eq!(key("rowler teezer,dot*20", "tag wheeler"), "×5|2 lives");
    assert_eq!(key("rowler teezer,dot*20", "rowler teezer"), "|spell over");
    assert_eq!(key("rowler teezer,dot*20", "four"), "|");
    assert_eq!(key("rowler grinner,dot*5,tag dicer,run+,single*2", "stop"), "|keep 8 runs");
}
