//! What the strip above the pad says, what a break says, and what speaks up only when it matters.

use serde_json::json;

use crate::scorebook::Scorebook;
use crate::testing::play::{file, open, played};

const OPENING: &str = "in wheeler,in bludger,rowler grinner";
const FORTY_NINE_DOTS: &str = "dot*20,rowler teezer,dot*20,rowler grinner,dot*9";

fn news(record: &Scorebook) -> String {
    let news = record.scoreboard().news;
    format!("{:?} | {} | {}", news.mood, news.headline, news.detail)
}

#[test]
fn the_strip_says_what_happened_and_what_to_move() {
    for (script, expected) in [
        ("four", "Calm | Wheeler faces | Four: 4 × 5 = 20"),
        ("single", "Cue | Swap ends: Bludger faces | Single: 1 × 5 = 5"),
        ("six", "Six | Six for Wheeler! | 6 × 5 = 30"),
        ("dot*9,six", "Six | Six for Wheeler! | 6 × 5 = 30 · End of round 1. Swap ends: Bludger faces"),
        ("run+,single*6,stop", "Calm | Wheeler faces | Run+: 6 × 5 = 30"),
        ("six,run", "Calm | Wheeler faces | Run"),
        ("caught", "Wicket | Caught! Wheeler is out | Wheeler to the box"),
        ("run+,single,ran-out", "Wicket | Ran out! Bludger is out | Bludger to the box. Wheeler crosses"),
        ("caught,challenge,upheld", "Cue | Wheeler back from the box, and faces | Upheld: not out"),
    ] {
        assert_eq!(news(&played("rowly-poly", &format!("{OPENING},{script}"))), expected);
    }
    let asked = played("rowly-poly", &format!("{OPENING},dot*9,caught")).pad(0).prompt;
    assert_eq!(asked.aside, "Stand them at the non-striker’s end");
}

#[test]
fn an_undo_says_what_it_undid_and_does_not_cheer_the_six_before() {
    let mut record = played("quick-inc", "in wheeler,rowler grinner,six,four");
    record.undo(0).unwrap();
    assert_eq!((news(&record).as_str(), record.scoreboard().event()), ("Calm | Wheeler faces | Undone: Four", None));
}

#[test]
fn a_chase_has_its_passing_and_its_last_delivery() {
    let chase = |second: &str| played("bang-bang-crumble", &format!("{OPENING},four,time-up,{OPENING},{second}"));
    let mood = |record: Scorebook| news(&record).split(" · ").next().unwrap().to_owned();
    assert_eq!(mood(chase("four")), "Calm | Wheeler faces | Four: 4 × 5 = 20");
    assert_eq!(mood(chase("six")), "TargetPassed | Target passed! | Six: 6 × 5 = 30");
    assert_eq!(mood(chase("six,six")), "Six | Six for Wheeler! | 6 × 5 = 30");
    assert_eq!(mood(chase(&format!("{FORTY_NINE_DOTS},dot"))), "LastBall | A last-ball finish! | Target passed");

    let untimed = |first: &str, last: &str| {
        mood(played(
            "rowly-poly",
            &format!("{OPENING},{first},end-leg,in wheeler,in wheeler,rowler grinner,{FORTY_NINE_DOTS},{last}"),
        ))
    };
    assert_eq!(untimed("four", "six"), "LastBall | A last-ball finish! | Target passed");
    assert_eq!(untimed("four", "caught"), "LastBall | A last-ball finish! | Held off");
    assert_eq!(
        untimed("six*2", "caught"),
        "Wicket | Caught! Wheeler is out | Swap dice. All Willows back in the pavilion"
    );
}

#[test]
fn pocket_cricket_has_the_same_events() {
    let one_over = |script: &str| {
        let mut file = file("standard", script);
        file["house_rules"] = json!({ "overs": 1 });
        news(&open(&file))
    };
    let five_dots = "fast,dot,".repeat(5);
    let first = format!("{five_dots}fast,four");
    assert_eq!(one_over("fast,big-hit"), "Six | Six for Batter 1! | 6 runs");
    assert_eq!(one_over("clean-bowled"), "Wicket | Out! Clean bowled | ");
    assert!(one_over(&format!("{first},fast,big-hit")).starts_with("TargetPassed"));
    assert_eq!(
        one_over(&format!("{first},{five_dots}fast,big-hit")),
        "LastBall | A last-ball finish! | Target passed · 6 runs"
    );
    assert_eq!(one_over(&format!("{first},{five_dots}fast,dot")), "LastBall | A last-ball finish! | Held off · No run");
}

#[test]
fn a_break_has_one_number_and_what_is_needed() {
    let said = |format, script: &str| {
        let interval = played(format, script).scoreboard().interval.unwrap();
        let sums: Vec<String> = interval.sums.iter().map(|sum| format!("{} {}", sum.label, sum.value)).collect();
        let best = interval.best.map(|(batter, runs)| format!("{} {runs}", batter.name)).unwrap_or_default();
        [interval.lead_in, interval.total, interval.outlook, sums.join(", "), best, interval.way_on].join(" | ")
    };
    assert_eq!(
        said("bang-bang-crumble", &format!("{OPENING},single,six,wide,take,time-up")),
        "Badgers made | 19 | Otters must score 20 to win | BRV runs 17, Extras 2 | Bludger 12 | Otters to bat"
    );
    assert_eq!(
        said("bang-bang-crumble", &format!("{OPENING},dot,time-up,{OPENING},dot,time-up")),
        "Otters made | 0 | Level: a Rowl-Out decides it | BRV runs 0 |  | Start the Rowl-Out"
    );
    assert_eq!(
        said("standard", "no-ball,four,clean-bowled*10"),
        "Badgers all out for | 5 | Otters must score 6 to win | Overs 1.4, Extras 1 | Batter 1 4 | Otters to bat"
    );
}

#[test]
fn a_bonus_and_a_last_token_speak_up_when_they_matter() {
    let flags = |script: &str| {
        played("quick-inc", &format!("in wheeler,rowler grinner,dot*20,rowler teezer,{script}")).scoreboard().flags
    };
    assert!(flags("dot*10").is_empty());
    assert_eq!(flags("dot*15,rowler grinner,dot*7"), ["8 more for +50"]);
    let token = |format| played(format, &format!("{OPENING},six")).pad(0).tools[0].stake.clone().unwrap();
    assert_eq!([token("rowly-poly"), token("bang-bang-crumble")], ["", "last token"]);
}

#[test]
fn an_amendment_is_offered_the_extras_that_the_pad_folds() {
    let rows = played("rowly-poly", OPENING).pad(0).unfolded();
    let labels: Vec<&str> = rows.last().unwrap().keys.iter().map(|key| key.label.as_str()).collect();
    assert_eq!(labels.len(), 4);
    assert_eq!(labels[0], "Wide");
}

#[test]
fn the_side_that_is_batting_is_not_named_twice() {
    let brief = |format, script: &str| played(format, script).scoreboard().brief_situation();
    assert_eq!(brief("ashes", "fast,four,clean-bowled*11"), "Behind by 4");
    assert_eq!(brief("rowly-poly", &format!("{OPENING},four,end-leg,{OPENING},six")), "Ahead by 10");
    assert_eq!(brief("rowly-poly", &format!("{OPENING},four,end-leg,{OPENING},dot")), "Need 21 from 49");
}
