//! Amending past deliveries.

use proptest::prelude::*;

use crate::engine::{Amendable, DeliveryId, Role, Rules};
use crate::report::sheet::Extent;
use crate::scorebook::Scorebook;
use crate::scorebook::amend::question::AmendPrompt;
use crate::scorebook::amend::questions::{choices, question};
use crate::scorebook::amend::{Amended, Amendment, Answer, Edit, Stage, Strike, Target};
use crate::testing::play::{Dice, config, entries, exported, open, played, random_match, spelt, summary};

const OPENING: &str = "in wheeler,in bludger,rowler grinner";

fn begin(record: &Scorebook, leg: usize, number: usize, edit: Edit) -> Amendment {
    Target::find(record.replay(), DeliveryId { leg, number }).unwrap().begin(edit)
}

/// A line that both games have is It's Not Cricket!'s.
fn enter(line: &str) -> Answer {
    Answer::Enter(
        ["rowly-poly", "standard"].iter().find_map(|format| played(format, "").state().parse(line).ok()).unwrap(),
    )
}

impl AmendPrompt {
    fn spelt(&self) -> Vec<String> {
        spelt(&self.amended.as_ref().expect("nothing is left to settle").log)
    }
}

fn after(record: &Scorebook, mut amendment: Amendment, answers: &[Answer]) -> AmendPrompt {
    for answer in answers {
        amendment = amendment.answer(answer.clone()).unwrap();
    }
    question(record.replay(), &amendment)
}

#[test]
fn the_swaps_that_keep_the_strike_belong_to_the_amendments_footnote() {
    let mut record = played("rowly-poly", &format!("{OPENING},dot,four,dot,swap-ends,dot"));
    let preview =
        after(&record, begin(&record, 0, 0, Edit::Symbols), &[enter("single"), Answer::Strike(Strike::Stays)]);
    let told =
        "Leg 1, delivery 1: changed from Dot; entered Single; ends swapped before delivery 2, to keep the strike.";
    assert_eq!(preview.lines.last().unwrap(), told);
    record.amend(&preview.amended.unwrap(), 0).unwrap();
    for extent in [Extent::Whole, Extent::Latest] {
        let body = open(&exported(&record)).sheet("", extent).body;
        assert_eq!(body.legs[0].notes, ["After delivery 3: Ends swapped."]);
        assert!(body.result.notes.contains(&format!("‡ {told}")));
    }
}

#[test]
fn a_dot_turned_single_asks_about_the_strike_and_honours_either_answer() {
    let record = played("rowly-poly", &format!("{OPENING},dot,four,dot"));
    let ask = |answers: &[Answer]| after(&record, begin(&record, 0, 0, Edit::Symbols), answers);
    assert!(ask(&[enter("single")]).title.ends_with("moves the strike. Who faced delivery 2?"));

    let moves = ask(&[enter("single"), Answer::Strike(Strike::Moves)]);
    assert_eq!(moves.spelt(), entries(&format!("{OPENING},single,four,dot")));
    assert_eq!(moves.tables[2].rows[0], ["2", "Wheeler ×5", "Bludger ×2"]);

    let stays = ask(&[enter("single"), Answer::Strike(Strike::Stays)]);
    assert_eq!(stays.spelt(), entries(&format!("{OPENING},single,swap-ends,four,dot")));
    assert_eq!((&*stays.tables[0].rows[0][1], &*stays.tables[1].rows[0][1], stays.tables.len()), ("20", "25", 2));
}

#[test]
fn amending_back_takes_the_swap_away() {
    let record = played("rowly-poly", &format!("{OPENING},single,swap-ends,four"));
    let question = after(&record, begin(&record, 0, 0, Edit::Symbols), &[enter("dot"), Answer::Drop]);
    assert_eq!(question.spelt(), entries(&format!("{OPENING},dot,four")));
}

#[test]
fn an_added_dismissal_asks_who_came_in() {
    let record = played("rowly-poly", &format!("{OPENING},dot,four"));
    let ask = |answers: &[Answer]| after(&record, begin(&record, 0, 1, Edit::InsertBefore), answers);
    let conflict = ask(&[enter("caught")]);
    assert!(conflict.lines.join(" ").contains("Leg 1, delivery 2: “Four”. A Willow must come in first."));
    assert_eq!(conflict.rows[0].keys.len(), 6);
    assert_eq!(
        ask(&[enter("caught"), enter("in dealer")]).spelt(),
        entries(&format!("{OPENING},dot,caught,in dealer,four"))
    );
}

