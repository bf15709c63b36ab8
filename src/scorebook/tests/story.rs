//! The story says only what the rules bear out, and only of the innings that count.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::engine::{Outcome, Rules, Team};
use crate::file::match_reader;
use crate::games::its_not_cricket::rules::Spin;
use crate::report::sheet::Extent;
use crate::scorebook::Scorebook;
use crate::scorebook::story::story;
use crate::scorebook::verdict::verdict;
use crate::testing::organiser::json;
use crate::testing::play::{Dice, config, enter, exported, open, play, played, played_by, played_in_turn, spelt};

const OUT: &str = "clean-bowled*10";

fn said(record: &Scorebook) -> String {
    verdict(record.replay()).unwrap_or_default()
}

#[test]
fn a_cause_is_named_with_what_would_have_happened_without_it() {
    let six = "in dealer,rowler teezer,six";
    let pair = "in dealer,in dealer,rowler grinner";
    for (format, script, sentence) in [
        (
            "quick-inc",
            format!("in bludger,rowler grinner,six,six,time-up,{six},time-up"),
            "Otters won on BRV. Without it, Badgers would have won.",
        ),
        (
            "quick-inc",
            format!("{six},time-up,{six},shout-out home,time-up"),
            "Otters won on Shout Outs. Without them, the match would have gone to the Rowl-Out.",
        ),
        (
            "quick-inc",
            format!("{six},time-up,{six},six,shout-out home,time-up"),
            "Otters would have won without BRV too.",
        ),
        (
            "bang-bang-crumble",
            format!("{pair},six,challenge,upheld,time-up,{pair},four,time-up"),
            "Otters won on challenges. Without them, Badgers would have won.",
        ),
        (
            "bang-bang-crumble",
            format!("{pair},single,time-up,{pair},fast-ball,take,time-up"),
            "Otters won on extras. Without them, Badgers would have won.",
        ),
        (
            "standard",
            format!("fast,four,{OUT},no-ball,four,{OUT}"),
            "Otters won on no balls. Without them, the match would have been a tie.",
        ),
        (
            "standard",
            format!("fast,four,{OUT},{OUT},adjust away 5"),
            "Otters won on the umpire’s adjustments. Without them, Badgers would have won.",
        ),
        (
            "ashes",
            format!("fast,four,{OUT},{OUT},{OUT},clean-bowled*10,review,no-ball,fast,big-hit,clean-bowled"),
            "Otters won on reviews. Without them, Badgers would have won.",
        ),
        (
            "rowly-poly",
            ["six*3", "dot", "dot", "four", "dot", "four"].map(|runs| format!("{pair},{runs},end-leg")).join(","),
            "Otters scored 60 fewer runs in all, and still won more innings.",
        ),
        ("quick-inc", format!("{six},concede home"), "Badgers scored 42 more runs, but a concession decided it."),
        ("standard", "fast,dot,concede away".to_owned(), "The runs were level, and a concession decided it."),
        (
            "quick-inc",
            "in dealer,time-up,in dealer,time-up,rowl-out 3,rowl-out 0*9".to_owned(),
            "The runs were level, and the Rowl-Out decided it.",
        ),
    ] {
        assert_eq!(said(&played(format, &script)), sentence, "{script}");
    }
}

#[test]
fn nothing_is_said_where_the_rules_cannot_tell() {
    let innings = |home, away| {
        format!("in {home},in {home},rowler grinner,four,end-leg,in {away},in {away},rowler grinner,six,end-leg")
    };
    for (format, script) in [
        ("quick-inc", "in dealer,abandon".to_owned()),
        ("standard", format!("fast,hook,runs 3,{OUT},fast,big-hit,{OUT}")),
        // Without the free hit the innings ends a ball sooner, and its last balls would be scored for the other side.
        ("standard", format!("clean-bowled*9,no-ball,blue-howzat,lbw,fast,four,clean-bowled,{OUT}")),
        // Without BRV it is one innings each, and nobody knows how a third would have gone.
        (
            "rowly-poly",
            format!("{},{}", innings("dealer", "bludger"), innings("dealer", "dealer").replace("four", "six,six")),
        ),
    ] {
        let record = played(format, &script);
        assert_eq!((record.state().outcome().is_some(), said(&record).as_str()), (true, ""), "{script}");
    }
}

#[test]
fn no_cause_is_named_that_the_winner_could_have_done_without() {
    let of = |name| said(&open(&json(&format!("faults/{name}"))));
    assert_eq!(of("not-won-on-brv"), "Otters would have won without BRV too.");
    assert_eq!(of("a-shout-out-that-turned-it"), "Badgers won on Shout Outs. Without them, Otters would have won.");
    assert!(!of("a-shout-out-that-changed-nothing").contains("Shout"));
}

