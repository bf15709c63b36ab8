//! What decided a match, and what came of each side's choices.

use proptest::prelude::*;

use crate::engine::{Outcome, Rules, Team};
use crate::games::its_not_cricket::rules::{Rowler, Willow};
use crate::games::{GAMES, Game};
use crate::report::choices;
use crate::scorebook::amend::Target;
use crate::scorebook::story;
use crate::testing::organiser::json;
use crate::testing::play::{Dice, config, exported, open, played, random_match};

#[test]
fn the_sentence_names_only_what_the_winner_could_not_have_done_without() {
    let lost = "clean-bowled*10";
    for (format, script, sentence) in [
        (
            "quick-inc",
            "in bludger,rowler grinner,six,six,time-up,in dealer,rowler teezer,six,time-up",
            "It was the choices: Otters rolled 6 fewer runs, and won on BRV.",
        ),
        (
            "quick-inc",
            "in dealer,rowler teezer,six,time-up,in dealer,rowler teezer,six,shout-out home,time-up",
            "Otters rolled as many runs, and won on Shout Outs.",
        ),
        (
            "quick-inc",
            "in dealer,rowler teezer,six,time-up,in dealer,rowler teezer,six,six,shout-out home,time-up",
            "The dice were enough: Otters rolled 6 more runs, and would have won without BRV.",
        ),
        (
            "quick-inc",
            "in dealer,rowler teezer,six,concede home",
            "Badgers scored 42 more runs, but a concession decided it.",
        ),
        ("standard", "fast,dot,concede away", "The runs were level, and a concession decided it."),
        (
            "quick-inc",
            "in dealer,time-up,in dealer,time-up,rowl-out 3,rowl-out 0*9",
            "The runs were level, and the Rowl-Out decided it.",
        ),
        (
            "standard",
            &format!("fast,hook,runs 3,fast,big-hit,{lost},{lost}"),
            "Badgers scored 9 more runs, and no one thing decided it.",
        ),
        ("quick-inc", "in dealer,abandon", ""),
        (
            "standard",
            &format!("fast,hook,runs 3,{lost},fast,big-hit,{lost}"),
            "Otters won on the blue die, with 6 more runs.",
        ),
        ("standard", &format!("{lost},{lost}"), "The runs were level."),
        ("solo", &format!("fast,hook,runs 5,fast,four,{lost}"), "5 runs came from the yellow die."),
    ] {
        assert_eq!(story::decided(played(format, script).replay()).unwrap().sentence, sentence, "{script}");
    }
}

#[test]
fn a_shout_out_is_named_only_where_it_turned_the_match() {
    let sentence = |name| story::decided(open(&json(name)).replay()).unwrap().sentence;
    assert_eq!(sentence("faults/a-shout-out-that-turned-it"), "Badgers won on Shout Outs, which turned innings 3.");
    assert!(!sentence("faults/a-shout-out-that-changed-nothing").contains("Shout"));
}

#[test]
fn the_turning_points_are_the_best_delivery_a_stand_ended_and_the_target_passed() {
    let script = "in dicer,rowler grinner,four,adjust home 3,four,caught,in slicer,time-up,in dealer,rowler teezer,four,single,adjust away 90,time-up";
    let record = played("quick-inc", script);
    let points = story::decided(record.replay()).unwrap().turning_points;
    let points: Vec<_> = points.iter().map(|(id, what)| (id.leg, id.number, what.as_str())).collect();
    assert_eq!(
        points,
        [
            (0, 2, "Badgers lost a wicket after a stand of 32"),
            (1, 0, "Otters scored 28 off one delivery"),
            (1, 1, "Otters passed 35")
        ]
    );
}

#[test]
fn a_side_that_won_by_an_innings_has_its_line() {
    let record = played("ashes", "clean-bowled*10,fast,big-hit,clean-bowled*20,innings-win");
    assert_eq!(story::decided(record.replay()).unwrap().chase.unwrap().series[1].values, [6; 11]);
}

