//! What a change of line-up would do to people's figures, to be shown before it is made.

use super::SideDraft;
use crate::engine::{PerTeam, Performance, Player, Team};
use crate::report::words::{count, isolated};
use crate::scorebook::{Replay, Setup};

const NO_FIGURES: &str = "no figures";

/// A line for each person whose figures would change. Naming what was nobody's moves nothing.
pub fn moved_figures(replay: &Replay, sides: &PerTeam<SideDraft>) -> Vec<String> {
    let mut changed = replay.setup().clone();
    changed.names.line_ups = PerTeam::from_fn(|team| sides[team].line_up());
    changed.format.teams().iter().flat_map(|&team| moved_on_side(replay, &changed, team, &sides[team])).collect()
}

fn moved_on_side(replay: &Replay, changed: &Setup, team: Team, side: &SideDraft) -> Vec<String> {
    let [before, after] = [replay.setup(), changed].map(|setup| setup.report(replay.state()).performances(team));
    let figures = |all: &[(String, Performance)], place: Option<usize>| {
        in_words(place.and_then(|place| all.get(place)).map(|&(_, figures)| figures).unwrap_or_default())
    };
    let mut people: Vec<(&Player, String, String)> = Vec::new();
    for (place, player) in changed.names.line_ups[team].iter().enumerate() {
        people.push((player, figures(&before, side.origin(place)), figures(&after, Some(place))));
    }
    for (origin, player) in replay.setup().names.line_ups[team].iter().enumerate() {
        if (0..side.players().len()).all(|place| side.origin(place) != Some(origin)) {
            people.push((player, figures(&before, Some(origin)), NO_FIGURES.to_owned()));
        }
    }
    people.retain(|(player, has, would_have)| has != would_have && !player.is_stand_in());
    if people.iter().all(|(_, has, _)| has == NO_FIGURES) {
        return Vec::new();
    }
    let line = |(player, has, would_have): (&Player, _, _)| {
        format!("{} has {has}, and would have {would_have}.", isolated(&player.name))
    };
    people.into_iter().map(line).collect()
}

/// "12 runs off 5 (1 out) and 2 for 19 off 12".
fn in_words(figures: Performance) -> String {
    let Performance { faced, scored, out, bowled, conceded, dismissals, .. } = figures;
    let outs = if out > 0 { format!(" ({out} out)") } else { String::new() };
    let batting = (faced + out > 0).then(|| format!("{} off {faced}{outs}", count(scored, "run")));
    let bowling = (bowled + conceded > 0).then(|| format!("{dismissals} for {conceded} off {bowled}"));
    let parts: Vec<String> = batting.into_iter().chain(bowling).collect();
    if parts.is_empty() { NO_FIGURES.to_owned() } else { parts.join(" and ") }
}
