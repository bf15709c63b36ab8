//! Matches packed into links.

use proptest::prelude::*;

use super::matches::{mutate, only};
use crate::engine::{Amendable, Role};
use crate::file::{Problem, link};
use crate::games::its_not_cricket::rules::Symbol;
use crate::scorebook::Scorebook;
use crate::testing::play::{Dice, config, enter, exported, file, open, played, random_match, summary, vocabulary};

fn pack(record: &Scorebook) -> String {
    link::pack(record).unwrap()
}

#[test]
fn a_full_rowly_poly_with_every_die_tapped_fits_in_2000_characters() {
    let (mut dice, words) = (Dice(1), vocabulary());
    let mut file = file("rowly-poly", "");
    file["house_rules"] = serde_json::json!({ "aggregate_runs": true });
    let mut record = open(&file);
    while record.state().place().next.leg < 6 {
        let entry = dice.pick(&words);
        let Ok(parsed) = record.state().parse(entry) else { continue };
        let odds = match (record.state().role(&parsed), Symbol::from_word(entry)) {
            (Role::Award | Role::Ruling, _) => continue,
            (Role::Tag | Role::Dispute, _) => 10,
            (_, Some(symbol)) if symbol.dismisses() => 8,
            (_, Some(symbol)) if symbol.runs().is_some() => 2,
            _ => 1,
        };
        if dice.below(odds) == 0 {
            _ = enter(&mut record, entry, 1_800_000_000_000);
        }
    }
    let length = pack(&record).len();
    assert!(pack(&record).split('-').all(|run| run.len() <= 301), "Messages would cut it");
    assert!(record.log().len() > 1000 && length < 1900, "{} entries, {length} characters", record.log().len());
}

#[test]
fn a_link_cut_short_or_inflating_without_end_is_refused() {
    let packed = pack(&played("ashes", "fast,four"));
    assert!(link::unpack(&format!("{packed}).")).is_ok());
    for cut in 0..packed.len() - 1 {
        assert_eq!(link::unpack(&packed[..cut]).err().unwrap().problem, Problem::BrokenLink);
    }
    assert_eq!(link::unpack(&link::encode(&vec![b' '; 2 << 20])).err().unwrap().problem, Problem::LinkTooLarge);
}

#[test]
fn a_link_opens_from_the_message_that_it_came_in() {
    let record = played("rowly-poly", "in wheeler,in bludger,rowler grinner,four,note Rain stopped play for a while");
    let old = include_str!("../../../tests/formats/v1/link.txt").trim();
    for packed in [pack(&record).as_str(), old] {
        let link = format!("https://example.org/rowl-call/#match={packed}");
        let lines =
            |joint: &str| link.as_bytes().chunks(33).map(String::from_utf8_lossy).collect::<Vec<_>>().join(joint);
        let expected = exported(&link::unpack(packed).ok().unwrap());
        for message in [
            format!("Here it is: {link}."),
            format!("<{link}> See you"),
            format!("({link})"),
            format!("{link} your turn to umpire"),
            lines("\r\n"),
            lines("\n> "),
            lines("\u{200B}"),
        ] {
            assert_eq!(
                only(message.as_bytes()).ok().map(|opened| exported(&opened)).as_ref(),
                Some(&expected),
                "{message}"
            );
        }
        let cut_short = format!("{} sorry", &link[..link.len() - 20]);
        assert_eq!(only(cut_short.as_bytes()).err().unwrap().problem, Problem::BrokenLink);
    }
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn a_link_carries_the_whole_match_and_a_mutated_one_never_panics(seed: u64) {
        let mut dice = Dice(seed);
        let record = random_match(&mut dice).paused_at(0);
        let packed = pack(&record);
        prop_assert_eq!(exported(&link::unpack(&packed).ok().unwrap()), exported(&record));

        let mut outside = packed.into_bytes();
        mutate(&mut outside, &mut dice);
        if let Ok(opened) = link::unpack(&String::from_utf8_lossy(&outside)) {
            prop_assert_eq!(summary(&opened), summary(&record));
        }
        let mut inside = link::contents(&record).unwrap().into_bytes();
        mutate(&mut inside, &mut dice);
        if let Err(unreadable) = link::unpack(&link::encode(&inside)) {
            prop_assert!(unreadable.problem.to_string().ends_with('.'));
        }
    }
}
