//! Amending past deliveries.

use proptest::prelude::*;

use super::play::{Dice, config, entries, exported, open, played, random_match, summary};
use crate::record::Record;
use crate::record::amend::{Amendment, Answer, Edit, Strike, Target};
use crate::report::amending::{Question, choices, question};
use crate::report::{self, sheet::Extent};
use crate::rules::{DeliveryId, Role, umpire};

const OPENING: &str = "in wheeler,in bludger,rowler grinner";

fn begin(record: &Record, leg: usize, number: usize, edit: Edit) -> Amendment {
    Target::find(record, DeliveryId { leg, number }).unwrap().begin(edit)
}

fn enter(entry: &str) -> Answer {
    Answer::Enter(entry.to_owned())
}

fn after(record: &Record, mut amendment: Amendment, answers: &[Answer]) -> Question {
    for answer in answers {
        amendment = amendment.answer(answer.clone()).unwrap();
    }
    question(record, &amendment)
}

#[test]
fn a_dot_turned_single_asks_about_the_strike_and_honours_either_answer() {
    let record = played("rowly-poly", &format!("{OPENING},dot,four,dot"));
    let ask = |answers: &[Answer]| after(&record, begin(&record, 0, 0, Edit::Symbols), answers);
    assert!(ask(&[enter("single")]).title.ends_with("moves the strike. Who faced delivery 2?"));

    let moves = ask(&[enter("single"), Answer::Strike(Strike::Moves)]);
    assert_eq!(moves.log.unwrap(), entries(&format!("{OPENING},single,four,dot")));
    assert_eq!(moves.tables[2].rows[0], ["2", "Wheeler ×5", "Bludger ×2"]);

    let stays = ask(&[enter("single"), Answer::Strike(Strike::Stays)]);
    assert_eq!(stays.log.unwrap(), entries(&format!("{OPENING},single,swap-ends,four,dot")));
    assert_eq!((&*stays.tables[0].rows[0][1], &*stays.tables[1].rows[0][1], stays.tables.len()), ("20", "25", 2));
}

#[test]
fn amending_back_takes_the_swap_away() {
    let record = played("rowly-poly", &format!("{OPENING},single,swap-ends,four"));
    let question = after(&record, begin(&record, 0, 0, Edit::Symbols), &[enter("dot"), Answer::Strike(Strike::Stays)]);
    assert_eq!(question.log.unwrap(), entries(&format!("{OPENING},dot,four")));
}

#[test]
fn an_added_dismissal_asks_who_came_in() {
    let record = played("rowly-poly", &format!("{OPENING},dot,four"));
    let ask = |answers: &[Answer]| after(&record, begin(&record, 0, 1, Edit::InsertBefore), answers);
    let conflict = ask(&[enter("caught")]);
    assert!(conflict.lines.join(" ").contains("Leg 1, delivery 2: “Four”. A Willow must come in first."));
    assert_eq!(conflict.rows[0].keys.len(), 6);
    assert_eq!(
        ask(&[enter("caught"), enter("in dealer")]).log.unwrap(),
        entries(&format!("{OPENING},dot,caught,in dealer,four"))
    );
}

#[test]
fn a_fifty_first_delivery_is_named_and_dropped_only_when_asked() {
    let mut file = super::play::file("quick-inc", "in bludger,rowler grinner,dot*49,six,in dealer");
    file["house_rules"] = serde_json::json!({ "rowler_limits": false });
    let record = open(&file);
    let ask = |answers: &[Answer]| after(&record, begin(&record, 0, 0, Edit::InsertBefore), answers);
    assert!(
        ask(&[enter("four")])
            .lines
            .join(" ")
            .contains("delivery 50: “Six”. That leg would already be over, after 50 deliveries.")
    );
    let ready = ask(&[enter("four"), Answer::Drop]);
    assert!(ready.lines.contains(&"1 entry left out: Six.".to_owned()));
    assert_eq!(ready.log.unwrap(), entries("in bludger,rowler grinner,four,dot*49,in dealer"));
}

#[test]
fn a_later_breach_can_be_let_stand() {
    let record = played("rowly-poly", "in bludger,in dealer,rowler cruiser,dot,four,dot");
    let answers = [enter("single"), Answer::Strike(Strike::Moves), Answer::LetStand];
    let log = after(&record, begin(&record, 0, 0, Edit::Symbols), &answers).log.unwrap();
    assert_eq!(log[3..], entries("single,let-stand four,let-stand dot"));
}

#[test]
fn one_deliverys_rowler_changes_alone_or_onward() {
    let record = played("rowly-poly", &format!("{OPENING},four,six"));
    let log =
        |onward| after(&record, begin(&record, 0, 0, Edit::Rowler { onward }), &[enter("rowler teezer")]).log.unwrap();
    assert_eq!(log(false)[3..], entries("rowler teezer,four,rowler grinner,six"));
    assert_eq!(log(true)[3..], entries("rowler teezer,four,six"));
}

