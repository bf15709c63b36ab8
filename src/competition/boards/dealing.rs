//! What a change means for the order of play. Whatever is played, or may be under way, stays where it is.

use crate::competition::log::change::Change;
use crate::competition::placing::Placed;
use crate::competition::result::{Fixture, Stage};
use crate::competition::schedule::redeal;
use crate::competition::standings::Standings;

/// Where each fixture is that `change` shows to have begun.
pub fn begun_by(standings: &Standings, change: &Change) -> Vec<Placed> {
    let begun = match change {
        Change::Begin { board } => {
            let told =
                standings.on_now().into_iter().filter(|&(_, its_board)| board.is_none_or(|board| board == its_board));
            told.map(|(fixture, _)| fixture).collect()
        }
        _ => Vec::from_iter(change.played()),
    };
    begun.into_iter().filter_map(|fixture| standings.placing(fixture)).collect()
}

/// If `change` calls for a new order of play: what keeps its place, and the rest of the league dealt again.
pub fn dealt_again(standings: &Standings, after: &Standings, change: &Change) -> Option<(Vec<Placed>, Vec<Placed>)> {
    let (was, is) = (&standings.competition.plan, &after.competition.plan);
    let boards = is.boards.filter(|_| was.is_on_boards())?;
    let is_redrawn =
        || standings.has_other_teams_than(after) || standings.is_over_several_days() != after.is_over_several_days();
    (was.boards != is.boards || matches!(change, Change::Boards { .. }) || !is.is_club() && is_redrawn())
        .then_some(())?;

    let is_cleared = matches!(change, Change::Boards { cleared: true, .. });
    let is_called = |fixture: Fixture| after.competition.calls.iter().any(|&(called, _)| called == fixture);
    // On a board that is taken away, only a match that an umpire may have begun is left to finish.
    let stays = |&(fixture, board): &(Fixture, usize)| {
        board < boards || is_called(fixture) || !is_cleared && standings.competition.begun.contains(&Some(board))
    };
    let under_way: Vec<Fixture> = standings.on_now().into_iter().filter(stays).map(|(fixture, _)| fixture).collect();
    let has_begun = |placed: &Placed| standings.result(placed.fixture).is_some() || under_way.contains(&placed.fixture);
    let fixed: Vec<Placed> =
        standings.placed().filter(|placed| has_begun(placed) && after.round_of(placed.fixture).is_some()).collect();

    let is_in_league = |placed: &Placed| placed.fixture.stage == Stage::League && !is.is_club();
    let due = || standings.placed().filter(|placed| is_in_league(placed) && standings.is_due(placed.fixture));
    let latest_on = due()
        .filter(|placed| under_way.contains(&placed.fixture) && !is_called(placed.fixture))
        .map(|placed| placed.turn)
        .max();
    let from = latest_on.or(due().map(|placed| placed.turn).min()).unwrap_or_else(|| standings.league_turns().len());
    let to_come = if is.is_club() {
        Vec::new()
    } else {
        rest_of_league(after, fixed.iter().copied().filter(is_in_league).collect(), from, boards)
    };
    Some((fixed, to_come))
}

/// The order of play with no new deal: what is played, under way or `also_begun`, and the rest of the league.
pub fn order_as_it_stands(standings: &Standings, also_begun: &[Placed]) -> (Vec<Placed>, Vec<Placed>) {
    let on_now = standings.on_now();
    let has_begun = |placed: &Placed| {
        standings.result(placed.fixture).is_some()
            || on_now.contains(&(placed.fixture, placed.board))
            || also_begun.contains(placed)
    };
    let fixed: Vec<Placed> = standings.placed().filter(has_begun).collect();
    let league = standings.league_turns().into_iter().enumerate().flat_map(|(turn, boards)| {
        boards
            .into_iter()
            .enumerate()
            .filter_map(move |(board, fixture)| Some(Placed { fixture: fixture?, turn, board }))
    });
    let to_come = league.filter(|placed| !fixed.contains(placed)).collect();
    (fixed, to_come)
}

/// Whether a fixture that may be under way would be no fixture at all, though both its teams are still in.
pub fn drops_what_is_under_way(standings: &Standings, after: &Standings) -> bool {
    let is_dropped = |&(fixture, _): &(Fixture, usize)| {
        after.round_of(fixture).is_none()
            && !after.competition.is_out(fixture.home)
            && !after.competition.is_out(fixture.away)
    };
    standings.competition.has_begun() && standings.on_now().iter().any(is_dropped)
}

/// Where rounds have their own dates, a turn keeps within its round.
fn rest_of_league(standings: &Standings, mut placed: Vec<Placed>, mut from: usize, boards: usize) -> Vec<Placed> {
    let plan = &standings.competition.plan;
    let fixed = placed.clone();
    let is_left = |fixture: &Fixture| {
        standings.is_due(*fixture) && fixed.iter().all(|placed| plan.key(placed.fixture) != plan.key(*fixture))
    };
    let rounds = standings.rounds[..standings.first_knock_out_round()].iter();
    let rounds: Vec<Vec<Fixture>> =
        rounds.map(|round| round.fixtures.iter().copied().filter(is_left).collect()).collect();
    let is_dated = standings.is_over_several_days();
    for left in if is_dated { rounds } else { vec![rounds.concat()] } {
        let Some(round) = left.first().map(|&fixture| standings.round_of(fixture)) else { continue };
        let of_other_rounds =
            placed.iter().filter(|other| is_dated && other.turn >= from && standings.round_of(other.fixture) != round);
        from = of_other_rounds.map(|other| other.turn + 1).max().unwrap_or(from);
        redeal::deal(left, &mut placed, from, boards);
    }
    placed.split_off(fixed.len())
}
