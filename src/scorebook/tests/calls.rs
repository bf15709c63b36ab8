//! What is said aloud.

use proptest::prelude::*;

use crate::report::call::for_the_ear;
use crate::scorebook::{Scorebook, calls};
use crate::testing::play::{Dice, config, enter, file, open, play, played};

const OPENING: &str = "in wheeler,in bludger,rowler grinner";

fn call_of(before: &Scorebook, line: &str) -> String {
    let mut after = before.clone();
    if line == "undo" { after.undo(0) } else { enter(&mut after, line, 0) }.unwrap();
    calls::of_change(before, &after, 0)
}

fn assert_calls(format: &str, opening: &str, examples: &[(&str, &str, &str)]) {
    for (script, line, call) in examples {
        assert_eq!(call_of(&played(format, &format!("{opening},{script}")), line), *call, "{script}, then {line}");
    }
}

#[test]
fn it_says_what_was_scored_what_to_move_and_a_new_turn() {
    assert_calls(
        "rowly-poly",
        OPENING,
        &[
            ("dot", "six", "Six. Thirty."),
            ("dot", "single", "Single. Five. Swap ends: Bludger faces."),
            ("dot", "run", "Run. Badgers to roll the Run dice."),
            ("run", "four", "Four. Twenty. Otters to roll the Grinner dice."),
            ("dot", "wide", "Wide. Wheeler, take two, or roll again?"),
            ("run+,single", "single", "Single: ten so far. Wheeler, roll the run plus dice, or stop?"),
            ("dot", "rowled", "Rolled. Out. Wheeler to the box. Next in at the striker’s end. Badgers, who comes in?"),
            ("six*9", "dot", "Dot. End of round one. Swap ends: Bludger faces. Badgers, two hundred and seventy."),
            ("caught", "in dealer", "Dealer in. Dealer may change the roller. Otters to roll the Grinner dice."),
            (
                "dot*17,six,challenge",
                "overturned",
                "The challenge fails: the runs count. Otters to roll the Grinner dice.",
            ),
            ("dot*16", "dot", "Dot. Grinner: three left in this spell."),
            ("dot", "rowler teezer", "Teezer: six a run. Otters to roll the Teezer dice."),
            ("six", "shout-out home", "Shout Out: Badgers minus fifty. Badgers, minus twenty."),
            ("dot,four", "undo", "Undone: Four. Wheeler is on strike. Badgers, nought."),
            (
                "caught",
                "undo",
                "Undone: Caught. Wheeler back from the box, and faces. Otters to roll the Grinner dice.",
            ),
        ],
    );
}

#[test]
fn it_reads_out_the_break_and_the_result() {
    assert_calls(
        "quick-inc",
        "in wheeler,rowler grinner,six",
        &[
            (
                "",
                "time-up",
                "Time up. Badgers made thirty. Otters must score thirty-one to win. Swap dice. All Willows back in the pavilion. Otters, who opens?",
            ),
            ("time-up,in wheeler,rowler grinner,four", "time-up", "Time up. Badgers won by ten runs."),
            ("time-up,in wheeler,rowler grinner,four", "four", "Four. Twenty. Otters, forty. Otters ahead by ten."),
            (
                "time-up,in wheeler,rowler grinner,dot*20,rowler teezer,dot*20,rowler grinner,dot*9",
                "dot",
                "Dot. Fling for Fifty. Otters won by twenty runs.",
            ),
        ],
    );
}

#[test]
fn pocket_cricket_is_called_die_by_die() {
    assert_calls("ashes", "", &[("clean-bowled", "review", "Review. Badgers to roll No ball on the red die.")]);
    assert_calls(
        "standard",
        "",
        &[
            ("", "fast", "Fast. Badgers, yellow or blue?"),
            (
                "clean-bowled*10,fast",
                "four",
                "Four runs. Otters, four for nought. Otters ahead by four. Badgers to roll the red die.",
            ),
            ("fast,hook", "runs 2", "Two runs. Otters to roll the red die."),
            ("fast,blue-howzat", "lbw", "Out: leg before wicket. Badgers, nought for one. Otters to roll the red die."),
            ("fast,four,clean-bowled*19", "clean-bowled", "Out: Clean bowled. Badgers won by four runs."),
        ],
    );
}

#[test]
fn names_are_said_whole_and_as_they_are_spelt() {
    let mut long = file("standard", "");
    long["home"] = "The Old Wallingfordians Second XI".into();
    assert_eq!(call_of(&open(&long), "fast"), "Fast. The Old Wallingfordians Second XI, yellow or blue?");
    assert_eq!(
        for_the_ear(&["Growlers 1966 won the Rowl-Out 7–5".into()]),
        "Growlers 1966 won the roll-out seven to five."
    );
}

#[test]
fn the_clock_is_called_once_at_thirty_ten_and_time() {
    let ticks = (0..200).map(|tick| 39_990 - 200 * tick);
    let said: Vec<_> = ticks.filter_map(|left| calls::of_clock(left, left - 200)).collect();
    assert_eq!(said, ["Thirty seconds.", "Ten seconds.", "Time."]);
    assert_eq!(calls::of_clock(60_000, 9_000), Some("Ten seconds."), "after a sleep, only the latest");
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn every_entry_has_a_call_with_nothing_that_a_voice_would_misread(seed: u64) {
        let mut before: Option<Scorebook> = None;
        play(&mut Dice(seed), 400, |after, _| {
            if let Some(before) = before.replace(after.clone()).filter(|before| before.log() != after.log()) {
                let call = calls::of_change(&before, after, 2_000);
                let is_misread = call.contains(['×', '·', '−', '–', '/', '=', '…']) || call.to_lowercase().contains("rowl");
                assert!(call.len() > 3 && !is_misread, "{call:?} after {:?}", after.log().last());
            }
        });
    }
}
