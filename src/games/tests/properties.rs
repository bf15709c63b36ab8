//! What holds in every position of both games, in every format, under random house rules.

use std::collections::HashSet;

use proptest::prelude::*;

use crate::document::Header;
use crate::engine::{Amendable, Role, Rules};
use crate::file::{match_reader, match_writer};
use crate::games::{Entry, MatchState};
use crate::report::sheet::Extent;
use crate::scorebook::Scorebook;
use crate::testing::play::{Dice, POWERS, config, enter, parsed, play, random_match, random_setup, spelt, vocabulary};

/// What fits under a thumb at 48 px a key.
const MOST_ROWS: usize = 5;
const MOST_KEYS_A_ROW: usize = 6;

proptest! {
    #![proptest_config(config(120))]

    #[test]
    fn the_entries_offered_are_exactly_those_accepted(seed: u64) {
        let (lines, mut plays) = (vocabulary(), None);
        play(&mut Dice(seed), 1500, |record, dice| {
            let (state, pad) = (record.state(), record.report().pad());
            let plays = plays.get_or_insert_with(|| parsed(state, &lines));
            let accepted: HashSet<&Entry> = plays.iter().filter(|entry| state.check(entry).is_ok()).collect();
            let offered: HashSet<&Entry> = pad.keys().filter(|key| key.off.is_none()).map(|key| &key.entry).collect();
            assert_eq!(offered, accepted, "after {:?}", spelt(record.log()));
            assert_eq!(state.legal_entries().iter().collect::<HashSet<_>>(), accepted);
            assert!(pad.rows.len() <= MOST_ROWS && pad.rows.iter().all(|row| row.keys.len() <= MOST_KEYS_A_ROW));
            let entry = dice.pick(plays);
            assert_eq!(state.clone().enter(entry), state.check(entry));
        });
    }

    #[test]
    fn a_refusal_changes_nothing_and_only_a_breach_can_be_let_stand(seed: u64) {
        let (lines, mut refusals) = (vocabulary(), 0);
        play(&mut Dice(seed), 600, |record, dice| {
            let mut state = record.state().clone();
            for entry in parsed(&state, &[dice.pick(&lines).as_str(), dice.pick(&lines), dice.pick(POWERS), "dot"]) {
                let Err(refusal) = state.check(&entry) else { continue };
                refusals += 1;
                assert_eq!(state.enter(&entry), Err(refusal));
                assert_eq!(&state, record.state());
                let standing = state.parse(&format!("let-stand {entry}")).ok();
                assert_eq!(standing.filter(|standing| state.check(standing).is_ok()), state.let_stand(&entry));
            }
        });
        prop_assert!(refusals > 0);
    }

    #[test]
    fn an_unfinished_match_always_has_a_way_forward(seed: u64) {
        let advances = |state: &MatchState, entry: &Entry| match state.role(entry) {
            Role::Dispute => state.place().busy,
            role => matches!(role, Role::Symbol | Role::Arrival | Role::TieBreak),
        };
        let can_advance = |state: &MatchState| state.legal_entries().iter().any(|entry| advances(state, entry));
        play(&mut Dice(seed), 3000, |record, _| {
            let state = record.state();
            let after_changing_rowler = |entry: &Entry| {
                let mut state = state.clone();
                state.role(entry) == Role::Rowler && state.enter(entry).is_ok() && can_advance(&state)
            };
            let way = can_advance(state) || state.legal_entries().iter().any(after_changing_rowler);
            assert!(state.outcome().is_some() || way, "stuck after {:?}", spelt(record.log()));
        });
    }

    #[test]
    fn undo_is_an_exact_inverse_and_redo_undoes_it(seed: u64) {
        let mut states: Vec<MatchState> = Vec::new();
        let mut record = play(&mut Dice(seed), 400, |record, _| {
            states.truncate(record.log().len());
            states.push(record.state().clone());
        });
        let log = record.log().to_vec();
        for state in states.iter().rev().skip(1) {
            record.undo(3_000).unwrap();
            prop_assert_eq!(record.state(), state);
        }
        prop_assert!(record.undo(3_000).is_err());
        let mut record = match_reader::save(&match_writer::save(&record)).ok().unwrap();
        for state in &states[1..] {
            record.redo(3_000).unwrap();
            prop_assert_eq!(record.state(), state);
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
        let mut record = Scorebook::new(Header::new("test".into(), None), random_setup(&mut dice));
        for _ in 0..1500 {
            if enter(&mut record, dice.pick::<String>(&words), 0).is_ok() && dice.below(8) == 0 {
                let report = record.report();
                prop_assert_eq!(report.scoreboard().sides.len(), record.setup().format.teams().len());
                prop_assert!(!report.consequence(record.log().last().unwrap()).is_empty());
                prop_assert!(report.sheet(Extent::Latest).legs.len() <= 1);
                prop_assert!(report.charts().iter().all(|chart| !chart.description().is_empty()));
            }
        }
        prop_assert!(!record.log().is_empty());
        let reopened = match_reader::save(&match_writer::save(&record)).ok().unwrap();
        prop_assert_eq!(reopened.state(), record.state());
    }
}

#[test]
fn random_play_reaches_the_rare_corners() {
    let logs: Vec<String> = (0..200).map(|seed| spelt(random_match(&mut Dice(seed)).log()).join(",")).collect();
    for corner in ["rowl-out", "let-stand", "penalty", "review lbw", "tag ", "time-up", "swap-ends", "stop", "adjust"] {
        assert!(logs.iter().any(|log| log.contains(corner)), "no match has {corner}");
    }
}

#[test]
fn the_longest_log_of_the_largest_adjustments_does_not_overflow() {
    let mut record = crate::testing::play::played("rowly-poly", "adjust home 10000*10000,adjust away -10000*10000");
    assert_eq!(enter(&mut record, "note one more", 0), Err(crate::scorebook::Declined::Full));
    assert_eq!(crate::testing::play::summary(&record)["innings"][0]["away"], -100_000_000);
    assert_eq!(record.report().sheet(Extent::Whole).result.tables[0].rows[0][1], "100000000");
}
