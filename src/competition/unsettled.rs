//! What a change would do to the knock-out, so that the organiser can be shown first.

use super::{Fixture, Stage, Standings};
use crate::engine::Team;

/// A sentence for each place in the draw that a team loses, and each result there that stops or starts counting.
pub fn by_change(before: &Standings, after: &Standings) -> Vec<String> {
    let mut lines = Vec::new();
    if before.league_complete && !after.league_complete && !before.draw.is_empty() {
        lines.push("The league is no longer complete, so the draw for the finals waits until it is.".to_owned());
    } else {
        lines.extend(pairings_changed(before, after));
    }
    let (idle_before, idle_after) = (before.not_counting(), after.not_counting());
    let only_in = |one: &[Fixture], other: &[Fixture]| -> Vec<Fixture> {
        one.iter().copied().filter(|fixture| fixture.stage == Stage::KnockOut && !other.contains(fixture)).collect()
    };
    for fixture in only_in(&idle_after, &idle_before).into_iter().filter(|&each| before.round_of(each).is_some()) {
        lines.push(format!("“{}” is kept, but no longer counts.", after.result_line(fixture)));
    }
    for fixture in only_in(&idle_before, &idle_after).into_iter().filter(|&each| after.round_of(each).is_some()) {
        lines.push(format!("“{}” counts again.", after.result_line(fixture)));
    }
    if !lines.is_empty() && !before.champions.is_empty() && before.champions != after.champions {
        lines.push(format!("{} are no longer champions.", before.names(&before.champions)));
    }
    lines
}

fn pairings_changed(before: &Standings, after: &Standings) -> Vec<String> {
    if before.draw.len() != after.draw.len() {
        return Vec::from_iter(before.league_complete.then(|| "The finals are drawn again.".to_owned()));
    }
    let mut lines = Vec::new();
    for (round, (were, are)) in before.draw.iter().zip(&after.draw).enumerate() {
        for (place, (was, is)) in were.iter().zip(are).enumerate() {
            let loses_place = |&side: &Team| was.teams[side].is_some() && was.teams[side] != is.teams[side];
            if Team::ALL.iter().any(loses_place) {
                let [was, is] = [before, after].map(|standings| standings.pairing_title(round, place));
                lines.push(format!(
                    "{}: {was} becomes {is}.",
                    before.round_name(before.first_knock_out_round() + round)
                ));
            }
        }
    }
    lines
}