#[test]
fn each_choice_has_its_count_and_too_few_say_so() {
    let script = "in wheeler,in bludger,rowler grinner,dot*9,four,wide,take,wide,again,six,challenge,upheld,\
        run+,single*2,stop,run+,single,ran-out";
    let report = played("rowly-poly", script);
    let rows = |team| {
        let tables = choices::tables(Game::first().choices, &report.report().choices(team).concat());
        tables.into_iter().flat_map(|table| table.rows).map(|row| row.join("|")).collect::<Vec<_>>()
    };
    assert_eq!(
        rows(Team::Home),
        [
            "Bludger|4|4 (too few)|0",
            "Wheeler|10|20 (2.00)|1",
            "Took it|1|2 (too few)|0",
            "Rowled again|1|0 (too few)|0",
            "Stopped, and kept|1|4 (too few)",
            "Risked, and gained|1|2 (too few)",
            "Risked, and lost|1|2 (too few)",
        ]
    );
    assert_eq!(rows(Team::Away), ["Grinner|14|24 (1.71)|1", "Challenges|1|1 (too few)"]);
    assert!(Game::first().choices[0].options.iter().copied().eq(Willow::ALL.iter().map(|willow| willow.label())));
    assert!(Game::first().choices[1].options.iter().copied().eq(Rowler::ALL.iter().map(|rowler| rowler.label())));
}

#[test]
fn each_game_tallies_as_many_choices_as_it_names() {
    for game in GAMES {
        let named: usize = game.choices.iter().map(|choice| choice.options.len()).sum();
        assert_eq!(played(game.first_format().id, "").report().choices(Team::Home).len(), named);
    }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn the_parts_add_up_to_each_total_and_every_turning_point_is_on_the_sheet(seed: u64) {
        let record = random_match(&mut Dice(seed));
        let sources = record.report().sources();
        for &team in Team::ALL {
            prop_assert_eq!(sources.all.iter().map(|source| source.runs()[team]).sum::<i32>(), record.state().result().runs[team]);
        }
        for (id, what) in story::decided(record.replay()).into_iter().flat_map(|decided| decided.turning_points) {
            prop_assert!(Target::find(record.replay(), id).is_some(), "{what} at {id:?}");
        }
    }

    #[test]
    fn a_cause_is_named_exactly_when_the_winner_needed_one(seed: u64) {
        let record = random_match(&mut Dice(seed));
        let Some(Outcome::Won(winner)) = record.state().outcome().filter(|_| record.report().decider().is_none() && record.report().innings_at_stumps().is_none()) else { return Ok(()) };
        let sources = record.report().sources();
        // The file's own totals for each innings, where those are what is won.
        let summary = exported(&record)["summary"].take();
        let lead = |totals: &serde_json::Value| totals[winner.word()].as_i64().unwrap() - totals[winner.other().word()].as_i64().unwrap();
        let leads: Vec<i64> = match sources.all[0].by_contest.len() {
            1 => vec![record.state().result().runs.lead_of(winner).into()],
            _ => summary["innings"].as_array().unwrap().iter().map(lead).collect(),
        };
        let needed: Vec<&str> = sources.all.iter().filter(|source| {
            let without = leads.iter().zip(&source.by_contest).map(|(lead, own)| (lead - i64::from(own.lead_of(winner))).signum());
            without.sum::<i64>() <= sources.contests_unplayed.into()
        }).map(|source| source.phrase).collect();
        let sentence = story::decided(record.replay()).unwrap().sentence.replace("that won it", "won on the dice");
        let named: Vec<&str> = sources.all.iter().map(|source| source.phrase).filter(|phrase| sentence.contains(&format!("on {phrase}"))).collect();
        prop_assert!(named.len() == needed.len().min(1) && named.iter().all(|phrase| needed.contains(phrase)), "{sentence} {needed:?}");
    }
}
