//! On a sheet, a colour or a letter means one thing, and no chart is empty.

use std::collections::HashSet;

use proptest::prelude::*;

use crate::games::GAMES;
use crate::report::sheet::{Extent, MarkKind};
use crate::scorebook::{blank_sheet, story};
use crate::testing::play::{Dice, config, played, random_match};

#[test]
fn no_letters_or_colour_are_in_a_key_twice() {
    for game in GAMES {
        let key = blank_sheet(game.first_format()).body.key;
        let letters = key.iter().filter(|sign| !sign.letters.is_empty()).map(|sign| sign.letters.to_lowercase());
        let tones = key.iter().filter_map(|sign| sign.tone).map(|tone| format!("{tone:?}"));
        let mut seen = HashSet::new();
        letters.chain(tones).for_each(|sign| assert!(seen.insert(sign.clone()), "{sign}"));
    }
}

#[test]
fn a_chart_with_no_runs_in_it_is_left_out() {
    let titles = |format, script| -> Vec<String> {
        played(format, script).report().charts().into_iter().map(|chart| chart.title).collect()
    };
    assert_eq!(titles("bang-bang-crumble", "in dealer,in dicer,rowler grinner,wide,take").len(), 2);
    assert_eq!(titles("standard", "clean-bowled*3"), [""; 0]);
    let blank = played("standard", "clean-bowled*20");
    assert_eq!((story::story(blank.replay(), "").chase, blank.sheet("", Extent::Whole).body.chart), (None, None));
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn all_that_a_box_shows_is_in_the_key(seed: u64) {
        let body = random_match(&mut Dice(seed)).sheet("", Extent::Whole).body;
        for mark in body.legs.iter().flat_map(|leg| &leg.grids).flat_map(|grid| &grid.lines).flat_map(|line| &line.marks) {
            let signs: Vec<String> = mark.signs.chars().map(String::from).collect();
            let words = mark.who.split('·').chain([&mark.score, mark.how, &mark.extra]).chain(signs.iter().map(String::as_str));
            for letters in words.map(|word| word.trim_start_matches(char::is_numeric)).filter(|word| !word.is_empty()) {
                prop_assert!(body.key.iter().any(|sign| sign.letters == letters), "{}", letters);
            }
            prop_assert!(mark.die.is_none() || body.key.iter().any(|sign| sign.tone == mark.die));
            prop_assert_eq!(mark.score == "W", mark.kind == MarkKind::Out);
        }
    }
}
