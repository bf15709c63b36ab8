//! Pairs those who are at a club for one round. It is the best pairing there is, found by weighted matching.

use integer_blossom::min_weight_perfect_matching;
use tiny_sort::stable;

use crate::competition::limits::MOST_MEMBERS;

/// One earlier meeting outweighs every gap in the table put together.
const MEETING: i64 = (MOST_MEMBERS * MOST_MEMBERS) as i64;
/// More than any pairing costs.
const NEVER: i64 = 1 << 40;

/// One who is here.
#[derive(Clone, Copy, Debug)]
pub struct Member<Turn> {
    /// Its line in the table.
    pub line: usize,
    /// The least sits out first.
    pub turn_to_rest: Turn,
}

/// Makes so many `matches` among `members`, by their places in that list. Anyone who is in no pair sits out.
///
/// Where the turns to rest leave a choice of who does, it is made for the best pairs.
pub fn pairs<Turn: Copy + Ord>(
    members: &[Member<Turn>],
    matches: usize,
    meetings: impl Fn(usize, usize) -> usize,
) -> Vec<[usize; 2]> {
    let turn_to_rest = |place: usize| Some(members[place].turn_to_rest);
    let mut turns: Vec<_> = (0..members.len()).map(turn_to_rest).collect();
    stable::sort(&mut turns);
    let last_to_rest = turns[..members.len() - 2 * matches].last().copied().flatten();
    let may_play: Vec<usize> = (0..members.len()).filter(|&place| turn_to_rest(place) >= last_to_rest).collect();

    // After those who may play comes a seat for each of them who must still sit out.
    let size = 2 * (may_play.len() - matches);
    let cost = |one: usize, other: usize| match (may_play.get(one), may_play.get(other)) {
        (Some(&one), Some(&other)) => {
            meetings(one, other) as i64 * MEETING + members[one].line.abs_diff(members[other].line) as i64
        }
        (Some(&member), None) | (None, Some(&member)) if turn_to_rest(member) == last_to_rest => 0,
        _ => NEVER,
    };
    let costs: Vec<i64> = (0..size * size).map(|cell| cost(cell / size, cell % size)).collect();
    let partners = min_weight_perfect_matching(&costs, size).into_iter().enumerate().filter(|(one, other)| one < other);
    partners.filter_map(|(one, other)| Some([*may_play.get(one)?, *may_play.get(other)?])).collect()
}
