//! An amendment as a series of questions for the umpire, ending in a preview.

use super::pad::{Key, Pad, Row};
use super::table::{Table, cells};
use super::words::{self, capitalised, count};
use super::{Report, report};
use crate::record::Record;
use crate::record::amend::{Amendment, Answer, Conflict, Edit, Obstacle, Shift, Stage, Strike, Target};
use crate::rules::{Facing, Game, Role};

/// A way to amend a delivery.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub edit: Edit,
    pub label: String,
    /// What the sheet and undo will call it.
    pub footnote: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Question {
    pub title: String,
    pub lines: Vec<String>,
    pub rows: Vec<Row>,
    pub answers: Vec<(String, Answer)>,
    pub tables: Vec<Table>,
    /// The amended log, once nothing is left to settle.
    pub log: Option<Vec<String>>,
}

fn list(report: &dyn Report, entries: &[&str]) -> String {
    entries.iter().map(|entry| report.describe(entry)).collect::<Vec<_>>().join(", ")
}

/// The delivery as it stands.
pub fn current(record: &Record, target: &Target) -> String {
    let played = list(&*super::of(record), &[target.entries(Role::Symbol), target.entries(Role::Dispute)].concat());
    match target.facing() {
        Some(facing) => {
            format!("{} to {}: {played}", capitalised(facing.rowler.unwrap_or_default()), capitalised(facing.striker))
        }
        None => played,
    }
}

pub fn choices(record: &Record, target: &Target) -> Vec<Choice> {
    let (delivery, dispute) = (record.setup.game.delivery_word, record.setup.game.dispute_word);
    let report = super::of(record);
    let choice = |edit| {
        let (label, done) = match edit {
            Edit::Symbols => (
                "Change its symbols".to_owned(),
                format!("changed from {}", list(&*report, &target.entries(Role::Symbol))),
            ),
            Edit::Rowler { onward: false } => ("Change its Rowler".to_owned(), "Rowler changed".to_owned()),
            Edit::Rowler { onward: true } => {
                ("Change the Rowler from here on".to_owned(), "Rowler changed from here on".to_owned())
            }
            Edit::Dispute if target.entries(Role::Dispute).is_empty() => {
                (format!("Add a {dispute}"), format!("{dispute} added"))
            }
            Edit::Dispute => (format!("Change its {dispute}"), format!("{dispute} changed")),
            Edit::RemoveDispute => (format!("Remove its {dispute}"), format!("{dispute} removed")),
            Edit::Arrival(index) => {
                let was = report.describe(record.log().get(index)?);
                (format!("Correct “{was}”"), format!("“{was}” corrected"))
            }
            Edit::Tag => ("Insert a missed tag before it".to_owned(), "tag inserted before it".to_owned()),
            Edit::Remove(index) => {
                let was = report.describe(record.log().get(index)?);
                (format!("Remove “{was}”"), format!("“{was}” removed"))
            }
            Edit::InsertBefore => {
                (format!("Insert a missed {delivery} before it"), "one inserted before it".to_owned())
            }
            Edit::InsertAfter => (format!("Insert a missed {delivery} after it"), "one inserted after it".to_owned()),
            Edit::Delete => ("Delete it".to_owned(), "deleted".to_owned()),
        };
        let open = !matches!(edit, Edit::Dispute | Edit::Tag) || !question(record, &target.begin(edit)).rows.is_empty();
        open.then(|| Choice { edit, label, footnote: [words::place(&record.setup, target.id), done].join(": ") })
    };
    target.edits().into_iter().filter_map(choice).collect()
}

pub fn question(record: &Record, amendment: &Amendment) -> Question {
    let (game, stage) = amendment.stage();
    let report = report(&game, &record.setup);
    let pad = report.pad();
    let added: Vec<&str> = amendment.added().collect();
    let mut question = match stage {
        Stage::Asking { role } if role == Role::Symbol || game.place().busy => {
            Question { title: pad.question, rows: pad.rows, ..Question::default() }
        }
        Stage::Asking { role } => Question {
            title: "What should it have been?".to_owned(),
            rows: rows_of(&pad, &game, &[role]),
            ..Question::default()
        },
        Stage::Strike(shift) => who_faced(&shift),
        Stage::Conflict(conflict) => settling(record, &game, &*report, &conflict),
        Stage::Ready { log, shifts, breaches } => {
            Question { log: Some(log), ..preview(record, &*report, amendment, &shifts, breaches) }
        }
    };
    if !added.is_empty() {
        question.lines.insert(0, format!("You entered: {}.", list(&*report, &added)));
    }
    question
}

fn who_faced(shift: &Shift) -> Question {
    let answer = |willow: Option<&str>, why, strike| {
        ([capitalised(willow.unwrap_or_default()).as_str(), why].join(". "), Answer::Strike(strike))
    };
    let moves = "The pieces followed the real dice, so later deliveries change hands";
    let stays = "Later deliveries were entered against the right Willows, so they stay";
    Question {
        title: format!("This moves the strike. Who faced delivery {}?", shift.delivery.number + 1),
        answers: vec![
            answer(Some(shift.now.striker), moves, Strike::Moves),
            answer(shift.now.partner, stays, Strike::Stays),
        ],
        ..Question::default()
    }
}

