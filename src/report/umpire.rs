//! The umpire's entries that both games share, in words and as powers.

use super::Report;
use super::pad::{Form, Key, Power};
use super::words::{isolated, signed};
use crate::rules::umpire::{Closure, MAX_ADJUSTMENT, Remark, Ruling};
use crate::rules::{GameInfo, PerTeam, Rules, Team};

pub fn describe(ruling: Ruling, teams: &PerTeam<String>) -> String {
    match ruling {
        Ruling::Adjust { team, runs, reason: "" } => format!("Adjustment: {} {}", teams[team], signed(runs)),
        Ruling::Adjust { team, runs, reason } => {
            format!("Adjustment: {} {} ({})", teams[team], signed(runs), isolated(reason))
        }
        Ruling::Note(note) => format!("Note: {}", isolated(note)),
        Ruling::Close(Closure::Conceded(team)) => format!("{} conceded", teams[team]),
        Ruling::Close(Closure::Abandoned) => "Match abandoned".to_owned(),
    }
}

pub fn closed(closure: Closure, teams: &PerTeam<String>) -> String {
    match closure {
        Closure::Conceded(team) => format!("{} win: {} conceded", teams[team.other()], teams[team]),
        Closure::Abandoned => "Match abandoned: no result".to_owned(),
    }
}

/// A footnote for each thing that the umpire did in one leg.
pub fn footnotes(report: &dyn Report, remarks: &[Remark], leg: usize, game: &GameInfo) -> Vec<String> {
    let footnote = |remark: &Remark| {
        let what = report.describe(&remark.entry);
        let stop = if what.ends_with(['.', '!', '?']) { "" } else { "." };
        match remark.at.number {
            0 => format!("At the start: {what}{stop}"),
            ended => format!("After {} {ended}: {what}{stop}", game.delivery_word),
        }
    };
    remarks.iter().filter(|remark| remark.at.leg == leg).map(footnote).collect()
}

pub fn keyed(title: &'static str, help: &'static str, keys: Vec<Key>) -> Power {
    Power { title, help, keys, form: None }
}

pub fn for_team(
    title: &'static str,
    help: &'static str,
    verb: &'static str,
    number: (&'static str, i32, i32),
) -> Power {
    Power { form: Some(Form { verb, number: Some(number), text: None }), ..keyed(title, help, Vec::new()) }
}

/// Adjusting, noting, conceding and abandoning.
pub fn powers(
    rules: &dyn Rules,
    teams: &PerTeam<String>,
    adjust_help: &'static str,
    may_concede: &[Team],
) -> [Power; 3] {
    let concede = |&team: &Team| {
        Key::new(rules, &["concede", team.word()].join(" "), &format!("{} concede", teams[team]), "plain")
    };
    let mut endings: Vec<Key> = may_concede.iter().map(concede).collect();
    endings.push(Key::new(rules, "abandon", "Abandon the match", "plain"));
    let adjust = Form { verb: "adjust", number: Some(("Runs", -MAX_ADJUSTMENT, MAX_ADJUSTMENT)), text: Some("Reason") };
    let note = Form { verb: "note", number: None, text: Some("Note") };
    [
        Power { form: Some(adjust), ..keyed("Adjust a score", adjust_help, Vec::new()) },
        Power {
            form: Some(note),
            ..keyed("Add a note", "It goes on the sheet, at this point in the match.", Vec::new())
        },
        keyed("Concede or abandon", "Either ends the match now. An abandoned match has no winner.", endings),
    ]
}
