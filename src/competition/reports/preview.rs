//! What a change would do beyond itself, so that the organiser can be shown first.

use tiny_sort::stable;

use super::cards::Block;
use super::upset::{self, idled, no_longer_counts};
use crate::competition::club;
use crate::competition::reports::league_table;
use crate::competition::reports::turns;
use crate::competition::reports::wording;
use crate::competition::result::{Fixture, Stage};
use crate::competition::setup::team::TeamId;
use crate::competition::standings::Standings;
use crate::competition::state::Status;
use crate::report::words::{count, listed};

/// The consequences of one change.
#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    pub title: &'static str,
    pub lines: Vec<String>,
    /// Each turn or round that would have other fixtures.
    pub rounds: Vec<Block>,
}

impl Preview {
    /// `None` for a change that does no more than it says.
    pub fn of(before: &Standings, after: &Standings) -> Option<Self> {
        let (was, is) = (&before.competition, &after.competition);
        if before.has_other_teams_than(after) && !is.plan.is_club() {
            return Some(new_fixtures(before, after));
        }
        if is.finished_early && !was.finished_early {
            return Self::listing("Finish now?", finishing(before, after));
        }
        if was.plan.boards != is.plan.boards {
            return Some(Self {
                title: "The boards from now on",
                lines: new_boards(before, after),
                rounds: changed_parts(before, after),
            });
        }
        Self::of_upset(before, after)
            .or_else(|| Self::listing("This leaves others a match short", left_short(before, after)))
            .or_else(|| Self::listing("Some matches have no result", left_behind(before, after)))
            .or_else(|| Self::listing("This redates what has been played", redated(before, after)))
            .or_else(|| Self::listing("This goes back in time", backdated(before, after)))
    }

    /// `None` unless a title that was won, or a place in the draw, would change hands. That is never done unasked.
    pub fn of_upset(before: &Standings, after: &Standings) -> Option<Self> {
        let draw = upset::of_draw(before, after);
        let title = if draw.is_empty() { "This changes the title" } else { "This changes the knock-out" };
        Self::listing(title, draw.into_iter().chain(upset::of_title(before, after)).collect())
    }

    fn listing(title: &'static str, lines: Vec<String>) -> Option<Self> {
        (!lines.is_empty()).then_some(Self { title, lines, rounds: Vec::new() })
    }
}

fn new_fixtures(before: &Standings, after: &Standings) -> Preview {
    let mut lines = vec![format!("It becomes {}.", wording::size(after))];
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
    if before.on_now().iter().any(|&(fixture, _)| {
        after.round_of(fixture).is_none()
            && !after.competition.is_out(fixture.home)
            && !after.competition.is_out(fixture.away)
    }) {
        lines.push(
            "The first matches change too. If they have begun, cancel, and tap Play has begun, under Boards."
                .to_owned(),
        );
    }
    for newcomer in after
        .competition
        .teams
        .iter()
        .filter(|entrant| !entrant.opponents.is_empty() && before.competition.entrant(entrant.id).is_none())
    {
        let opponents = after.competition.names(&newcomer.opponents);
        lines.push(format!("That is one more match each for {opponents}, so the table goes by points a match."));
    }
    lines.extend(upset::of_title(before, after));
    lines.extend(to_tell_again(after));
    Preview { title: "The new fixtures", lines, rounds: changed_parts(before, after) }
}

fn changed_parts(before: &Standings, after: &Standings) -> Vec<Block> {
    let blocks = turns::parts(after).into_iter().filter_map(|(part, _)| {
        turns::part_block(after, part)
            .filter(|block| turns::part_block(before, part).is_none_or(|was| was.cards != block.cards))
    });
    blocks.filter(|block| block.cards.iter().any(|card| card.fixture.is_some())).collect()
}

/// Whatever has gone out to the room with the old order of play on it.
fn to_tell_again(after: &Standings) -> Vec<String> {
    let begun = &after.competition.begun;
    let codes = begun.iter().any(Option::is_some).then_some("Each umpire who has a board’s code needs it again.");
    let is_printed = begun.contains(&None) && turns::goes_by_turns(after);
    let paper = is_printed.then_some("If you printed the order of play, or sheets for later turns, print them again.");
    codes.into_iter().chain(paper).map(String::from).collect()
}

fn new_boards(before: &Standings, after: &Standings) -> Vec<String> {
    let boards = after.competition.plan.boards.unwrap_or(usize::MAX);
    let mut lines = vec![match after.competition.plan.is_club() {
        true => "Rounds to come are made to fit. What has been played stays as it is.".to_owned(),
        false => format!("It becomes {}. What has been played stays as it is.", wording::size(after)),
    }];
    for (fixture, board) in before.on_now().into_iter().filter(|&(_, board)| board >= boards) {
        let title = before.competition.title(fixture);
        lines.push(match after.on_now().contains(&(fixture, board)) {
            true => format!("{title} may be under way, so it finishes on board {} before that closes.", board + 1),
            false => format!("{title} moves off board {}. If it has begun, its result still counts.", board + 1),
        });
    }
    lines.extend(to_tell_again(after));
    lines
}

