//! What holds in every position of both games, in every format, under random house rules.

use proptest::prelude::*;

use super::play::{Dice, POWERS, config, play, random_match, random_setup, vocabulary};
use crate::record::{Record, read, write};
use crate::report;
use crate::report::pad::{MOST_KEYS_A_ROW, MOST_ROWS};
use crate::report::sheet::Extent;
use crate::rules::{Game, Role, umpire};

proptest! {
    #![proptest_config(config(120))]

    #[test]
    fn the_entries_offered_are_exactly_those_accepted(seed: u64) {
        let words = vocabulary();
        play(&mut Dice(seed), 1500, |record, dice| {
            let pad = report::of(record).pad();
            let mut offered: Vec<&String> = pad.keys().filter(|key| key.refusal.is_none()).map(|key| &key.entry).collect();
            offered.sort();
            let accepted: Vec<&String> = words.iter().filter(|word| record.game().check(word).is_ok()).collect();
            assert_eq!(offered, accepted, "after {:?}", record.log());
            assert!(pad.rows.len() <= MOST_ROWS && pad.rows.iter().all(|row| row.keys.len() <= MOST_KEYS_A_ROW));
            let word = dice.pick(&words);
            assert_eq!(record.game().clone().enter(word), record.game().check(word));
        });
    }

    #[test]
    fn a_refusal_changes_nothing_and_only_a_breach_can_be_let_stand(seed: u64) {
        let words = vocabulary();
        play(&mut Dice(seed), 600, |record, dice| {
            let mut game = record.game().clone();
            for word in [dice.pick(&words).as_str(), dice.pick(&words), dice.pick(POWERS)] {
                if let Err(refusal) = game.check(word) {
                    assert_eq!(game.enter(word), Err(refusal));
                    assert_eq!(&game, record.game());
                    assert_eq!(game.check(&umpire::let_stand(word)).is_ok(), refusal.may_stand());
                }
            }
        });
    }

    #[test]
    fn an_unfinished_match_always_has_a_way_forward(seed: u64) {
        let words = vocabulary();
        let advances = |game: &Game, word: &str| {
            game.check(word).is_ok() && matches!(game.role(word), Role::Symbol | Role::Arrival | Role::Dispute | Role::TieBreak)
        };
        play(&mut Dice(seed), 3000, |record, _| {
            let game = record.game();
            let after_changing_rowler = |rowler: &String| {
                let mut game = game.clone();
                rowler.starts_with("rowler") && game.enter(rowler).is_ok() && advances(&game, "dot")
            };
            let way = words.iter().any(|word| word != "challenge" && !word.starts_with("review") && advances(game, word));
            assert!(game.outcome().is_some() || way || words.iter().any(after_changing_rowler), "stuck after {:?}", record.log());
        });
    }

    #[test]
    fn undo_is_an_exact_inverse_and_redo_undoes_it(seed: u64) {
        let mut states: Vec<Game> = Vec::new();
        let mut record = play(&mut Dice(seed), 400, |record, _| {
            states.truncate(record.log().len());
            states.push(record.game().clone());
        });
        let log = record.log().to_vec();
        for state in states.iter().rev().skip(1) {
            record.undo(3_000).unwrap();
            prop_assert_eq!(record.game(), state);
        }
        prop_assert!(record.undo(3_000).is_err());
        let mut record = read::save(&write::save(&record)).ok().unwrap();
        for state in &states[1..] {
            record.redo(3_000).unwrap();
            prop_assert_eq!(record.game(), state);
        }
        prop_assert_eq!(record.log(), log);
    }

    #[test]
    fn any_entries_are_handled_and_reported_without_a_panic(seed: u64, junk in prop::collection::vec(".{0,30}", 8), number: i64) {
        let mut dice = Dice(seed);
        let mut words = vocabulary();
        words.extend(POWERS.iter().map(|power| power.to_string()));
        words.extend(["adjust home", "runs", "rowl-out", "clock", "tokens away", "note", "let-stand"].map(|verb| format!("{verb} {number}")));
        words.extend(junk.iter().flat_map(|junk| [junk.clone(), format!("note {junk}"), format!("adjust away 1 {junk}")]));
        let mut record = Record::new("test".to_owned(), random_setup(&mut dice), None);
        for _ in 0..1500 {
            if record.enter(dice.pick(&words), 0).is_ok() && dice.below(8) == 0 {
                let report = report::of(&record);
                prop_assert_eq!(report.board().sides.len(), record.setup.teams().len());
                prop_assert!(!report.consequence(record.log().last().unwrap()).is_empty());
                prop_assert!(report.sheet(Extent::Latest).legs.len() <= 1);
                prop_assert!(report.charts().iter().all(|chart| !chart.description().is_empty()));
            }
        }
        let reopened = read::save(&write::save(&record)).ok().unwrap();
        prop_assert_eq!(reopened.game(), record.game());
    }
}

#[test]
fn random_play_reaches_the_rare_corners() {
    let logs: Vec<String> = (0..200).map(|seed| random_match(&mut Dice(seed)).log().join(",")).collect();
    for corner in ["rowl-out", "let-stand", "penalty", "review lbw", "tag ", "time-up", "swap-ends", "stop", "adjust"] {
        assert!(logs.iter().any(|log| log.contains(corner)), "no match has {corner}");
    }
}

#[test]
fn the_longest_log_of_the_largest_adjustments_does_not_overflow() {
    let mut record = super::play::played("rowly-poly", "adjust home 10000*10000,adjust away -10000*10000");
    assert_eq!(record.enter("note one more", 0), Err(crate::record::Declined::Full));
    assert_eq!(super::play::summary(&record)["innings"][0]["away"], -100_000_000);
    assert_eq!(report::of(&record).sheet(Extent::Whole).result.tables[0].rows[0][1], "100000000");
}