#[test]
fn a_fifty_first_delivery_is_named_and_dropped_only_when_asked() {
    let mut file = crate::testing::play::file("quick-inc", "in bludger,rowler grinner,dot*49,six,in dealer");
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
    assert_eq!(ready.spelt(), entries("in bludger,rowler grinner,four,dot*49,in dealer"));
}

#[test]
fn a_later_breach_can_be_let_stand() {
    let record = played("rowly-poly", "in bludger,in dealer,rowler cruiser,dot,four,dot");
    let answers = [enter("single"), Answer::Strike(Strike::Moves), Answer::LetStand];
    let log = after(&record, begin(&record, 0, 0, Edit::Symbols), &answers).spelt();
    assert_eq!(log[3..], entries("single,let-stand four,let-stand dot"));
}

#[test]
fn one_deliverys_rowler_changes_alone_or_onward() {
    let record = played("rowly-poly", &format!("{OPENING},four,six"));
    let log = |onward| after(&record, begin(&record, 0, 0, Edit::Rowler { onward }), &[enter("rowler teezer")]).spelt();
    assert_eq!(log(false)[3..], entries("rowler teezer,four,rowler grinner,six"));
    assert_eq!(log(true)[3..], entries("rowler teezer,four,six"));
}

#[test]
fn an_inserted_delivery_by_another_rowler_leaves_the_later_ones_theirs() {
    let record = played("rowly-poly", &format!("{OPENING},four,six"));
    let log = |edit| after(&record, begin(&record, 0, 0, edit), &[enter("rowler teezer"), enter("dot")]).spelt();
    assert_eq!(log(Edit::InsertBefore)[3..], entries("rowler teezer,dot,rowler grinner,four,six"));
    assert_eq!(log(Edit::InsertAfter)[3..], entries("four,rowler teezer,dot,rowler grinner,six"));
}

#[test]
fn a_missed_tag_is_inserted_and_a_wrong_shout_out_removed() {
    let record = played("rowly-poly", &format!("{OPENING},dot*5,shout-out home,four"));
    let tagged = after(&record, begin(&record, 0, 5, Edit::Tag), &[enter("tag dealer")]);
    assert_eq!(tagged.spelt()[8..], entries("shout-out home,tag dealer,four"));

    let target = Target::find(record.replay(), DeliveryId { leg: 0, number: 4 }).unwrap();
    let remove = choices(record.replay(), &target).pop().unwrap();
    assert_eq!(remove.label, "Remove “Shout Out: Badgers −50”");
    assert_eq!(question(record.replay(), &target.begin(remove.edit)).spelt()[8..], ["four"]);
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
        "After: Badgers won by 2 innings to 0"
    );
}

#[test]
fn balls_never_slip_into_another_innings() {
    let record = played("standard", "clean-bowled*10,fast,four");
    let ask = |answers: &[Answer]| after(&record, begin(&record, 0, 0, Edit::Delete), answers);
    assert!(ask(&[]).lines.join(" ").contains("It would have 9 balls and not be over"));
    assert_eq!(ask(&[enter("end-innings")]).spelt(), entries("clean-bowled*9,end-innings,fast,four"));
}

#[test]
fn a_swap_that_made_up_for_the_mistake_is_asked_about() {
    let record = played("rowly-poly", "in bludger,in dealer,rowler grinner,dot,four,swap-ends,six,six,four");
    let ask = |last: &[Answer]| {
        after(
            &record,
            begin(&record, 0, 0, Edit::Symbols),
            &[&[enter("single"), Answer::Strike(Strike::Moves)], last].concat(),
        )
    };
    assert_eq!(ask(&[]).title, "The ends were swapped before delivery 3. Was that to make up for this?");
    assert_eq!([Answer::Drop, Answer::Keep].map(|answer| ask(&[answer]).tables[1].rows[0][1].clone()), ["122", "58"]);
}

#[test]
fn the_latest_deliverys_rowler_changes_alone_or_the_preview_says_why_not() {
    let ask = |script: &str| {
        let record = played("rowly-poly", &format!("{OPENING},{script}"));
        after(&record, begin(&record, 0, 0, Edit::Rowler { onward: false }), &[enter("rowler teezer")])
    };
    assert_eq!(ask("four").spelt()[3..], entries("rowler teezer,four,rowler grinner"));
    assert!(ask("caught").lines.join(" ").contains("check the Rowler before the next delivery"));
}