#[test]
fn after_stumps_the_result_leaves_out_what_did_not_count_and_the_sheet_marks_it() {
    let mut file = json("faults/a-story-after-stumps");
    assert_eq!(
        story(open(&file).replay(), "").sentences,
        [
            "Otters’ Dealer scored most: 42 runs off 1 delivery.",
            "Play stopped at stumps, so only the first innings counted."
        ]
    );
    file["line_ups"] = json!({ "home": ["Maya"] });
    let record = open(&file);
    let told = story(record.replay(), "");
    let maya = &told.honours.stars[0].credit;
    assert_eq!((maya.runs, maya.remarks.join(", ").as_str()), (28, "1 four, never out"));
    assert_eq!(record.scoreboard().sums.unwrap().rows, [["Badgers", "28", "0"], ["Otters", "42", "1"]]);
    assert_eq!(record.report().performances(Team::Home)[0].1.scored, 28 + 54);
    let legs = record.sheet("", Extent::Whole).body.legs;
    let marked: Vec<bool> = legs.iter().map(|leg| leg.score.ends_with("did not count")).collect();
    assert_eq!(marked, [false, false, true]);
}

#[test]
fn whatever_is_played_in_an_innings_that_does_not_count_the_result_is_the_same() {
    let (home, away) = (&["Maya", "Tom"], &["Kit"]);
    let leg = |runs| format!("in dealer,in dicer,rowler grinner,{runs},end-leg");
    for (format, counted, uncounted) in [
        ("rowly-poly", format!("{},{}", leg("six"), leg("four")), format!("{},in dealer,shout-out home", leg("six*9"))),
        ("ashes", format!("fast,four,{OUT},{OUT}"), format!("fast,big-hit,{OUT},fast,big-hit,clean-bowled")),
    ] {
        for match_of in [played_by, played_in_turn] {
            let [short, long] =
                ["", &uncounted].map(|more| match_of(format, &format!("{counted},{more},stumps"), home, away));
            assert_eq!(story(long.replay(), ""), story(short.replay(), ""));
            assert_eq!(long.scoreboard(), short.scoreboard());
        }
    }
}

/// The match file with one cause edited out of it, as anyone could do by hand.
fn edited(record: &Scorebook, cause: &str) -> Value {
    let mut file = exported(record);
    let log = spelt(record.log());
    let is_a_review = |line: &str| line == "review" || line.starts_with("review ");
    let mut awaits_a_roll = false;
    let mut instead = |line: &String| {
        let is_aside = ["note", "adjust"].iter().any(|word| line.starts_with(word));
        let is_the_roll = !is_aside && std::mem::replace(&mut awaits_a_roll, is_a_review(line));
        match (cause, line.as_str()) {
            ("Shout Outs", line) if line.starts_with("shout-out") => vec![],
            ("the umpire’s adjustments", line) if line.starts_with("adjust") => vec![],
            ("challenges", line) if line == "challenge" || Spin::from_word(line).is_some() => vec![],
            ("reviews", line) if is_a_review(line) || is_the_roll => vec![],
            ("extras", "take") => vec!["again".to_owned(), "dot".to_owned()],
            ("no balls", "no-ball") if !is_the_roll => vec!["fast".to_owned()],
            _ => vec![line.clone()],
        }
    };
    file["log"] = log.iter().flat_map(&mut instead).collect();
    if cause == "BRV" {
        file["house_rules"]["brv"] = false.into();
    }
    file
}

/// How the rules end that file, in the story's words. A match that is over sooner refuses the rest of its log.
fn result_without(record: &Scorebook, cause: &str) -> Option<String> {
    let again = match_reader::save(&edited(record, cause).to_string());
    let again = again.unwrap_or_else(|unreadable| *unreadable.beginning.unwrap());
    match again.state().outcome() {
        Some(Outcome::Won(team)) => Some(format!("{} would have won", again.setup().names.teams[team])),
        Some(_) => Some("the match would have been a tie".to_owned()),
        None => enter(&mut again.clone(), "rowl-out 0", 0)
            .ok()
            .map(|()| "the match would have gone to the Rowl-Out".to_owned()),
    }
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn the_rules_bear_out_whatever_is_said_of_a_cause(seed: u64) {
        let record = play(&mut Dice(seed), 3000, |_, _| {});
        let sentence = said(&record);
        let Some(Outcome::Won(winner)) = record.state().result().outcome else {
            prop_assert!(!sentence.contains("won"), "{}", sentence);
            return Ok(());
        };
        let name = &record.setup().names.teams[winner];
        let won_anyway = Some(format!("{name} would have won"));
        if let Some((cause, _)) = sentence.strip_prefix(&format!("{name} won on ")).and_then(|rest| rest.split_once('.')) {
            let result = result_without(&record, cause);
            prop_assert_ne!(&result, &won_anyway, "{}", sentence);
            prop_assert!(result.is_some_and(|result| sentence.ends_with(&format!(", {result}."))), "{}", sentence);
        } else if record.report().decider().is_none() && record.report().innings_at_stumps().is_none() {
            // These three leave each delivery where it was, so no match that they turned has an excuse for silence.
            for cause in ["BRV", "Shout Outs", "the umpire’s adjustments"] {
                let result = result_without(&record, cause);
                prop_assert!(result.is_none() || result == won_anyway, "{}: {}", cause, sentence);
            }
            if sentence.contains("would have") {
                prop_assert_eq!(&sentence, &format!("{name} would have won without BRV too."));
                prop_assert_eq!(result_without(&record, "BRV"), won_anyway);
            }
        }
    }
}
