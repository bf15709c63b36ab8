//! Stumps: an early end with a result.

use crate::engine::{Outcome, PerTeam, Rules, Team};
use crate::testing::play::{enter, file, open, played, refusal};

/// A leg in which the Dealer scores `sixes` × 42.
fn leg(sixes: usize) -> String {
    format!("in dealer,in dealer,rowler teezer,six*{sixes},end-leg")
}

fn legs(sixes: &[usize]) -> String {
    sixes.iter().map(|&sixes| leg(sixes)).collect::<Vec<_>>().join(",")
}

#[test]
fn innings_won_decide_then_runs_and_an_unfinished_innings_does_not_count() {
    for (sixes, standing) in [
        (&[2, 1][..], "Badgers won by 1 innings to 0 at stumps"),
        (&[1, 2, 9], "Otters won by 1 innings to 0 at stumps"),
        (&[2, 1, 1, 4], "Otters won by 84 runs at stumps"),
        (&[2, 1, 1, 2, 9], "Level: a Rowl-Out decides it"),
    ] {
        assert_eq!(played("rowly-poly", &format!("{},stumps", legs(sixes))).report().standing(), standing);
    }
    let mut by_runs = file("holy-moly", &format!("{},stumps", legs(&[2, 1, 2, 1, 0, 5])));
    by_runs["house_rules"] = serde_json::json!({ "aggregate_runs": true });
    assert_eq!(open(&by_runs).state().outcome(), Some(Outcome::Won(Team::Away)));
}

#[test]
fn only_notes_and_a_rowl_out_that_it_calls_for_may_follow() {
    let mut level =
        played("rowly-poly", &format!("{},in dealer,in dicer,rowler teezer,six,stumps,note Bed", legs(&[1, 1])));
    for entry in ["dot", "challenge", "shout-out home", "concede home", "stumps"] {
        assert_eq!(refusal(&level, entry), "The match is level: a Rowl-Out decides it.");
    }
    for rowled in [1].into_iter().chain([0; 9]) {
        enter(&mut level, &format!("rowl-out {rowled}"), 0).unwrap();
    }
    assert_eq!(level.report().standing(), "Badgers won the Rowl-Out 1–0");
    assert_eq!(level.state().result().runs, PerTeam { home: 42, away: 42 });
    assert_eq!(refusal(&level, "adjust home 1"), "The match is over.");
}

#[test]
fn it_waits_for_an_innings_each_and_for_the_delivery_to_end() {
    let too_early = "Stumps is for a match of several innings, once both sides have finished one.";
    for (format, script) in [
        ("rowly-poly", leg(1)),
        ("quick-inc", "in dealer,time-up,in dealer,time-up".to_owned()),
        ("ashes", "clean-bowled*19".to_owned()),
    ] {
        assert_eq!(refusal(&played(format, &script), "stumps"), too_early);
    }
    let mid_delivery = played("rowly-poly", &format!("{},in dealer,in dicer,rowler teezer,run", legs(&[2, 1])));
    assert_eq!(refusal(&mid_delivery, "stumps"), "The delivery under way must end first.");
    assert_eq!(
        refusal(&played("ashes", "clean-bowled*20,fast"), "stumps"),
        "The ball or review under way must end first."
    );
}

#[test]
fn the_ashes_go_by_the_first_innings_and_the_power_says_first_who_would_win() {
    let mut record = played("ashes", "clean-bowled*10,fast,four,clean-bowled*10,fast,big-hit,clean-bowled");
    let power = record.report().powers().into_iter().find(|power| power.title.starts_with("Stumps")).unwrap();
    assert!(power.help.ends_with("The result would be “Otters won by 4 runs at stumps”."), "{}", power.help);
    enter(&mut record, "stumps", 0).unwrap();
    assert_eq!(refusal(&record, "review"), "The match is over.");
    assert_eq!(played("ashes", "clean-bowled*20,fast,four,stumps").state().outcome(), Some(Outcome::Tied));
}
