//! What is on each board as the results come in.

use crate::competition::limits::MOST_MEMBERS;
use crate::competition::result::Fixture;
use crate::competition::standings::Standings;

/// One board, as things stand.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BoardQueue {
    /// What it has still to play, in order.
    pub fixtures: Vec<Fixture>,
    /// Whether the first of those is on. Otherwise it waits for a team that is due elsewhere first.
    pub is_busy: bool,
    /// It has been taken away, and has only to finish what was under way.
    pub is_closing: bool,
}

impl BoardQueue {
    pub fn now(&self) -> Option<Fixture> {
        self.fixtures.first().copied().filter(|_| self.is_busy)
    }

    pub fn next(&self) -> Option<Fixture> {
        self.fixtures.get(usize::from(self.is_busy)).copied()
    }
}

impl Standings {
    /// Each board's queue. A fixture is on once nothing before it needs its board or its teams.
    pub fn boards(&self) -> Vec<BoardQueue> {
        let calls = &self.competition.calls;
        let is_called = |fixture: &Fixture| calls.iter().any(|(called, _)| called == fixture);
        let planned =
            self.placed().filter(|placed| !is_called(&placed.fixture)).map(|placed| (placed.fixture, placed.board));
        let mut order = [calls.clone(), planned.collect()];
        // In a club, two who just want a game wait for the round's own matches.
        if self.competition.plan.is_club() {
            order.reverse();
        }
        let mut order = order.concat();
        order.retain(|&(fixture, board)| {
            board < MOST_MEMBERS && self.is_due(fixture) && self.postponement(fixture).is_none()
        });
        let plan = &self.competition.plan;
        let in_use = order.iter().filter(|_| plan.is_on_boards()).map(|&(_, board)| board + 1).max().unwrap_or(0);
        let open = plan.boards.unwrap_or(in_use);
        let queue = |board| BoardQueue { is_closing: board >= open, ..BoardQueue::default() };
        let mut queues: Vec<BoardQueue> = (0..open.max(in_use)).map(queue).collect();
        for (place, &(fixture, board)) in order.iter().enumerate() {
            let Some(queue) = queues.get_mut(board) else { continue };
            if queue.fixtures.is_empty() {
                queue.is_busy = !order[..place].iter().any(|(earlier, _)| earlier.clashes_with(fixture));
            }
            queue.fixtures.push(fixture);
        }
        queues
    }

    /// The fixture that each busy board has, with that board.
    pub fn on_now(&self) -> Vec<(Fixture, usize)> {
        self.boards().iter().map(BoardQueue::now).zip(0..).filter_map(|(now, board)| Some((now?, board))).collect()
    }

    /// The earliest fixture that a free board could start now, since neither of its teams is playing.
    pub fn could_start(&self, queues: &[BoardQueue]) -> Option<Fixture> {
        let is_free =
            |fixture: &&Fixture| !queues.iter().filter_map(BoardQueue::now).any(|on| on.clashes_with(**fixture));
        let waiting = queues.iter().flat_map(|queue| queue.fixtures.iter().enumerate().find(|(_, each)| is_free(each)));
        waiting.min_by_key(|&(place, &fixture)| (self.turn_of(fixture), place)).map(|(_, &fixture)| fixture)
    }
}
