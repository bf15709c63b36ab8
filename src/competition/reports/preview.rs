//! What a change would do beyond itself, so that the organiser can be shown first.

use super::cards::Block;
use crate::competition::result::{Fixture, Stage};
use crate::competition::standings::Standings;
use crate::engine::Team;

/// The consequences of one change.
#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    pub title: &'static str,
    pub lines: Vec<String>,
    /// Each round that would have other fixtures.
    pub rounds: Vec<Block>,
}

impl Preview {
    /// `None` for a change that does no more than it says.
    pub fn of(before: &Standings, after: &Standings) -> Option<Self> {
        if before.has_other_teams_than(after) {
            return Some(new_fixtures(before, after));
        }
        let preview =
            |title, lines: Vec<String>| (!lines.is_empty()).then_some(Self { title, lines, rounds: Vec::new() });
        preview("This changes the knock-out", unsettled(before, after))
            .or_else(|| preview("This redates what has been played", redated(before, after)))
    }
}

fn new_fixtures(before: &Standings, after: &Standings) -> Preview {
    let mut lines = vec![format!("It becomes {}.", after.size())];
    if after.rounds.iter().any(|round| after.has_begun(round)) {
        lines.push("The rounds that have been played stay as they are.".to_owned());
    }
    let changed = (0..after.rounds.len()).filter(|&round| !before.rounds.contains(&after.rounds[round]));
    Preview { title: "The new fixtures", lines, rounds: changed.filter_map(|round| after.round_block(round)).collect() }
}

fn redated(before: &Standings, after: &Standings) -> Vec<String> {
    let line = |round: usize| {
        let was = before.rounds[round].day.filter(|_| !before.is_to_come(round))?;
        let is = after.rounds.get(round)?.day;
        let date = is.map_or_else(|| "no date".to_owned(), |day| day.with_weekday());
        (is != Some(was)).then(|| format!("{}: {} becomes {date}.", before.round_name(round), was.with_weekday()))
    };
    (0..before.rounds.len()).filter_map(line).collect()
}

/// A sentence for each place in the draw that a team loses, and each result there that stops or starts counting.
fn unsettled(before: &Standings, after: &Standings) -> Vec<String> {
    let mut lines = Vec::new();
    if before.league_complete && !after.league_complete && !before.draw.is_empty() {
        lines.push("The league is no longer complete, so the draw for the finals waits until it is.".to_owned());
    } else {
        lines.extend(pairings_changed(before, after));
    }
    let idle_before = before.not_counting();
    let idle_after = after.not_counting();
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
        lines.push(format!("The title no longer goes to {}.", before.competition.names(&before.champions)));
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
            let loses_place = |&side: &Team| was.lines[side].team().is_some() && was.lines[side] != is.lines[side];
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