#[test]
fn the_notes_of_a_dropped_innings_move_only_when_asked_to() {
    let legs = ["six", "dot", "dot", "four"].map(|symbol| format!("{OPENING},{symbol},end-leg")).join(",");
    let record = played("rowly-poly", &format!("{legs},{OPENING},note Tea,end-leg,{OPENING},end-leg,adjust home 5"));
    let ask = |last: &[Answer]| {
        after(&record, begin(&record, 2, 0, Edit::Symbols), &[&[enter("six"), Answer::Drop], last].concat())
    };
    assert!(ask(&[]).lines.contains(&"Leg 5: “Note: Tea”.".to_owned()));
    assert!(ask(&[Answer::Keep]).lines.contains(&"Leg 6: “Adjustment: Badgers +5”.".to_owned()));
    assert_eq!(ask(&[Answer::Keep, Answer::Drop]).spelt().last().unwrap(), "note Tea");
}

#[test]
fn a_four_changed_to_a_four_is_no_amendment() {
    let record = played("rowly-poly", &format!("{OPENING},four"));
    assert_eq!(after(&record, begin(&record, 0, 0, Edit::Symbols), &[enter("four")]).amended, None);
}

#[test]
fn each_number_in_a_footnote_follows_a_later_insertion() {
    let note_after = |mut record: Scorebook, steps: [(usize, Edit, &[Answer]); 2]| {
        for (number, edit, answers) in steps {
            record.amend(&after(&record, begin(&record, 0, number, edit), answers).amended.unwrap(), 0).unwrap();
        }
        record.sheet("", Extent::Whole).body.result.notes.into_iter().find(|note| note.starts_with('‡')).unwrap()
    };
    let single = [enter("single"), Answer::Strike(Strike::Stays)];
    assert_eq!(
        note_after(
            played("rowly-poly", &format!("{OPENING},dot,dot,four")),
            [(1, Edit::Symbols, &single), (0, Edit::InsertBefore, &[enter("dot")])]
        ),
        "‡ Leg 1, delivery 3, as now numbered: changed from Dot; entered Single; ends swapped before delivery 4, to keep the strike."
    );
    // A no ball is not one of the six, so the balls after it are renumbered though none has moved.
    let pocket = played("standard", "fast,dot,fast,dot,fast,dot");
    let [no_ball, fast, big_hit] =
        ["no-ball", "fast", "big-hit"].map(|line| Answer::Enter(pocket.state().parse(line).unwrap()));
    assert_eq!(
        note_after(pocket, [(2, Edit::Symbols, &[fast, big_hit.clone()]), (0, Edit::Symbols, &[no_ball, big_hit])]),
        "‡ Innings 1, over 1, ball 2, as now numbered: changed from Fast, Dot ball; entered Fast, Big hit."
    );
}

#[test]
fn a_footnote_names_what_went_and_follows_its_marked_box() {
    let mut file = crate::testing::play::file("quick-inc", "in bludger,rowler grinner,dot*49,six");
    file["house_rules"] = serde_json::json!({ "rowler_limits": false });
    let mut record = open(&file);
    for (number, edit, answers) in [
        (9, Edit::Symbols, vec![enter("four")]),
        (4, Edit::InsertAfter, vec![enter("single"), Answer::Drop]),
        (0, Edit::Delete, vec![]),
        (0, Edit::Delete, vec![]),
    ] {
        record.amend(&after(&record, begin(&record, 0, number, edit), &answers).amended.unwrap(), 0).unwrap();
    }
    let body = open(&exported(&record)).sheet("", Extent::Whole).body;
    assert_eq!(
        body.result.notes[..3],
        [
            "‡ Leg 1, delivery 9, as now numbered: changed from Dot; entered Four.",
            "‡ Leg 1, delivery 4, as now numbered: missed, and inserted; entered Single; left out delivery 50 of leg 1.",
            "‡ Leg 1, delivery 1: deleted (it was Dot).",
        ]
    );
    let marks = body.legs[0].grids[0].lines.iter().flat_map(|line| &line.marks);
    assert_eq!(marks.filter(|mark| mark.signs == "‡").map(|mark| mark.score.as_str()).collect::<Vec<_>>(), ["1", "4"]);
}

