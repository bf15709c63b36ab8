//! Where a match turned, and what came of each side's choices.

use proptest::prelude::*;

use crate::engine::{Rules, Team};
use crate::games::its_not_cricket::rules::{Rowler, Willow};
use crate::games::{GAMES, Game};
use crate::report::choices;
use crate::scorebook::amend::Target;
use crate::scorebook::story;
use crate::testing::play::{Dice, config, played, random_match};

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
    assert_eq!(record.report().chases()[1].series[1].values, [6; 11]);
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
            prop_assert_eq!(sources.iter().map(|source| source.runs[team]).sum::<i32>(), record.state().result().runs[team]);
        }
        for (id, what) in story::decided(record.replay()).into_iter().flat_map(|decided| decided.turning_points) {
            prop_assert!(Target::find(record.replay(), id).is_some(), "{what} at {id:?}");
        }
    }
}
