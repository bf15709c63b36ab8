//! An amendment as a series of questions for the umpire, ending in a preview.

use super::preview::preview;
use super::question::{AmendPrompt, MOST_NAMED};
use super::{Amendment, Answer, Conflict, Edit, Obstacle, Shift, Stage, Strike, Target};
use crate::engine::{Amendable, DeliveryId, Role, Rules};
use crate::games::{Entry, Key, MatchState, Pad, Report, Row};
use crate::report::pad::RowShape;
use crate::report::words::{capitalised, count};
use crate::scorebook::{Replay, wording};

/// A way to amend a delivery.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub edit: Edit,
    pub label: String,
}

fn list(report: &dyn Report, entries: &[&Entry]) -> String {
    wording::entries(report, entries.iter().copied(), MOST_NAMED)
}

/// The delivery as it stands.
pub fn current(replay: &Replay, target: &Target) -> String {
    let played = list(&*replay.report(), &[target.entries(Role::Symbol), target.entries(Role::Dispute)].concat());
    match target.facing() {
        Some(facing) => {
            format!("{} to {}: {played}", facing.rowler.unwrap_or_default(), facing.striker)
        }
        None => played,
    }
}

/// The ways in which a delivery can be amended.
pub fn choices(replay: &Replay, target: &Target) -> Vec<Choice> {
    let delivery = replay.setup().game().delivery_word;
    let dispute = replay.setup().game().dispute_word;
    let report = replay.report();
    let choice = |edit| {
        let named = |index: usize| replay.log().get(index).map(|entry| report.describe(entry));
        let label = match edit {
            Edit::Symbols => "Change its symbols".to_owned(),
            Edit::Rowler { onward: false } => "Change its Rowler".to_owned(),
            Edit::Rowler { onward: true } => "Change the Rowler from here on".to_owned(),
            Edit::Dispute if target.entries(Role::Dispute).is_empty() => format!("Add a {dispute}"),
            Edit::Dispute => format!("Change its {dispute}"),
            Edit::RemoveDispute => format!("Remove its {dispute}"),
            Edit::Arrival(index) => format!("Correct “{}”", named(index)?),
            Edit::Tag => "Insert a missed tag before it".to_owned(),
            Edit::Remove(index) => format!("Remove “{}”", named(index)?),
            Edit::InsertBefore => format!("Insert a missed {delivery} before it"),
            Edit::InsertAfter => format!("Insert a missed {delivery} after it"),
            Edit::Delete => "Delete it".to_owned(),
        };
        let open = !matches!(edit, Edit::Dispute | Edit::Tag) || !question(replay, &target.begin(edit)).rows.is_empty();
        open.then_some(Choice { edit, label })
    };
    target.edits().into_iter().filter_map(choice).collect()
}

/// What the umpire must settle next, or else the preview.
pub fn question(replay: &Replay, amendment: &Amendment) -> AmendPrompt {
    let (state, stage) = amendment.stage();
    let report = replay.setup().report(&state);
    let added: Vec<&Entry> = amendment.added().collect();
    let mut question = match stage {
        Stage::Asking { role } if role == Role::Symbol || state.place().busy => {
            let pad = report.pad();
            AmendPrompt { title: pad.prompt.to_string(), rows: pad.unfolded(), ..AmendPrompt::default() }
        }
        Stage::Asking { role } => AmendPrompt {
            title: "What should it have been?".to_owned(),
            rows: rows_of(&report.pad(), &state, role),
            ..AmendPrompt::default()
        },
        Stage::Strike(shift) => who_faced(&shift),
        Stage::Conflict(conflict) => settling(replay, &state, &*report, &conflict),
        Stage::Swap(before) => about_the_swap(before),
        Stage::Ready(ready) => preview(replay, &*report, amendment, *ready),
    };
    if !added.is_empty() {
        question.lines.insert(0, format!("You entered: {}.", list(&*report, &added)));
    }
    question
}

fn who_faced(shift: &Shift) -> AmendPrompt {
    let answer =
        |willow: Option<&str>, why, strike| (format!("{}. {why}", willow.unwrap_or_default()), Answer::Strike(strike));
    let moves = "The pieces followed the real dice, so later deliveries change hands";
    let stays = "Later deliveries were entered against the right Willows, so they stay";
    AmendPrompt {
        title: format!("This moves the strike. Who faced delivery {}?", shift.delivery.number + 1),
        answers: vec![
            answer(Some(shift.now.striker), moves, Strike::Moves),
            answer(shift.now.partner, stays, Strike::Stays),
        ],
        ..AmendPrompt::default()
    }
}

