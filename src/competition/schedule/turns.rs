//! Deals a league's rounds into turns: a fixture on each board, and no team twice.

use tiny_sort::stable;

use crate::competition::result::Fixture;
use crate::competition::setup::team::TeamId;

/// How many fixtures ahead one board's order may look for one whose teams have had a rest.
const LOOK_AHEAD: usize = 40;
const MOST_TRIES: usize = 5_000;

/// Fixtures that share no team.
type Turn = Vec<Fixture>;

/// As few turns as can be. If the rounds `are_dated`, a turn keeps within its round.
pub fn turns(mut rounds: Vec<Turn>, boards: usize, are_dated: bool) -> Vec<Turn> {
    if boards == 1 && !are_dated {
        let mut order = Vec::new();
        if order_with_rests(&mut order, &mut rounds.concat(), &mut 0) {
            return order;
        }
    }
    if !are_dated && rounds.iter().any(|round| round.len() > boards) {
        level(&mut rounds, boards);
    }
    let mut turns: Vec<Turn> = Vec::new();
    let mut spare = Turn::new();
    for mut round in rounds {
        stable::sort_by_key(&mut round, |&fixture| last_played(&turns, fixture));
        // What was left of the last round is made up to a whole turn from this one.
        if !spare.is_empty() {
            while !are_dated && spare.len() < boards && move_one(&mut round, &mut spare) {}
            turns.push(std::mem::take(&mut spare));
            stable::sort_by_key(&mut round, |&fixture| last_played(&turns, fixture));
        }
        let whole = round.chunks_exact(boards);
        spare = whole.remainder().to_vec();
        turns.extend(whole.map(<[Fixture]>::to_vec));
    }
    turns.push(spare);
    turns.retain(|turn| !turn.is_empty());
    turns
}

/// The latest turn of each of its teams, with the one that has waited longer first.
fn last_played(turns: &[Turn], fixture: Fixture) -> (Option<usize>, Option<usize>) {
    let last = |team: TeamId| turns.iter().rposition(|turn| turn.iter().any(|each| each.has(team)));
    let [home, away] = [fixture.home, fixture.away].map(last);
    (home.min(away), home.max(away))
}

/// Groups of different sizes leave the last rounds thin, so those are filled from the fuller ones.
fn level(rounds: &mut [Turn], boards: usize) {
    for thin in 0..rounds.len() {
        let mut thin_round = std::mem::take(&mut rounds[thin]);
        while thin_round.len() < boards
            && let Some(full) = rounds.iter_mut().filter(|round| round.len() > boards).max_by_key(|round| round.len())
            && move_one(full, &mut thin_round)
        {}
        rounds[thin] = thin_round;
    }
}

/// Makes `to` longer by one and `from` shorter, and says whether it could. It always can if `from` is the longer.
///
/// The two turns' fixtures form chains, each sharing a team with the next. The shortest that has more of `from` changes sides.
fn move_one(from: &mut Turn, to: &mut Turn) -> bool {
    let chain = |&start: &Fixture| {
        let mut coming = vec![start];
        loop {
            let going = clashing(to, &coming);
            let next = clashing(from, &going);
            if next.len() <= coming.len() {
                return (coming.len() > going.len()).then_some((coming, going));
            }
            coming = next;
        }
    };
    let Some((coming, going)) = from.iter().filter_map(chain).min_by_key(|(coming, _)| coming.len()) else {
        return false;
    };
    from.retain(|fixture| !coming.contains(fixture));
    to.retain(|fixture| !going.contains(fixture));
    from.extend(going);
    to.extend(coming);
    true
}

fn clashing(turn: &[Fixture], others: &[Fixture]) -> Vec<Fixture> {
    turn.iter().copied().filter(|fixture| others.iter().any(|&other| fixture.clashes_with(other))).collect()
}

/// On one board: adds what is `left` to `order`, as near its own order as lets nobody play twice running.
fn order_with_rests(order: &mut Vec<Turn>, left: &mut Vec<Fixture>, tries: &mut usize) -> bool {
    for place in 0..left.len().min(LOOK_AHEAD) {
        if *tries < MOST_TRIES && order.last().is_none_or(|last| clashing(last, &left[place..=place]).is_empty()) {
            *tries += 1;
            let fixture = left.remove(place);
            order.push(vec![fixture]);
            if order_with_rests(order, left, tries) {
                return true;
            }
            order.pop();
            left.insert(place, fixture);
        }
    }
    left.is_empty()
}
