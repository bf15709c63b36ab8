//! The order of play, and what is on each board as the results come in.

use crate::competition::result::Fixture;
use crate::competition::schedule::turns;
use crate::competition::standings::Standings;

/// One turn: a place for each board that is used.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    /// `None` where a team is out, or not yet known.
    pub fixtures: Vec<Option<Fixture>>,
    /// In the knock-out, its place among the rounds.
    pub knock_out_round: Option<usize>,
}

/// One board, as things stand.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BoardQueue {
    /// What it has still to play, in order.
    pub fixtures: Vec<Fixture>,
    /// Whether the first of those is on. Otherwise it waits for a team that is due elsewhere first.
    pub is_busy: bool,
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
    /// The league's turns as they were drawn up, so that a team's going moves nobody else. None without boards.
    pub fn league_turns(&self) -> Vec<Vec<Fixture>> {
        let Some(boards) = self.competition.plan.boards else { return Vec::new() };
        let mut days = self.rounds.iter().take(self.first_knock_out_round()).map(|round| round.day);
        let first_day = days.next();
        turns::turns(self.league_as_drawn(), boards, days.any(|day| Some(day) != first_day))
    }

    /// Every turn, of the league and then of the knock-out.
    pub fn order_of_play(&self) -> Vec<Turn> {
        let Some(boards) = self.competition.plan.boards else { return Vec::new() };
        let to_play = |fixture: Fixture| self.round_of(fixture).map(|_| fixture);
        let league_turn =
            |turn: Vec<Fixture>| Turn { fixtures: turn.into_iter().map(to_play).collect(), knock_out_round: None };
        let mut order: Vec<Turn> = self.league_turns().into_iter().map(league_turn).collect();
        for (round, pairings) in self.draw.iter().enumerate() {
            let fixture = |place: Option<usize>| place.map_or(self.third_place, |own| Some(pairings[own]))?.fixture();
            let places: Vec<_> = self.knock_out_order(round).into_iter().map(fixture).collect();
            let knock_out_round = Some(self.first_knock_out_round() + round);
            order.extend(places.chunks(boards).map(|turn| Turn { fixtures: turn.to_vec(), knock_out_round }));
        }
        order
    }

    /// The place in the draw of each match in one of its rounds. `None` is that for third place, which precedes the final.
    pub fn knock_out_order(&self, round: usize) -> Vec<Option<usize>> {
        let for_third = self.third_place.filter(|_| round + 1 == self.draw.len()).map(|_| None);
        let played = (0..self.draw[round].len()).filter(|&place| !self.draw[round][place].is_bye());
        for_third.into_iter().chain(played.map(Some)).collect()
    }

    /// Each board's queue. A fixture is on once nothing before it needs its board or its teams.
    pub fn boards(&self) -> Vec<BoardQueue> {
        let calls = &self.competition.calls;
        let is_called = |fixture: &Fixture| calls.iter().any(|(own, _)| own == fixture);
        let mut order = calls.clone();
        for turn in self.order_of_play() {
            let planned = turn.fixtures.into_iter().enumerate();
            order.extend(planned.filter_map(|(board, fixture)| Some((fixture.filter(|own| !is_called(own))?, board))));
        }
        order.retain(|&(fixture, _)| {
            self.round_of(fixture).is_some() && !self.is_settled(fixture) && self.postponement(fixture).is_none()
        });
        let mut queues = vec![BoardQueue::default(); self.competition.plan.boards.unwrap_or(0)];
        for (place, &(fixture, board)) in order.iter().enumerate() {
            let Some(queue) = queues.get_mut(board) else { continue };
            if queue.fixtures.is_empty() {
                queue.is_busy = !order[..place].iter().any(|(earlier, _)| earlier.clashes_with(fixture));
            }
            queue.fixtures.push(fixture);
        }
        queues
    }

    /// The earliest fixture that a free board could start now, since neither of its teams is playing.
    pub fn could_start(&self, queues: &[BoardQueue]) -> Option<Fixture> {
        let is_free =
            |fixture: &&Fixture| !queues.iter().filter_map(BoardQueue::now).any(|on| on.clashes_with(**fixture));
        let waiting = queues.iter().flat_map(|queue| queue.fixtures.iter().enumerate().find(|(_, each)| is_free(each)));
        waiting.min_by_key(|&(place, &fixture)| (self.round_of(fixture), place)).map(|(_, &fixture)| fixture)
    }
}
