//! The umpire's own entries, and rulings that no case file reaches.

use serde_json::json;

use crate::engine::{Refusal, Team};
use crate::report::pad::Control;
use crate::report::sheet::Extent;
use crate::scorebook::Scorebook;
use crate::testing::play::{open, played, refusal, summary};

const OPENING: &str = "in wheeler,in bludger,rowler grinner";

fn notes(record: &Scorebook) -> String {
    let body = record.sheet("", Extent::Whole).body;
    body.legs.iter().chain([&body.result]).flat_map(|section| section.notes.clone()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_breach_let_stand_covers_one_delivery_and_is_footnoted() {
    let record = played("rowly-poly", "in dealer,in wheeler,let-stand rowler cruiser,run,four,let-stand tag dicer");
    assert_eq!(summary(&record)["legs"][0]["brv_runs"], 20);
    assert!(notes(&record).contains("*1 Let stand: The Cruiser may not rowl to a Dealer."));
    assert!(notes(&record).contains("*2 Let stand: The Dealer has faced 1 of the 5"));

    let capped = played("rowly-poly", &format!("{OPENING},dot*20,let-stand dot"));
    assert_eq!(refusal(&capped, "dot"), "The Grinner has rowled a full spell of 20.");
    assert_eq!(refusal(&capped, "let-stand stop"), "The Willows can stop only on the Run+ die.");
}

#[test]
fn each_power_acts_and_appears_on_the_sheet() {
    let script = "swap-ends,four,tokens away 3,clock -30,adjust home -5 Late tea,note Rain,end-leg,concede home";
    let record = played("bang-bang-crumble", &format!("{OPENING},{script}"));
    let summary = summary(&record);
    assert_eq!(
        (&summary["innings"][0]["home"], &summary["tokens"]["away"], &summary["winner"]),
        (&json!(3), &json!(3), &json!("away"))
    );
    for words in [
        "Ends swapped",
        "3 for Otters",
        "Clock −30 s",
        "Badgers −5 (Late tea)",
        "Note: Rain",
        "Leg ended early",
        "Badgers conceded",
    ] {
        assert!(notes(&record).contains(words), "{words}");
    }
    assert_eq!(refusal(&record, "in dealer"), "The match is over.");
}

#[test]
fn an_abandoned_match_is_finished_with_no_winner() {
    for format in ["rowly-poly", "ashes"] {
        let summary = summary(&played(format, "abandon"));
        assert_eq!((&summary["finished"], &summary["winner"]), (&json!(true), &json!(null)));
    }
}

#[test]
fn renaming_is_one_undo_step_that_survives_a_backup() {
    let mut record = played("quick-inc", "in dealer");
    let mut names = record.setup().names.clone();
    names.teams.home = "Stoats".to_owned();
    record.rename("Badgers renamed Stoats".to_owned(), names, 0).unwrap();
    let mut record = open(&crate::testing::play::backed_up(&record));
    assert!(notes(&record).contains("A name or a line-up was changed"));
    assert_eq!(record.setup().names.teams.home, "Stoats");
    record.undo(0).unwrap();
    assert_eq!((record.setup().names.teams.home.as_str(), record.log().len()), ("Badgers", 1));
}

#[test]
fn an_upheld_challenge_gives_no_time_back() {
    let record = played("bang-bang-crumble", &format!("{OPENING},run,time-up,caught,challenge,upheld"));
    assert_eq!(summary(&record)["legs"][0]["out"], 0);
    assert_eq!(refusal(&record, "dot"), "No leg is in play: a Willow must come in first.");
}

#[test]
fn pocket_cricket_is_won_by_runs_wickets_or_an_innings() {
    let standing = |format, script: &str| {
        let mut file = crate::testing::play::file(format, script);
        file["house_rules"] = json!({ "stop_at_target": true });
        open(&file).report().standing()
    };
    assert_eq!(standing("standard", "fast,four,clean-bowled*20"), "Badgers won by 4 runs");
    assert_eq!(standing("standard", "clean-bowled*13,fast,four"), "Otters won by 7 wickets");
    assert_eq!(
        standing("ashes", "clean-bowled*10,fast,big-hit,clean-bowled*20"),
        "Otters won by an innings and 6 runs"
    );
    assert_eq!(standing("solo", "fast,four,adjust home 2,end-innings"), "Badgers scored 6 runs");
}

#[test]
fn the_form_refuses_an_adjustment_of_nothing_but_a_file_may_hold_one() {
    for (format, script) in [("rowly-poly", "adjust home 0"), ("ashes", "fast,adjust home 0")] {
        let powers = played(format, script).report().powers();
        let adjust = powers.into_iter().find(|power| power.title == "Adjust a score").unwrap();
        let Control::Form(form) = adjust.control else { panic!("it is a form") };
        assert_eq!(
            ["0", "-0", "1"].map(|runs| (form.entry)(Team::Home, runs, "").err()),
            [Some(Refusal::NoRuns), Some(Refusal::NoRuns), None]
        );
    }
}