/// Answers an amendment's questions at random, as the dialog would let an umpire. `None` if nothing changes.
pub fn amend_at_random(record: &Scorebook, dice: &mut Dice) -> Option<(Amendment, Amended)> {
    let body = record.report().sheet(Extent::Whole);
    let ids: Vec<DeliveryId> = body
        .legs
        .iter()
        .flat_map(|leg| &leg.grids)
        .flat_map(|grid| &grid.lines)
        .flat_map(|line| &line.marks)
        .filter_map(|mark| mark.id)
        .collect();
    let target =
        Target::find(record.replay(), *ids.get(dice.below(ids.len().max(1)))?).expect("every mark can be amended");
    let choice = dice.pick(&choices(record.replay(), &target)).clone();
    let mut amendment = target.begin(choice.edit);
    for _ in 0..3000 {
        let question = question(record.replay(), &amendment);
        if matches!(amendment.stage().1, Stage::Ready(_)) {
            return question.amended.map(|amended| (amendment, amended));
        }
        let mut answers: Vec<Answer> = question.answers.into_iter().map(|(_, answer)| answer).collect();
        answers.extend(question.rows.iter().flat_map(|row| &row.keys).filter_map(|key| match &key.off {
            None => Some(Answer::Enter(key.entry.clone())),
            Some(off) => off.let_stand.clone().map(Answer::Enter),
        }));
        assert!(!answers.is_empty(), "no answer to {:?} {:?} for {:?}", question.title, question.lines, choice);
        amendment = amendment.answer(dice.pick(&answers).clone()).unwrap();
    }
    panic!("{choice:?} never came to a preview")
}

fn symbols(record: &Scorebook) -> usize {
    let mut game = record.setup().start();
    record.log().iter().filter(|entry| (game.role(entry) == Role::Symbol, game.enter(entry)).0).count()
}

/// A delivery, with its symbols, and its striker and multiplier.
type Played = (DeliveryId, Vec<String>, Option<(&'static str, i32)>);

fn deliveries(record: &Scorebook) -> Vec<Played> {
    let (mut state, mut deliveries) = (record.setup().start(), Vec::<Played>::new());
    for entry in record.log() {
        let place = state.place();
        if state.role(entry) == Role::Symbol {
            if !place.busy {
                deliveries.push((
                    place.next,
                    Vec::new(),
                    place.facing.map(|facing| (facing.striker, facing.multiplier)),
                ));
            }
            deliveries.last_mut().unwrap().1.push(entry.to_string().replace("let-stand ", ""));
        }
        state.enter(entry).unwrap();
    }
    deliveries
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn an_amendment_gives_a_valid_match_and_undo_restores_the_original(seed: u64) {
        let mut dice = Dice(seed);
        let (original, (amendment, amended)) = (0..40)
            .find_map(|_| {
                let original = random_match(&mut dice);
                amend_at_random(&original, &mut dice).map(|amended| (original, amended))
            })
            .expect("some amendment changes its match");
        let mut record = original.clone();
        record.amend(&amended, 5_000).unwrap();

        let mut fresh = open(&exported(&record));
        prop_assert_eq!(fresh.state(), record.state());
        prop_assert_eq!(fresh.state(), &amendment.stage().0);
        prop_assert_eq!(summary(&fresh), summary(&record));
        if !matches!(amendment.edit, Edit::Symbols | Edit::Delete) {
            prop_assert!(symbols(&record) + amendment.dropped.len() >= symbols(&original), "a symbol went unannounced");
        }

        // Every delivery is as it was, or else the preview and the footnote name it.
        let Stage::Ready(ready) = amendment.stage().1 else { panic!("it was ready") };
        let (mut was, mut now) = (deliveries(&original), deliveries(&record));
        was.retain(|(id, ..)| !ready.touched.gone.contains(id));
        now.retain(|(id, ..)| !ready.touched.added.contains(id));
        prop_assert_eq!(was.len(), now.len());
        for ((old_id, old_symbols, old_facing), (id, symbols, facing)) in was.into_iter().zip(now) {
            let is_target = amendment.edit == Edit::Symbols && id == amendment.target;
            let is_listed = ready.shifts.iter().any(|shift| shift.delivery == id);
            prop_assert_eq!(old_id.leg, id.leg);
            prop_assert!(is_target || (symbols == old_symbols && (facing == old_facing) != is_listed), "{:?}", id);
        }

        fresh.undo(6_000).unwrap();
        prop_assert_eq!((fresh.log(), fresh.state()), (original.log(), original.state()));
        fresh.redo(7_000).unwrap();
        prop_assert_eq!((fresh.log(), fresh.state()), (record.log(), record.state()));
    }
}
