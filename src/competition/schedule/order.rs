//! Puts fixtures in their turns and on their boards, around those that may not move.

use std::collections::{HashMap, HashSet};

use crate::competition::placing::{Claim, Placed, Placings};
use crate::competition::result::Fixture;
use crate::competition::setup::plan::Plan;

/// For each turn, what is on each board.
pub type Grid = Vec<Vec<Option<Fixture>>>;

/// The league's turns, from a `deal` of its `drawn` fixtures.
///
/// After a merge the deal may lack some, or have one where another was played. Each of those takes the first place free.
pub fn league(drawn: &[Fixture], deal: &[Placed], placings: &Placings, plan: &Plan) -> Grid {
    let as_drawn: HashMap<Fixture, Fixture> = drawn.iter().map(|&fixture| (plan.key(fixture), fixture)).collect();
    let known = |placed: &Placed| Some(Placed { fixture: *as_drawn.get(&plan.key(placed.fixture))?, ..*placed });
    let mut order = Order { boards: plan.boards.unwrap_or(1), ..Order::default() };
    for placed in deal.iter().filter_map(known) {
        if !order.places.contains_key(&placed.fixture) && order.in_the_way(placed).is_empty() {
            order.put(placed);
        }
    }
    for &fixture in drawn {
        if !order.places.contains_key(&fixture) {
            order.fit_in(fixture, placings.dealt_from);
        }
    }
    placings
        .fixed
        .iter()
        .filter_map(|(placed, claim)| Some((known(placed)?, *claim)))
        .for_each(|(placed, claim)| order.fix(placed, claim));
    order.grid
}

/// The turn and board of each match in one round of a knock-out or a club, given where any of them is `fixed`.
pub fn round(fixed: &[Option<Placed>], boards: usize) -> Vec<(usize, usize)> {
    let mut taken = HashSet::new();
    let mut place =
        |placed: Placed| (placed.turn..).map(|turn| (turn, placed.board)).find(|&place| taken.insert(place));
    let fixed: Vec<Option<(usize, usize)>> = fixed.iter().map(|placed| place((*placed)?)).collect();
    let mut free = (0..).map(|place| (place / boards, place % boards)).filter(|place| !taken.contains(place));
    fixed.into_iter().filter_map(|place| place.or_else(|| free.next())).collect()
}

#[derive(Default)]
struct Order {
    boards: usize,
    grid: Grid,
    places: HashMap<Fixture, Placed>,
    claims: HashMap<Fixture, Claim>,
}

impl Order {
    /// What has its board, or one of its teams, in its turn.
    fn in_the_way(&self, placed: Placed) -> Vec<Fixture> {
        let turn = self.grid.get(placed.turn).into_iter().flatten().enumerate();
        turn.filter_map(|(board, other)| {
            other.filter(|other| board == placed.board || other.clashes_with(placed.fixture))
        })
        .collect()
    }

    fn put(&mut self, placed: Placed) {
        self.grid.resize(self.grid.len().max(placed.turn + 1), Vec::new());
        let turn = &mut self.grid[placed.turn];
        turn.resize(turn.len().max(placed.board + 1), None);
        turn[placed.board] = Some(placed.fixture);
        self.places.insert(placed.fixture, placed);
    }

    fn take_out(&mut self, fixture: Fixture) {
        self.claims.remove(&fixture);
        if let Some(placed) = self.places.remove(&fixture) {
            self.grid[placed.turn][placed.board] = None;
        }
    }

    fn fit_in(&mut self, fixture: Fixture, from: usize) {
        let boards = self.boards;
        let mut places = (from..).flat_map(|turn| (0..boards).map(move |board| Placed { fixture, turn, board }));
        if let Some(free) = places.find(|&placed| self.in_the_way(placed).is_empty()) {
            self.put(free);
        }
    }

    /// Whatever has a weaker claim makes way. Behind one as strong, it keeps its board and takes a later turn.
    fn fix(&mut self, mut placed: Placed, claim: Claim) {
        let holds = |order: &Self, fixture: &Fixture| order.claims.get(fixture).is_some_and(|&held| held >= claim);
        if holds(self, &placed.fixture) {
            return;
        }
        self.take_out(placed.fixture);
        while self.in_the_way(placed).iter().any(|other| holds(self, other)) {
            placed.turn += 1;
        }
        let making_way = self.in_the_way(placed);
        making_way.iter().for_each(|&other| self.take_out(other));
        self.put(placed);
        self.claims.insert(placed.fixture, claim);
        making_way.into_iter().for_each(|other| self.fit_in(other, placed.turn));
    }
}
