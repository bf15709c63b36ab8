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
    let known = |own: &Placed| Some(Placed { fixture: *as_drawn.get(&plan.key(own.fixture))?, ..*own });
    let mut order = Order { boards: plan.boards.unwrap_or(1), ..Order::default() };
    for own in deal.iter().filter_map(known) {
        if !order.places.contains_key(&own.fixture) && order.in_the_way(own).is_empty() {
            order.put(own);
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
        .filter_map(|(own, claim)| Some((known(own)?, *claim)))
        .for_each(|(own, claim)| order.fix(own, claim));
    order.grid
}

/// The turn and board of each match in one round of a knock-out or a club, given where any of them is `fixed`.
pub fn round(fixed: &[Option<Placed>], boards: usize) -> Vec<(usize, usize)> {
    let mut taken = HashSet::new();
    let mut place = |own: Placed| (own.turn..).map(|turn| (turn, own.board)).find(|&place| taken.insert(place));
    let fixed: Vec<Option<(usize, usize)>> = fixed.iter().map(|own| place((*own)?)).collect();
    let mut free = (0..).map(|place| (place / boards, place % boards)).filter(|place| !taken.contains(place));
    fixed.into_iter().filter_map(|own| own.or_else(|| free.next())).collect()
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
    fn in_the_way(&self, own: Placed) -> Vec<Fixture> {
        let turn = self.grid.get(own.turn).into_iter().flatten().enumerate();
        turn.filter_map(|(board, other)| other.filter(|other| board == own.board || other.clashes_with(own.fixture)))
            .collect()
    }

    fn put(&mut self, own: Placed) {
        self.grid.resize(self.grid.len().max(own.turn + 1), Vec::new());
        let turn = &mut self.grid[own.turn];
        turn.resize(turn.len().max(own.board + 1), None);
        turn[own.board] = Some(own.fixture);
        self.places.insert(own.fixture, own);
    }

    fn take_out(&mut self, fixture: Fixture) {
        self.claims.remove(&fixture);
        if let Some(own) = self.places.remove(&fixture) {
            self.grid[own.turn][own.board] = None;
        }
    }

    fn fit_in(&mut self, fixture: Fixture, from: usize) {
        let boards = self.boards;
        let mut places = (from..).flat_map(|turn| (0..boards).map(move |board| Placed { fixture, turn, board }));
        if let Some(free) = places.find(|&own| self.in_the_way(own).is_empty()) {
            self.put(free);
        }
    }

    /// Whatever has a weaker claim makes way. Behind one as strong, it keeps its board and takes a later turn.
    fn fix(&mut self, mut own: Placed, claim: Claim) {
        let holds = |order: &Self, fixture: &Fixture| order.claims.get(fixture).is_some_and(|&held| held >= claim);
        if holds(self, &own.fixture) {
            return;
        }
        self.take_out(own.fixture);
        while self.in_the_way(own).iter().any(|other| holds(self, other)) {
            own.turn += 1;
        }
        let making_way = self.in_the_way(own);
        making_way.iter().for_each(|&other| self.take_out(other));
        self.put(own);
        self.claims.insert(own.fixture, claim);
        making_way.into_iter().for_each(|other| self.fit_in(other, own.turn));
    }
}
