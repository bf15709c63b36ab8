//! What to do with the pieces on the table, so that they stand as the score sheet has them.

use super::Reporter;
use crate::engine::Rules;
use crate::games::its_not_cricket::rules::{Delivery, Entry, Leg, ROUND};

/// `latest` is the entry just made. There is none after an undo or an amendment.
pub fn cue(reporter: &Reporter, latest: Option<&Entry>) -> String {
    let state = reporter.state;
    match state.leg_in_play() {
        _ if state.outcome().is_some() || state.open_challenge().is_some() => String::new(),
        Some(leg) if leg.chain.is_some() => String::new(),
        Some(leg) => in_play(reporter, leg, latest.map(Entry::played)),
        None if state.goes_to_rowl_out() => "Captains rowl all three Rowler dice at once".to_owned(),
        None if state.legs.is_empty() => "Stand every Willow in the pavilion".to_owned(),
        None => "Swap dice. All Willows back in the pavilion".to_owned(),
    }
}

fn in_play(reporter: &Reporter, leg: &Leg, latest: Option<&Entry>) -> String {
    let striker = leg.striker().map(|willow| willow.label()).unwrap_or_default();
    if let (Some(Entry::Tag(_)), Some(tag)) = (latest, leg.tags.last()) {
        return format!("{} to the pavilion: {} faces", tag.from, tag.to);
    }
    let Some(last) = leg.deliveries.last() else {
        // Without extras there is room for this on the pad itself.
        let is_due = reporter.state.conditions.extras && leg.check_ready().is_ok();
        return if is_due { "Tip: tap only the last symbol" } else { "" }.to_owned();
    };
    let disputed = last.challenge.as_ref().map(|challenge| challenge.disputed);
    match (latest, disputed) {
        (Some(Entry::Spin(spin)), Some(ending)) if spin.upholds() && ending.is_out() => {
            format!("Put the Willow back: {striker} faces")
        }
        (Some(Entry::Spin(spin)), Some(ending)) if spin.upholds() && ending.runs() % 2 == 1 => {
            format!("Swap ends again: {striker} faces")
        }
        _ if leg.now.wicket.needs_willow() => after(leg, last),
        (Some(Entry::Symbol(_)), _) => after(leg, last),
        (None | Some(Entry::SwapEnds), _) if leg.partner().is_some() => format!("{striker} is on strike"),
        _ => String::new(),
    }
}

/// What the `last` delivery moved.
fn after(leg: &Leg, last: &Delivery) -> String {
    let wicket = &leg.now.wicket;
    let round_over = leg.deliveries.len().is_multiple_of(ROUND);
    let mut cues = Vec::new();
    if round_over {
        cues.push(format!("End of round {}", leg.deliveries.len() / ROUND));
    }
    cues.extend(last.dismissed().map(|willow| format!("{willow} to the box")));
    let retires = wicket.retired(last.striker) && last.dismissed() != Some(last.striker);
    if retires {
        cues.push(format!("{} retires on NoD", last.striker));
    }
    let swaps = (last.ending.runs() % 2 == 1) != round_over;
    cues.extend(match (leg.striker(), leg.partner()) {
        (None, Some(survivor)) if last.partner != Some(survivor) => {
            Some(format!("{survivor} crosses. Next in at the striker’s end"))
        }
        (None, _) => Some("Next in at the striker’s end".to_owned()),
        (Some(striker), None) if wicket.needs_willow() => {
            Some(format!("{striker} faces. Next in at the non-striker’s end"))
        }
        (Some(striker), None) => last.partner.map(|_| format!("{striker} faces, alone")),
        (Some(striker), Some(twin)) if swaps && striker == twin => {
            Some(format!("Swap ends: the other {striker} faces"))
        }
        (Some(striker), Some(_)) if swaps => Some(format!("Swap ends: {striker} faces")),
        (Some(striker), Some(_)) => round_over.then(|| format!("{striker} keeps the strike")),
    });
    cues.join(". ")
}
