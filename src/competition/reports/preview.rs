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
            .or_else(|| preview("This goes back in time", backdated(before, after)))
    }
}

fn new_fixtures(before: &Standings, after: &Standings) -> Preview {
    let mut lines = vec![format!("It becomes {}.", after.size())];
    let [was, is] = [before, after].map(|standings| &standings.competition.plan);
    for (what, was, is) in [
        ("Matches for each team", was.matches_each.unwrap_or(0), is.matches_each.unwrap_or(0)),
        ("Groups", was.groups, is.groups),
        ("Finalists", was.finalists, is.finalists),
    ] {
        if was != is {
            lines.push(format!("{what}: {was} becomes {is}, to suit the number of teams."));
        }
    }
    if before.moves_what_was_played(after) {
        lines.extend(idled(before, after).map(|fixture| no_longer_counts(after, fixture)));
    } else if after.rounds.iter().any(|round| after.has_begun(round)) {
        lines.push("What has been played stays as it is.".to_owned());
    }
    if is.boards.is_some() {
        lines.push("Each umpire who has a board’s code needs it again.".to_owned());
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

/// A sentence for each round to come that would move to before one that has been played.
fn backdated(before: &Standings, after: &Standings) -> Vec<String> {
    let played = after.rounds.iter().enumerate().filter(|(_, round)| after.has_begun(round));
    let line = |round: usize| {
        let day =
            after.rounds[round].day.filter(|&day| before.rounds.get(round).is_some_and(|was| was.day != Some(day)))?;
        let (later, _) = played.clone().rfind(|&(place, other)| place < round && other.day > Some(day))?;
        Some(format!(
            "{} would be before {}, which has been played.",
            after.round_title(round),
            after.round_title(later)
        ))
    };
    (0..after.rounds.len()).filter_map(line).collect()
}

/// A sentence for each place in the draw that a team loses, and each result there that stops or starts counting.
fn unsettled(before: &Standings, after: &Standings) -> Vec<String> {
    let mut lines = Vec::new();
    if before.league_complete && !after.league_complete && !before.draw.is_empty() {
        lines.push("The league is no longer complete, so the draw for the finals waits until it is.".to_owned());
    } else {
        lines.extend(pairings_changed(before, after));
    }
    let is_knock_out = |fixture: &Fixture| fixture.stage == Stage::KnockOut;
    lines.extend(idled(before, after).filter(is_knock_out).map(|fixture| no_longer_counts(after, fixture)));
    lines.extend(
        idled(after, before).filter(is_knock_out).map(|own| format!("“{}” counts again.", after.result_line(own))),
    );
    if !lines.is_empty() && !before.champions.is_empty() && before.champions != after.champions {
        lines.push(format!("The title no longer goes to {}.", before.competition.names(&before.champions)));
    }
    lines
}

/// The fixtures that are to be played `before`, and whose results do not count `after`.
fn idled(before: &Standings, after: &Standings) -> impl Iterator<Item = Fixture> {
    after.not_counting().into_iter().filter(|&fixture| before.round_of(fixture).is_some())
}

fn no_longer_counts(standings: &Standings, fixture: Fixture) -> String {
    format!("“{}” is kept, but no longer counts.", standings.result_line(fixture))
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