/// The keys of the pad and its tools that play one of `roles`, if any of them can be used.
fn rows_of(pad: &Pad, game: &Game, roles: &[Role]) -> Vec<Row> {
    let keys: Vec<Key> = pad.keys().filter(|key| roles.contains(&game.role(&key.entry))).cloned().collect();
    let usable = keys.iter().any(|key| key.refusal.is_none_or(|refusal| refusal.may_stand()));
    if usable { vec![Row { shape: "choices", keys }] } else { Vec::new() }
}

fn settling(record: &Record, game: &Game, report: &dyn Report, conflict: &Conflict) -> Question {
    let words = record.setup.game;
    let (pad, origin) = (report.pad(), conflict.origin);
    let entry = report.describe(&conflict.entry);
    let place = words::place(&record.setup, origin.delivery.unwrap_or(origin.place.next));
    let why = match conflict.obstacle {
        Obstacle::Refused(refusal) => refusal.to_string(),
        Obstacle::LegOver(after) => format!(
            "That {} would already be over, after {}.",
            words.leg_word,
            count(after as i32, words.delivery_word)
        ),
        Obstacle::LegNotOver => format!(
            "It would have {} and not be over. Enter what came next, or end the {} there.",
            count(game.place().next.number as i32, words.delivery_word),
            words.leg_word
        ),
        Obstacle::MatchOver => format!("The match would already be over: {}.", report.standing()),
        Obstacle::LegGone => format!("The {} in which it counted would no longer be played.", words.leg_word),
        Obstacle::NoDispute => format!("There would be no {} for it to decide.", words.dispute_word),
    };
    let what =
        if origin.role == Role::TieBreak { format!("“{entry}”.") } else { format!("{place}: “{entry}”.") };
    let mut question =
        Question { title: "A later entry no longer fits".to_owned(), lines: vec![what, why], ..Question::default() };

    if conflict.obstacle == Obstacle::LegNotOver {
        question.title =
            format!("{} {} would be left unfinished", capitalised(words.leg_word), game.place().next.leg + 1);
        question.lines.remove(0);
        question.lines.push(pad.question);
        question.rows = pad.rows;
        if game.check(words.end_leg).is_ok() {
            question
                .answers
                .push((format!("End the {} there", words.leg_word), Answer::Enter(words.end_leg.to_owned())));
        }
    } else if conflict.takes_entries {
        let other_way = match origin.role {
            Role::Arrival => None,
            Role::Tag => Some((Role::Tag, "Who was tagged in?")),
            _ => Some((Role::Rowler, "Who rowled it?")),
        };
        for (role, asked) in [(Role::Arrival, "Who came in?")].into_iter().chain(other_way) {
            question.rows = rows_of(&pad, game, &[role]);
            if !question.rows.is_empty() {
                question.lines.push(asked.to_owned());
                break;
            }
        }
    }
    if conflict.may_stand() {
        question.answers.push(("Let it stand, and any later breach".to_owned(), Answer::LetStand));
    }
    if conflict.may_drop() {
        let lost = match conflict.deliveries_lost {
            _ if origin.role == Role::Dispute => format!("that {}", words.dispute_word),
            0 if matches!(conflict.obstacle, Obstacle::Refused(_)) => format!("“{entry}”"),
            0 => format!("“{entry}” and what goes with it"),
            1 => format!("that {}", words.delivery_word),
            lost => format!("the {} from there on", count(lost as i32, words.delivery_word)),
        };
        question.answers.push((format!("Leave out {lost}"), Answer::Drop));
    }
    question
}

fn preview(record: &Record, after: &dyn Report, amendment: &Amendment, shifts: &[Shift], breaches: usize) -> Question {
    let before = super::of(record);
    let totals = |caption: &str, report: &dyn Report| Table {
        caption: [caption, &report.standing()].join(": "),
        ..report.totals()
    };
    let mut tables = vec![totals("Before", &*before), totals("After", after)];
    if !shifts.is_empty() {
        let caption = format!(
            "{} striker or multiplier",
            if shifts.len() == 1 {
                "1 delivery changes".to_owned()
            } else {
                format!("{} deliveries change", shifts.len())
            }
        );
        let mut table = Table::new(&caption, &["Delivery", "Was", "Becomes"]);
        let facing = |facing: Facing| format!("{} ×{}", capitalised(facing.striker), facing.multiplier);
        table.rows = shifts
            .iter()
            .map(|shift| cells(&[&(shift.delivery.number + 1).to_string(), &facing(shift.was), &facing(shift.now)]))
            .collect();
        tables.push(table);
    }
    let mut lines = Vec::new();
    if !amendment.dropped.is_empty() {
        let entries: Vec<&str> = amendment.dropped.iter().map(String::as_str).take(12).collect();
        let more = if amendment.dropped.len() > entries.len() { ", …" } else { "." };
        lines.push(format!(
            "{} left out: {}{more}",
            count(amendment.dropped.len() as i32, "entry"),
            list(after, &entries)
        ));
    }
    if breaches > 0 {
        lines.push(format!("{} will stand in breach of a rule, with a footnote.", count(breaches as i32, "entry")));
    }
    Question { title: "Check it, then amend".to_owned(), lines, tables, ..Question::default() }
}
