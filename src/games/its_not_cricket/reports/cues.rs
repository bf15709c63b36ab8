//! What to do with the pieces on the table, so that they stand as the score sheet has them.

use super::Reporter;
use crate::engine::Rules;
use crate::engine::umpire::Ruling;
use crate::games::its_not_cricket::rules::{Delivery, Ending, Entry, Leg, ROUND, Willow};

/// `latest` is the entry just made. There is none after an undo or an amendment.
pub fn cue(reporter: &Reporter, latest: Option<&Entry>) -> String {
    let state = reporter.state;
    match state.leg_in_play() {
        _ if state.outcome().is_some() || state.open_challenge().is_some() => String::new(),
        Some(leg) if leg.chain.is_some() => String::new(),
        Some(leg) => in_play(reporter, leg, latest.map(Entry::played)),
        None if !state.rowl_out.throws.is_empty() => String::new(),
        None if state.goes_to_rowl_out() => "Captains rowl all three Rowler dice at once".to_owned(),
        None if state.legs.is_empty() => "Stand every Willow in the pavilion".to_owned(),
        None => "Swap dice. All Willows back in the pavilion".to_owned(),
    }
}

/// Which piece goes back where, if `undone` had moved one on or off the wicket.
pub fn after_undo(reporter: &Reporter, undone: &Entry) -> Option<String> {
    let leg = reporter.state.leg_in_play();
    match (undone.played(), leg) {
        (Entry::In(willow), _) => Some(format!("{willow} back to the pavilion")),
        (Entry::Tag(willow), Some(leg)) => Some(format!("{willow} back to the pavilion: {} faces", leg.striker()?)),
        (symbol @ Entry::Symbol(_), Some(leg)) => {
            let mut redone = leg.clone();
            redone.play(symbol, None);
            let delivery = redone.deliveries.get(leg.deliveries.len())?;
            match delivery.ending {
                Ending::Out { non_striker, .. } => Some(back_from_the_box(leg, delivery.dismissed()?, !non_striker)),
                _ if redone.now.wicket.retired(delivery.striker) => {
                    Some(format!("{} comes back, and faces", delivery.striker))
                }
                _ => None,
            }
        }
        _ => None,
    }
}

fn back_from_the_box(leg: &Leg, willow: Willow, faces: bool) -> String {
    match leg.striker() {
        Some(striker) if !faces => format!("{willow} back from the box, as non-striker. {striker} faces"),
        _ => format!("{willow} back from the box, and faces"),
    }
}

/// Whoever plays `willow` or, if no one does, the Willow itself.
pub fn who(reporter: &Reporter, leg: &Leg, willow: Willow) -> String {
    reporter.player_of(leg.team, willow.word()).unwrap_or_else(|| willow.to_string())
}

/// The end at which the next Willow comes in, while one is awaited.
pub fn empty_end(leg: &Leg) -> Option<&'static str> {
    let end = if leg.striker().is_none() { "the striker’s end" } else { "the non-striker’s end" };
    leg.now.wicket.needs_willow().then_some(end)
}

fn in_play(reporter: &Reporter, leg: &Leg, latest: Option<&Entry>) -> String {
    let striker = leg.striker().map(|willow| who(reporter, leg, willow)).unwrap_or_default();
    if let (Some(Entry::Tag(_)), Some(tag)) = (latest, leg.tags.last()) {
        return format!("{} to the pavilion: {} faces", tag.from, tag.to);
    }
    let Some(last) = leg.deliveries.last() else {
        let is_new_to_it = reporter.state.legs.len() == 1 && leg.check_ready().is_ok();
        let is_ready = matches!(latest, None | Some(Entry::In(_) | Entry::Rowler(_)));
        return if is_new_to_it && is_ready { "Tip: tap only the last symbol" } else { "" }.to_owned();
    };
    let disputed = last.challenge.as_ref().map(|challenge| challenge.disputed);
    match (latest, disputed) {
        (Some(Entry::Spin(spin)), Some(Ending::Out { non_striker, .. })) if spin.upholds() => {
            let willow = last.partner.filter(|_| non_striker).unwrap_or(last.striker);
            let swapped = last.partner.is_some() && leg.deliveries.len().is_multiple_of(ROUND);
            match leg.now.wicket.retired(last.striker) {
                true => format!("{willow} back from the box. {}", after(reporter, leg, last)),
                false => back_from_the_box(leg, willow, non_striker == swapped),
            }
        }
        (Some(Entry::Spin(spin)), Some(ending)) if spin.upholds() && ending.runs() % 2 == 1 => {
            format!("Swap ends again: {striker} faces")
        }
        _ if leg.now.wicket.needs_willow() => after(reporter, leg, last),
        (Some(Entry::Symbol(_)), _) => after(reporter, leg, last),
        // The question of time stood in its place.
        (Some(Entry::Ruling(ruling)), None) if *ruling == Ruling::play_on() => after(reporter, leg, last),
        (None | Some(Entry::SwapEnds), _) if leg.partner().is_some() => format!("{striker} is on strike"),
        _ => String::new(),
    }
}

/// What the `last` delivery moved, and where the next Willow goes.
fn after(reporter: &Reporter, leg: &Leg, last: &Delivery) -> String {
    let moves = Some(moves(reporter, leg, last)).filter(|moves| !moves.is_empty());
    moves.into_iter().chain(empty_end(leg).map(|end| format!("Next in at {end}"))).collect::<Vec<_>>().join(". ")
}

/// What the `last` delivery moved.
pub fn moves(reporter: &Reporter, leg: &Leg, last: &Delivery) -> String {
    let who = |willow| who(reporter, leg, willow);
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
        (None, Some(survivor)) if last.partner != Some(survivor) => Some(format!("{survivor} crosses")),
        (None, _) => None,
        (Some(striker), None) if wicket.needs_willow() => Some(format!("{} faces", who(striker))),
        (Some(striker), None) => last.partner.map(|_| format!("{} faces, alone", who(striker))),
        (Some(striker), Some(twin)) if swaps && striker == twin => {
            Some(format!("Swap ends: the other {striker} faces"))
        }
        (Some(striker), Some(_)) if swaps => Some(format!("Swap ends: {} faces", who(striker))),
        (Some(striker), Some(_)) => round_over.then(|| format!("{} keeps the strike", who(striker))),
    });
    cues.join(". ")
}
