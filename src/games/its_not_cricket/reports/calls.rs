//! What is said aloud.

use super::{Reporter, commentary, pad, scoreboard, stakes};
use crate::games::its_not_cricket::rules::{Chain, DELIVERIES, Delivery, Ending, Entry, ROUND, Symbol};
use crate::report::call::Call;
use crate::report::words::{count, figure, for_each};

/// So many deliveries from the end of a chase, each is followed by what is needed.
const COUNTDOWN: usize = 3;

pub fn call(reporter: &Reporter, latest: Option<&Entry>) -> Call {
    let state = reporter.state;
    let mut call = Call {
        scored: latest.map(|latest| scored(reporter, latest)).unwrap_or_default(),
        turn: pad::pad(reporter).prompt,
        ..Call::default()
    };
    match (state.legs.last(), state.leg_in_play()) {
        _ if state.settled_outcome().is_some() => call.announcement = commentary::standing(reporter),
        (_, Some(leg)) => {
            call.warnings = scoreboard::flags(reporter, leg);
            let may_choose = leg.now.wicket.striker.filter(|piece| piece.chooses && !leg.deliveries.is_empty());
            if let Some(newcomer) = may_choose.filter(|_| leg.check_ready().is_ok()) {
                let who = reporter.player_of(leg.team, newcomer.willow.word()).unwrap_or(newcomer.willow.to_string());
                call.warnings.push(format!("{who} may change the Rowler"));
            }
            call.score = format!("{}, {}", reporter.teams[leg.team], figure(state.totals_in_contest()[leg.team]));
            let is_a_chase = state.legs.len().is_multiple_of(2);
            if is_a_chase {
                call.score = format!("{}. {}", call.score, stakes::chase(reporter, leg).0);
            }
            let lead = state.totals_in_contest().lead_of(leg.team);
            let has_just_passed = leg.deliveries.last().is_some_and(|last| (1..=last.score()).contains(&lead));
            let is_nearly_over = lead <= 0 && leg.deliveries.len() + COUNTDOWN >= DELIVERIES;
            call.score_is_due = matches!(latest.map(Entry::played), Some(Entry::Symbol(_)))
                && leg.chain.is_none()
                && (leg.deliveries.len().is_multiple_of(ROUND) || is_a_chase && (has_just_passed || is_nearly_over));
        }
        (Some(leg), None) if state.rowl_out.throws.is_empty() && state.open_challenge().is_none() => {
            call.announcement = stakes::announcement(reporter, leg)
        }
        _ => {}
    }
    call
}

fn scored(reporter: &Reporter, latest: &Entry) -> String {
    let Some(leg) = reporter.state.legs.last() else { return commentary::consequence(reporter, latest) };
    let multiplier = leg.multiplier().unwrap_or(1);
    match (latest.played(), leg.chain, leg.deliveries.last()) {
        (Entry::Symbol(_), None, Some(last)) if leg.bonus() > 0 => format!("{}. Fling for Fifty", ended(last)),
        (Entry::Symbol(_), None, Some(last)) => ended(last),
        (Entry::Symbol(symbol), Some(Chain::RunPlus { singles: 0 }), _) => symbol.to_string(),
        (Entry::Symbol(symbol), Some(Chain::RunPlus { singles }), _) => {
            format!("{symbol}: {} so far", singles * multiplier)
        }
        (Entry::Rowler(rowler), ..) if multiplier > 1 => format!("{rowler}: {multiplier} a run"),
        (Entry::Rowler(rowler), ..) => rowler.to_string(),
        (Entry::RowlOut(rowled), ..) => {
            let totals = reporter.state.rowl_out.totals;
            format!("{rowled} rowled. That makes {}", for_each(totals, &reporter.teams))
        }
        (Entry::Clock(seconds), ..) => {
            let change = if seconds.get() < 0 { "off the clock" } else { "added" };
            format!("{} {change}", count(seconds.get().abs(), "second"))
        }
        _ => commentary::consequence(reporter, latest),
    }
}

fn ended(delivery: &Delivery) -> String {
    let name = commentary::ending_name(delivery, delivery.ending);
    match delivery.ending {
        Ending::DOT => "Dot".to_owned(),
        Ending::Runs(_) if delivery.multiplier == 1 && !delivery.on_run_plus => name.to_owned(),
        Ending::Runs(_) => format!("{name}. {}", delivery.brv_runs()),
        Ending::Extra(_) => format!("{name} taken: {}", count(delivery.score(), "extra")),
        Ending::Out { how: Symbol::RanOut, .. } => name.to_owned(),
        Ending::Out { .. } => format!("{name}. Out"),
    }
}
