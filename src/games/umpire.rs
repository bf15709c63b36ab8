//! The umpire's entries that every game shares, in words and as powers.

use super::{Entry, Key, Power, Report, reporter::Reporter};
use crate::engine::umpire::{Adjustment, EarlyEnd, Remark, Ruling};
use crate::engine::{Amendable, DeliveryId, PerTeam, Refusal, Team};
use crate::report::Icon;
use crate::report::pad::{Control, Form, NumberField, Purpose};
use crate::report::tone::Tone;
use crate::report::words::{isolated, signed};

/// A ruling in a few words.
pub fn describe(ruling: &Ruling, teams: &PerTeam<String>) -> String {
    match ruling {
        Ruling::Adjust { team, runs, reason } => match reason.as_str() {
            "" => format!("Adjustment: {} {}", teams[*team], signed(runs.get())),
            reason => format!("Adjustment: {} {} ({})", teams[*team], signed(runs.get()), isolated(reason)),
        },
        Ruling::Note(note) if *ruling == Ruling::play_on() => note.as_str().to_owned(),
        Ruling::Note(note) => format!("Note: {}", isolated(note.as_str())),
        Ruling::End(EarlyEnd::Conceded(team)) => format!("{} conceded", teams[*team]),
        Ruling::End(EarlyEnd::Abandoned) => "Match abandoned".to_owned(),
        Ruling::Stumps => "Stumps".to_owned(),
    }
}

/// The result of a match that was conceded or abandoned.
pub fn ended_early(end: EarlyEnd, teams: &PerTeam<String>) -> String {
    match end {
        EarlyEnd::Conceded(team) => format!("{} won: {} conceded", teams[team.other()], teams[team]),
        EarlyEnd::Abandoned => "Match abandoned: no result".to_owned(),
    }
}

/// Why a leg that was still in play stopped.
pub fn cut_short(end: EarlyEnd) -> &'static str {
    if end == EarlyEnd::Abandoned { "abandoned" } else { "match conceded" }
}

/// A footnote for each thing that the umpire did in one leg.
pub fn footnotes<E: Clone + Into<Entry>>(report: &dyn Report, remarks: &[Remark<E>], leg: usize) -> Vec<String> {
    let in_leg = remarks.iter().filter(|remark| remark.at.leg == leg);
    in_leg.map(|remark| ruling_footnote(report, remark.at, &remark.entry.clone().into())).collect()
}

/// The footnote for an `entry` that was made before the delivery `at`.
pub fn ruling_footnote(report: &dyn Report, at: DeliveryId, entry: &Entry) -> String {
    let what = report.describe(entry);
    let stop = if what.ends_with(['.', '!', '?']) { "" } else { "." };
    match at.number {
        0 => format!("At the start: {what}{stop}"),
        ended => format!("After {}: {what}{stop}", report.name_delivery(DeliveryId { number: ended - 1, ..at })),
    }
}

/// A power that is a choice of keys.
pub fn with_keys(purpose: Purpose, icon: Icon, title: &'static str, help: &str, keys: Vec<Key>) -> Power {
    Power { purpose, icon, title, help: help.to_owned(), control: Control::Keys(keys) }
}

/// A form that sets a count for one team.
pub fn count_form(label: &'static str, entry: fn(Team, &str, &str) -> Result<Entry, Refusal>) -> Control<Entry> {
    Control::Form(Form { number: Some(NumberField { label, signed: false }), text: None, entry })
}

/// Calling stumps, which says first how the match would end.
pub fn stumps<M>(reporter: &Reporter<M>) -> Power
where
    M: Amendable<Entry: From<Ruling> + Into<Entry>> + Clone,
    for<'a> Reporter<'a, M>: Report,
{
    let mut stopped = reporter.state.clone();
    let what_follows = match stopped.enter(&Ruling::Stumps.into()) {
        Ok(()) => {
            let stopped = Reporter::new(&stopped, &reporter.teams, reporter.line_ups, reporter.take_turns);
            format!("The result would be “{}”.", stopped.standing())
        }
        Err(refusal) => refusal.to_string(),
    };
    let help = format!("Only the innings that both sides have finished count. {what_follows}");
    with_keys(
        Purpose::Stop,
        Icon::Moon,
        "Stumps: stop with a result",
        &help,
        vec![reporter.key(Ruling::Stumps.into(), "Call stumps", Tone::Plain)],
    )
}

/// Adjusting, noting, conceding and abandoning.
pub fn powers<M>(reporter: &Reporter<M>, adjust_help: &'static str, may_concede: &[Team]) -> [Power; 3]
where
    M: Amendable<Entry: From<Ruling> + Into<Entry>>,
{
    let end = |how, label: &str| reporter.key(Ruling::End(how).into(), label, Tone::Plain);
    let concede = |&team: &Team| end(EarlyEnd::Conceded(team), &format!("{} conceded", reporter.briefly().teams[team]));
    let endings = may_concede.iter().map(concede).chain([end(EarlyEnd::Abandoned, "Abandon the match")]).collect();
    let adjust = Form {
        number: Some(NumberField { label: "Runs", signed: true }),
        text: Some("Reason"),
        entry: |team, runs, reason| {
            let runs: Adjustment = runs.parse()?;
            // The rules accept 0, which older files may hold.
            if runs.get() == 0 {
                return Err(Refusal::NoRuns);
            }
            Ok(M::Entry::from(Ruling::Adjust { team, runs, reason: reason.parse()? }).into())
        },
    };
    let note =
        Form { number: None, text: Some("Note"), entry: |_, _, note| Ok(M::Entry::from(Ruling::note(note)?).into()) };
    [
        Power {
            purpose: Purpose::Sheet,
            icon: Icon::Plus,
            title: "Adjust a score",
            help: adjust_help.to_owned(),
            control: Control::Form(adjust),
        },
        Power {
            purpose: Purpose::Sheet,
            icon: Icon::Pencil,
            title: "Add a note",
            help: "It goes on the sheet, at this point in the match.".to_owned(),
            control: Control::Form(note),
        },
        with_keys(
            Purpose::Stop,
            Icon::Close,
            "Concede or abandon",
            "Either ends the match now. An abandoned match has no winner.",
            endings,
        ),
    ]
}

/// What an early end is called, if it gave the match a winner.
pub fn decider(early_end: EarlyEnd) -> Option<&'static str> {
    matches!(early_end, EarlyEnd::Conceded(_)).then_some("a concession")
}
