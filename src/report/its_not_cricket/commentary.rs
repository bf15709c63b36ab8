//! Entries, deliveries and results, in words.

use super::Telling;
use crate::report::umpire;
use crate::report::words::{count, figure, signed};
use crate::rules::its_not_cricket::{
    Chain, Delivery, Ending, Entry, LegEnd, PENALTY_RUNS, SHOUT_OUT_RUNS, Spin, Symbol,
};
use crate::rules::umpire::standing as let_stand;
use crate::rules::{Outcome, PerTeam, Rules};

pub fn describe(telling: &Telling, text: &str) -> String {
    let (text, stood) = let_stand(text);
    let Ok(entry) = Entry::parse(text) else { return text.to_owned() };
    let described = match entry {
        Entry::In(willow) => format!("{willow} in"),
        Entry::Tag(willow) => format!("{willow} tagged in"),
        Entry::Rowler(rowler) => format!("{rowler} to rowl"),
        Entry::Symbol(symbol) => symbol.label().to_owned(),
        Entry::Challenge => "Challenge".to_owned(),
        Entry::Spin(spin) => spin.label().to_owned(),
        Entry::TimeUp => "Time up".to_owned(),
        Entry::ShoutOut(team) => format!("Shout Out: {} {}", telling.teams[team], figure(SHOUT_OUT_RUNS)),
        Entry::RowlOut(rowled) => format!("Rowl-Out: {rowled} ROWLED"),
        Entry::SwapEnds => "Ends swapped".to_owned(),
        Entry::EndLeg => "Leg ended early".to_owned(),
        Entry::Tokens(team, tokens) => format!("Tokens corrected: {} have {tokens}", telling.teams[team]),
        Entry::Clock(seconds) => format!("Clock {} s", signed(seconds)),
        Entry::Ruling(ruling) => umpire::describe(ruling, &telling.teams),
    };
    if stood { described + " (let stand)" } else { described }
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

pub fn consequence(telling: &Telling, text: &str) -> String {
    let leg = telling.game.legs.last();
    let last = leg.and_then(|leg| leg.deliveries.last());
    let challenge = last.and_then(|last| last.challenge.as_ref());
    match (Entry::parse(let_stand(text).0), leg.and_then(|leg| leg.chain), last, challenge) {
        (Ok(Entry::Symbol(_)), Some(Chain::RunPlus { singles }), ..) => {
            format!("Run+: {} so far", count(singles, "run"))
        }
        (Ok(Entry::Symbol(_)), None, Some(last), _) => outcome(last),
        (Ok(Entry::Challenge), _, Some(last), Some(challenge)) => {
            format!("{} challenge: {}", telling.teams[challenge.by], ending_name(last, challenge.disputed))
        }
        (Ok(Entry::Spin(spin)), _, _, Some(challenge)) if spin != Spin::Again => match spin {
            Spin::Penalty => format!("Penalty: {PENALTY_RUNS} runs to {}", telling.teams[challenge.by.other()]),
            _ if !spin.upholds() => "Overturned: the delivery stands".to_owned(),
            _ if challenge.disputed.is_out() => "Upheld: not out".to_owned(),
            _ => "Upheld: it becomes a dot".to_owned(),
        },
        _ => describe(telling, text),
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

pub fn standing(telling: &Telling) -> String {
    let (game, teams) = (telling.game, &telling.teams);
    if let Some(closure) = game.closure {
        return umpire::closed(closure, teams);
    }
    let by_runs = game.conditions.aggregate_runs || game.conditions.innings == 1;
    let (won, throws) = (game.innings_won(), game.rowl_out.totals);
    match game.outcome() {
        Some(Outcome::Won(team)) if !game.rowl_out.throws.is_empty() => {
            format!("{} win the Rowl-Out {}–{}", teams[team], throws[team], throws[team.other()])
        }
        Some(Outcome::Won(team)) if by_runs => {
            format!("{} win by {}", teams[team], count(game.aggregate().margin(), "run"))
        }
        Some(Outcome::Won(team)) => format!("{} win by {} innings to {}", teams[team], won[team], won[team.other()]),
        _ if game.legs.is_empty() => format!("{} are Willows first", teams[game.first]),
        _ if game.goes_to_rowl_out() => "Level: a Rowl-Out decides it".to_owned(),
        _ if by_runs => lead(telling, game.aggregate()),
        _ if game.legs_over().is_multiple_of(2) && game.leg_in_play().is_none() => match won.leader() {
            Some(team) => format!("{} lead by {} innings to {}", teams[team], won[team], won[team.other()]),
            None => format!("Level at {} innings each", won.home),
        },
        _ => format!("{} in innings {}", lead(telling, game.totals(game.innings())), game.innings() + 1),
    }
}

pub fn lead(telling: &Telling, totals: PerTeam<i32>) -> String {
    match totals.leader() {
        Some(team) => format!("{} lead by {}", telling.teams[team], totals.margin()),
        None => "Scores level".to_owned(),
    }
}