fn about_the_swap(before: DeliveryId) -> AmendPrompt {
    AmendPrompt {
        title: format!("The ends were swapped before delivery {}. Was that to make up for this?", before.number + 1),
        answers: vec![
            ("Yes. Take the swap out, so that the same Willows face from there".to_owned(), Answer::Drop),
            ("No. Keep the swap, so that the strike differs from there".to_owned(), Answer::Keep),
        ],
        ..AmendPrompt::default()
    }
}

/// The keys of the pad and its tools that play `role`, if any of them can be used.
fn rows_of(pad: &Pad, state: &MatchState, role: Role) -> Vec<Row> {
    let keys: Vec<Key> = pad.keys().filter(|key| state.role(&key.entry) == role).cloned().collect();
    if keys.iter().any(Key::is_usable) { vec![Row { shape: RowShape::ThreeColumns, keys }] } else { Vec::new() }
}

fn settling(replay: &Replay, state: &MatchState, report: &dyn Report, conflict: &Conflict) -> AmendPrompt {
    let words = replay.setup().game();
    let pad = report.pad();
    let origin = conflict.origin;
    let entry = report.describe(&conflict.entry);
    let place = match origin.role {
        // These belong to the leg that had begun, even once it was over.
        Role::Award | Role::Ruling => format!("{} {}", capitalised(words.leg_word), origin.place.legs_begun.max(1)),
        _ => wording::place(replay, origin.delivery.unwrap_or(origin.place.next)),
    };
    let why = match conflict.obstacle {
        Obstacle::Refused(refusal) => refusal.to_string(),
        Obstacle::LegOver(after) => format!(
            "That {} would already be over, after {}.",
            words.leg_word,
            count(after as i32, words.delivery_word)
        ),
        Obstacle::LegNotOver => format!(
            "It would have {} and not be over. Enter what came next, or end the {} there.",
            count(state.place().next.number as i32, words.delivery_word),
            words.leg_word
        ),
        Obstacle::MatchOver => format!("The match would already be over: {}.", report.standing()),
        Obstacle::LegGone => format!("The {} in which it counted would no longer be played.", words.leg_word),
        Obstacle::NoDispute => format!("There would be no {} for it to decide.", words.dispute_word),
    };
    let what =
        if origin.role == Role::TieBreak { format!("“{entry}”.") } else { format!("{place}: “{entry}”.") };
    let mut question = AmendPrompt {
        title: "A later entry no longer fits".to_owned(),
        lines: vec![what, why],
        ..AmendPrompt::default()
    };

    if conflict.obstacle == Obstacle::LegNotOver {
        question.title =
            format!("{} {} would be left unfinished", capitalised(words.leg_word), state.place().next.leg + 1);
        question.lines.remove(0);
        question.lines.push(pad.prompt.to_string());
        question.rows = pad.unfolded();
        if state.check(&state.end_leg()).is_ok() {
            question.answers.push((format!("End the {} there", words.leg_word), Answer::Enter(state.end_leg())));
        }
    } else if conflict.takes_entries {
        let other_way = match origin.role {
            Role::Arrival => None,
            Role::Tag => Some((Role::Tag, "Who was tagged in?")),
            _ => Some((Role::Rowler, "Who rowled it?")),
        };
        for (role, asked) in [(Role::Arrival, "Who came in?")].into_iter().chain(other_way) {
            question.rows = rows_of(&pad, state, role);
            if !question.rows.is_empty() {
                question.lines.push(asked.to_owned());
                break;
            }
        }
    }
    if conflict.obstacle == Obstacle::LegGone {
        let last = state.place().legs_begun.max(1);
        question.answers.push((format!("Keep it, and move it to {} {last}", words.leg_word), Answer::Keep));
    }
    if conflict.may_stand {
        question.answers.push(("Let it stand, and any later breach".to_owned(), Answer::LetStand));
    }
    if conflict.may_drop() {
        let lost = match conflict.deliveries_lost {
            _ if origin.role == Role::Dispute => format!("that {}", words.dispute_word),
            0 if matches!(conflict.obstacle, Obstacle::Refused(_) | Obstacle::LegGone) => format!("“{entry}”"),
            0 => format!("“{entry}” and what goes with it"),
            1 => format!("that {}", words.delivery_word),
            lost => format!("the {} from there on", count(lost as i32, words.delivery_word)),
        };
        question.answers.push((format!("Leave out {lost}"), Answer::Drop));
    }
    question
}
