//! Entries, deliveries and results, in words.

use super::Reporter;
use crate::engine::{Outcome, PerTeam, Rules};
use crate::games::its_not_cricket::rules::{
    Chain, Delivery, Ending, Entry, Leg, LegEnd, PENALTY_RUNS, SHOUT_OUT_RUNS, Spin, Symbol,
};
use crate::games::umpire;
use crate::report::words::{count, figure, for_each, signed};

pub fn describe(reporter: &Reporter, entry: &Entry) -> String {
    match *entry {
        Entry::In(willow) => format!("{willow} in"),
        Entry::Tag(willow) => format!("{willow} tagged in"),
        Entry::Rowler(rowler) => format!("{rowler} to rowl"),
        Entry::Symbol(symbol) => symbol.label().to_owned(),
        Entry::Challenge => "Challenge".to_owned(),
        Entry::Spin(spin) => spin.label().to_owned(),
        Entry::TimeUp => "Time up".to_owned(),
        Entry::ShoutOut(team) => format!("Shout Out: {} {}", reporter.teams[team], figure(SHOUT_OUT_RUNS)),
        Entry::RowlOut(rowled) => format!("Rowl-Out: {rowled} ROWLED"),
        Entry::SwapEnds => "Ends swapped".to_owned(),
        Entry::EndLeg => "Leg ended early".to_owned(),
        Entry::Tokens(team, tokens) => format!("Tokens corrected: {tokens} for {}", reporter.teams[team]),
        Entry::Clock(seconds) => format!("Clock {} s", signed(seconds.get())),
        Entry::Ruling(ref ruling) => umpire::describe(ruling, &reporter.teams),
        Entry::LetStand(ref entry) => describe(reporter, entry) + " (let stand)",
    }
}

/// "Four", "Wide", "Caught": how `delivery` ended, or had before a challenge.
pub fn ending_name(delivery: &Delivery, ending: Ending) -> &'static str {
    let symbol = match ending {
        Ending::Runs(runs) if runs > 0 && delivery.on_run_plus => Symbol::RunPlus,
        Ending::Runs(runs) => Symbol::ALL.iter().copied().find(|each| each.runs() == Some(runs)).unwrap_or(Symbol::Dot),
        Ending::Extra(symbol) | Ending::Out { how: symbol, .. } => symbol,
    };
    symbol.label()
}

/// "Four: 4 × 5 = 20".
pub fn outcome(delivery: &Delivery) -> String {
    let name = ending_name(delivery, delivery.ending);
    match (delivery.ending, delivery.dismissed()) {
        (_, Some(willow)) => format!("{name}: {willow} is out"),
        (Ending::DOT, _) => "Dot: no score".to_owned(),
        (Ending::Runs(runs), _) => format!("{name}: {runs} × {} = {}", delivery.multiplier, delivery.brv_runs()),
        (ending, _) => format!("{name} taken: {}", count(ending.extras(), "extra")),
    }
}

pub fn consequence(reporter: &Reporter, entry: &Entry) -> String {
    let leg = reporter.state.legs.last();
    let last = leg.and_then(|leg| leg.deliveries.last());
    let challenge = last.and_then(|last| last.challenge.as_ref());
    match (entry.played(), leg.and_then(|leg| leg.chain), last, challenge) {
        (Entry::Symbol(_), Some(Chain::RunPlus { singles }), ..) => {
            let multiplier = leg.and_then(Leg::multiplier).unwrap_or(1);
            match singles {
                0 => "Run+: no runs yet".to_owned(),
                _ => format!("Run+: {singles} × {multiplier} = {} so far", singles * multiplier),
            }
        }
        (Entry::Symbol(_), None, Some(last), _) => outcome(last),
        (Entry::Challenge, _, Some(last), Some(challenge)) => {
            format!("Challenge by {}: {}", reporter.teams[challenge.by], ending_name(last, challenge.disputed))
        }
        (&Entry::Spin(spin), _, _, Some(challenge)) if spin != Spin::Again => match spin {
            Spin::Penalty => format!("Penalty: {PENALTY_RUNS} runs to {}", reporter.teams[challenge.by.other()]),
            _ if !spin.upholds() && challenge.disputed.is_out() => "The challenge fails: still out".to_owned(),
            _ if !spin.upholds() => "The challenge fails: the runs count".to_owned(),
            _ if challenge.disputed.is_out() => "Upheld: not out".to_owned(),
            _ => "Upheld: it becomes a dot".to_owned(),
        },
        _ => describe(reporter, entry),
    }
}

pub fn leg_end(end: LegEnd) -> &'static str {
    match end {
        LegEnd::AllRowled => "all 50 rowled",
        LegEnd::NoWillowLeft => "no Willow left",
        LegEnd::LastWillowBarred => "last Willow may not face the Cruiser",
        LegEnd::TimeUp => "time up",
        LegEnd::ByUmpire => "ended by the umpire",
    }
}

pub fn standing(reporter: &Reporter) -> String {
    let state = reporter.state;
    let teams = &reporter.teams;
    if let Some(early_end) = state.early_end {
        return umpire::ended_early(early_end, teams);
    }
    let by_runs = state.conditions.decided_by_runs();
    let won = state.innings_won();
    let throws = state.rowl_out.totals;
    let when = if state.stumps { " at stumps" } else { "" };
    match state.outcome() {
        Some(_) if state.open_challenge().is_some() => "The result waits for the spinner".to_owned(),
        Some(Outcome::Won(team)) if !state.rowl_out.throws.is_empty() => {
            format!("{} won the Rowl-Out {}–{}", teams[team], throws[team], throws[team.other()])
        }
        Some(Outcome::Won(team)) if by_runs || won.leader().is_none() => {
            format!("{} won by {}{when}", teams[team], count(state.aggregate().margin(), "run"))
        }
        Some(Outcome::Won(team)) => {
            format!("{} won by {} innings to {}{when}", teams[team], won[team], won[team.other()])
        }
        _ if state.legs.is_empty() => format!("{} to be Willows first", teams[state.first]),
        _ if !state.rowl_out.throws.is_empty() => {
            format!("Rowl-Out: {}", for_each(throws, teams))
        }
        _ if state.goes_to_rowl_out() => "Level: a Rowl-Out decides it".to_owned(),
        _ if by_runs => lead(reporter, state.aggregate()),
        _ if state.legs_over().is_multiple_of(2) && state.leg_in_play().is_none() => match won.leader() {
            Some(team) => format!("{} ahead by {} innings to {}", teams[team], won[team], won[team.other()]),
            None => format!("Level at {} innings each", won.home),
        },
        _ => format!("{} in innings {}", lead(reporter, state.totals(state.innings())), state.innings() + 1),
    }
}

pub fn lead(reporter: &Reporter, totals: PerTeam<i32>) -> String {
    match totals.leader() {
        Some(team) => format!("{} ahead by {}", reporter.teams[team], totals.margin()),
        None => "Scores level".to_owned(),
    }
}