/// Who would win, or go through, and why.
fn finishing(before: &Standings, after: &Standings) -> Vec<String> {
    let competition = &after.competition;
    let finalists: Vec<_> =
        after.seed_places().into_iter().map(|(group, row)| after.contenders(group)[row].team).collect();
    let mut lines = vec![match after.champions.len() {
        _ if competition.plan.shape.has_knock_out() => {
            format!("{} would go through to the finals.", competition.names(&finalists))
        }
        0 => "Nobody would win.".to_owned(),
        1 => format!("{} would win.", competition.names(&after.champions)),
        _ => format!("{} would share the title.", competition.names(&after.champions)),
    }];
    lines.extend((0..after.tables.len()).filter_map(|group| league_table::disputed_cut(after, group)));
    if after.tables.iter().any(|table| table.is_by_average()) && !competition.plan.is_club() {
        lines.push("Not all have played as many matches, so the table goes by points a match.".to_owned());
    }
    let dropped = before.fixtures().filter(|&fixture| before.is_due(fixture)).count() as i32;
    lines.extend((dropped > 0).then(|| format!("{} would not be played.", count(dropped, "match"))));
    let on_boards = before.on_now();
    let is_in_play =
        |&fixture: &Fixture| before.in_play(fixture).is_some() || on_boards.iter().any(|&(on, _)| on == fixture);
    let in_play: Vec<String> = before.fixtures().filter(is_in_play).map(|fixture| competition.title(fixture)).collect();
    if !in_play.is_empty() {
        lines.push(format!("Still in play: {}. To count a match, cancel, and let it end first.", listed(in_play)));
    }
    lines
}

/// For each team that is removed with no new draw: whom it was to play in the league.
fn left_short(before: &Standings, after: &Standings) -> Vec<String> {
    let is_removed =
        |team: &TeamId| after.competition.status(*team) == Status::Removed && !before.competition.plan.is_club();
    let line = |team: TeamId| {
        let league = before.fixtures().filter(|fixture| fixture.stage == Stage::League);
        let mut opponents: Vec<TeamId> =
            league.filter_map(|fixture| Some(fixture.team(fixture.side_of(team)?.other()))).collect();
        stable::sort(&mut opponents);
        opponents.dedup();
        let (name, short) = (before.competition.name(team), before.competition.names(&opponents));
        match opponents.len() {
            0 => None,
            // A latecomer's matches were extra ones.
            _ if before.competition.entrant(team).is_some_and(|entrant| !entrant.opponents.is_empty()) => None,
            all if all == after.competition.playing().count() => {
                Some(format!("Everyone was to play {name}, so all have fewer matches alike."))
            }
            _ => Some(format!(
                "{short} would be a match short. To give them the win instead, cancel, and choose Award their remaining fixtures."
            )),
        }
    };
    before.competition.playing().map(|entrant| entrant.id).filter(is_removed).filter_map(line).collect()
}

/// In a club, the matches that a new round at the same meeting takes off the boards.
fn left_behind(before: &Standings, after: &Standings) -> Vec<String> {
    let Some((last, next)) = before.rounds.last().zip(after.rounds.get(before.rounds.len())) else { return Vec::new() };
    let unplayed = last.fixtures.iter().filter(|&&fixture| {
        before.competition.plan.is_club() && !club::is_between_meetings(before, next.day) && before.is_due(fixture)
    });
    let round = wording::round_name(before, last.id.index);
    let stays =
        |&fixture| format!("{} stays under {round}, where it can still be entered.", before.competition.title(fixture));
    let mut lines: Vec<String> = unplayed.map(stays).collect();
    if !lines.is_empty() && !before.has_begun(last) {
        lines.push(format!("To make {round} again instead, cancel, and first take it back under Organise."));
    }
    lines
}

fn redated(before: &Standings, after: &Standings) -> Vec<String> {
    let line = |round: usize| {
        let was = before.rounds[round].day.filter(|_| !before.is_to_come(round))?;
        let is = after.rounds.get(round)?.day;
        let date = is.map_or_else(|| "no date".to_owned(), |day| day.with_weekday());
        (is != Some(was))
            .then(|| format!("{}: {} becomes {date}.", wording::round_name(before, round), was.with_weekday()))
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
            wording::round_title(after, round),
            wording::round_title(after, later)
        ))
    };
    (0..after.rounds.len()).filter_map(line).collect()
}
