//! What a change would take from those who have won it: the title, or a place in the draw.

use crate::competition::reports::wording;
use crate::competition::result::{Fixture, Stage};
use crate::competition::standings::Standings;
use crate::engine::Team;

/// Who would lose the title, or have to share it.
pub fn of_title(before: &Standings, after: &Standings) -> Option<String> {
    let [was, is] = [before, after].map(|standings| standings.competition.names(&standings.champions));
    let is_kept = before.champions.len() == after.champions.len()
        && before.champions.iter().all(|team| after.champions.contains(team));
    match after.champions.is_empty() {
        _ if before.champions.is_empty() || is_kept => None,
        true => Some(format!("The title no longer goes to {was}.")),
        false => Some(format!("The title goes to {is}, where it went to {was}.")),
    }
}

/// A sentence for each place in the draw that a team loses, and each result there that stops or starts counting.
pub fn of_draw(before: &Standings, after: &Standings) -> Vec<String> {
    let mut lines = Vec::new();
    if before.league_complete && !after.league_complete && !before.draw.is_empty() {
        lines.push("The league is no longer complete, so the draw for the finals waits until it is.".to_owned());
    } else {
        lines.extend(pairings_changed(before, after));
    }
    let is_knock_out = |fixture: &Fixture| fixture.stage == Stage::KnockOut;
    lines.extend(idled(before, after).filter(is_knock_out).map(|fixture| no_longer_counts(after, fixture)));
    lines.extend(
        idled(after, before)
            .filter(is_knock_out)
            .map(|fixture| format!("“{}” counts again.", wording::result_line(after, fixture))),
    );
    lines
}

/// The fixtures that are to be played `before`, and whose results do not count `after`.
pub fn idled(before: &Standings, after: &Standings) -> impl Iterator<Item = Fixture> {
    after.not_counting().into_iter().filter(|&fixture| before.round_of(fixture).is_some())
}

pub fn no_longer_counts(standings: &Standings, fixture: Fixture) -> String {
    format!("“{}” is kept, but no longer counts.", wording::result_line(standings, fixture))
}

fn pairings_changed(before: &Standings, after: &Standings) -> Vec<String> {
    if before.draw.len() != after.draw.len() {
        return Vec::from_iter(before.league_complete.then(|| "The finals are drawn again.".to_owned()));
    }
    let mut lines = Vec::new();
    for (round, (were, are)) in before.draw.iter().zip(&after.draw).enumerate() {
        for (place, (was, is)) in were.iter().zip(are).enumerate() {
            let loses_place = |&side: &Team| was.lines[side].team().is_some() && was.lines[side] != is.lines[side];
            if Team::ALL.iter().any(loses_place) {
                let [was, is] = [before, after].map(|standings| wording::pairing_title(standings, round, place));
                lines.push(format!(
                    "{}: {was} becomes {is}.",
                    wording::round_name(before, before.first_knock_out_round() + round)
                ));
            }
        }
    }
    lines
}
