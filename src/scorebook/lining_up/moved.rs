//! What a change of line-up would do to people's figures, to be shown before it is made.

use super::SideDraft;
use crate::engine::{PerTeam, Performance, Player, Team, TeamKey};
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
    let [were, are] = [replay.setup(), changed].map(|setup| &setup.names.line_ups[team]);
    // Someone who was removed and then added again is the same person.
    let listed_before =
        |player: &Player| were.iter().position(|was| TeamKey::of(&was.name) == TeamKey::of(&player.name));
    let origins: Vec<_> =
        are.iter().enumerate().map(|(place, player)| side.origin(place).or(listed_before(player))).collect();
    let mut people: Vec<(&Player, String, String)> = Vec::new();
    for (place, (player, &origin)) in are.iter().zip(&origins).enumerate() {
        people.push((player, figures(&before, origin), figures(&after, Some(place))));
    }
    for (origin, player) in were.iter().enumerate().filter(|&(origin, _)| !origins.contains(&Some(origin))) {
        people.push((player, figures(&before, Some(origin)), NO_FIGURES.to_owned()));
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