#[test]
fn an_inserted_delivery_by_another_rowler_leaves_the_later_ones_theirs() {
    let record = played("rowly-poly", &format!("{OPENING},four,six"));
    let log = |edit| after(&record, begin(&record, 0, 0, edit), &[enter("rowler teezer"), enter("dot")]).log.unwrap();
    assert_eq!(log(Edit::InsertBefore)[3..], entries("rowler teezer,dot,rowler grinner,four,six"));
    assert_eq!(log(Edit::InsertAfter)[3..], entries("four,rowler teezer,dot,rowler grinner,six"));
}

#[test]
fn a_missed_tag_is_inserted_and_a_wrong_shout_out_removed() {
    let record = played("rowly-poly", &format!("{OPENING},dot*5,shout-out home,four"));
    let tagged = after(&record, begin(&record, 0, 5, Edit::Tag), &[enter("tag dealer")]);
    assert_eq!(tagged.log.unwrap()[8..], entries("shout-out home,tag dealer,four"));

    let target = Target::find(&record, DeliveryId { leg: 0, number: 4 }).unwrap();
    let remove = choices(&record, &target).pop().unwrap();
    assert_eq!(remove.label, "Remove “Shout Out: Badgers −50”");
    assert_eq!(question(&record, &target.begin(remove.edit)).log.unwrap()[8..], ["four"]);
}

#[test]
fn an_award_never_slips_into_another_innings() {
    let legs = ["six", "dot", "dot", "four"].map(|symbol| format!("{OPENING},{symbol},end-leg")).join(",");
    let record = played("rowly-poly", &format!("{legs},{OPENING},shout-out home"));
    let ask = |answers: &[Answer]| after(&record, begin(&record, 2, 0, Edit::Symbols), answers);
    let conflict = ask(&[enter("six"), Answer::Drop]);
    assert!(conflict.lines.join(" ").contains("Badgers −50”. The leg in which it counted would no longer be played."));
    assert_eq!(
        ask(&[enter("six"), Answer::Drop, Answer::Drop]).tables[1].caption,
        "After: Badgers win by 2 innings to 0"
    );
}

#[test]
fn balls_never_slip_into_another_innings() {
    let record = played("standard", "clean-bowled*10,fast,four");
    let ask = |answers: &[Answer]| after(&record, begin(&record, 0, 0, Edit::Delete), answers);
    assert!(ask(&[]).lines.join(" ").contains("It would have 9 balls and not be over"));
    assert_eq!(ask(&[enter("end-innings")]).log.unwrap(), entries("clean-bowled*9,end-innings,fast,four"));
}

/// Answers an amendment's questions at random, as the dialog would let an umpire.
fn amend_at_random(record: &Record, dice: &mut Dice) -> Option<(String, Amendment, Vec<String>)> {
    let body = report::of(record).sheet(Extent::Whole);
    let ids: Vec<DeliveryId> = body
        .legs
        .iter()
        .flat_map(|leg| &leg.grids)
        .flat_map(|grid| &grid.lines)
        .flat_map(|line| &line.marks)
        .filter_map(|mark| mark.id)
        .collect();
    let target = Target::find(record, *ids.get(dice.below(ids.len().max(1)))?).expect("every mark can be amended");
    let choice = dice.pick(&choices(record, &target)).clone();
    let mut amendment = target.begin(choice.edit);
    for _ in 0..400 {
        let question = question(record, &amendment);
        if let Some(log) = question.log {
            return Some((choice.footnote, amendment, log));
        }
        let mut answers: Vec<Answer> = question.answers.into_iter().map(|(_, answer)| answer).collect();
        answers.extend(question.rows.iter().flat_map(|row| &row.keys).filter_map(|key| match key.refusal {
            None => Some(enter(&key.entry)),
            Some(refusal) => refusal.may_stand().then(|| enter(&umpire::let_stand(&key.entry))),
        }));
        assert!(!answers.is_empty(), "no answer to {:?} {:?} for {:?}", question.title, question.lines, choice);
        amendment = amendment.answer(dice.pick(&answers).clone()).unwrap();
    }
    None
}

fn symbols(record: &Record) -> usize {
    let mut game = record.setup.start();
    record.log().iter().filter(|entry| (game.role(entry) == Role::Symbol, game.enter(entry)).0).count()
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn an_amendment_gives_a_valid_match_and_undo_restores_the_original(seed: u64) {
        let mut dice = Dice(seed);
        let original = random_match(&mut dice);
        let Some((label, amendment, log)) = amend_at_random(&original, &mut dice) else { return Ok(()) };
        let mut record = original.clone();
        record.amend(label.clone(), &log, 5_000).unwrap();

        let mut fresh = open(&exported(&record));
        prop_assert_eq!(fresh.game(), record.game());
        prop_assert_eq!(fresh.game(), &amendment.stage().0);
        prop_assert_eq!(summary(&fresh), summary(&record));
        if !label.contains("changed from") && !label.contains("deleted") {
            prop_assert!(symbols(&record) + amendment.dropped.len() >= symbols(&original), "a symbol went unannounced");
        }

        fresh.undo(6_000).unwrap();
        prop_assert_eq!((fresh.log(), fresh.game()), (original.log(), original.game()));
        fresh.redo(7_000).unwrap();
        prop_assert_eq!((fresh.log(), fresh.game()), (record.log(), record.game()));
    }
}
