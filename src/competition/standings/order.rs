//! The order of play: each fixture's turn and board.

use std::collections::HashMap;

use tiny_sort::stable;

use super::{Standings, Turn};
use crate::competition::placing::Placed;
use crate::competition::result::Fixture;
use crate::competition::schedule::order::{self, Grid};
use crate::competition::schedule::turns;

impl Standings {
    /// The league's turns, with the fixtures of any team that is out, so that its going moves nobody else.
    pub fn league_turns(&self) -> Grid {
        let (plan, placings) = (&self.competition.plan, &self.competition.placings);
        let Some(boards) = plan.boards.filter(|_| !plan.is_club()) else { return Vec::new() };
        let drawn = self.league_as_drawn();
        let first_deal = || {
            let on_boards = |(turn, fixtures): (usize, Vec<Fixture>)| {
                fixtures.into_iter().enumerate().map(move |(board, fixture)| Placed { fixture, turn, board })
            };
            turns::turns(drawn.clone(), boards, self.is_over_several_days())
                .into_iter()
                .enumerate()
                .flat_map(on_boards)
                .collect()
        };
        order::league(&drawn.concat(), &placings.dealt.clone().unwrap_or_else(first_deal), placings, plan)
    }

    /// Whether the league's rounds have different dates.
    pub fn is_over_several_days(&self) -> bool {
        self.rounds[..self.first_knock_out_round()].windows(2).any(|pair| pair[0].day != pair[1].day)
    }

    /// Each fixture that has a turn and a board.
    pub fn placed(&self) -> impl Iterator<Item = Placed> {
        self.order_of_play.iter().flat_map(|turn| {
            let boards = turn.fixtures.iter().enumerate();
            boards.filter_map(|(board, fixture)| Some(Placed { fixture: (*fixture)?, turn: turn.place, board }))
        })
    }

    pub fn placing(&self, fixture: Fixture) -> Option<Placed> {
        let plan = &self.competition.plan;
        self.placed().find(|placed| plan.key(placed.fixture) == plan.key(fixture))
    }

    /// The place in [`Self::order_of_play`] of the turn that has `fixture`.
    pub fn turn_of(&self, fixture: Fixture) -> Option<usize> {
        let plan = &self.competition.plan;
        self.order_of_play
            .iter()
            .position(|turn| turn.fixtures.iter().flatten().any(|&other| plan.key(other) == plan.key(fixture)))
    }

    pub(super) fn turns_on_boards(&self) -> Vec<Turn> {
        let (plan, placings) = (&self.competition.plan, &self.competition.placings);
        if !plan.is_on_boards() {
            return Vec::new();
        }
        let mut claims = placings.fixed.clone();
        stable::sort_by_key(&mut claims, |&(_, claim)| std::cmp::Reverse(claim));
        let fixed: HashMap<Fixture, Placed> =
            claims.into_iter().rev().map(|(placed, _)| (plan.key(placed.fixture), placed)).collect();

        let league_turn = |(place, turn): (usize, Vec<Option<Fixture>>)| {
            let fixtures =
                turn.into_iter().map(|on_board| on_board.filter(|&fixture| self.round_of(fixture).is_some())).collect();
            Turn { fixtures, place, ..Turn::default() }
        };
        let mut order: Vec<Turn> = self.league_turns().into_iter().enumerate().map(league_turn).collect();
        // Turns that will never be played are not counted before the finals'.
        let has_changed = self.competition.finished_early || placings.dealt.is_some();
        while order.pop_if(|last| has_changed && last.fixtures.iter().all(Option::is_none)).is_some() {}
        for (round, club_round) in self.rounds.iter().enumerate().filter(|_| plan.is_club()) {
            let matches: Vec<_> = club_round.fixtures.iter().map(|&fixture| (Some(fixture), None)).collect();
            order.extend(self.turns_of_round(round, &matches, &fixed));
        }
        for (round, pairings) in self.draw.iter().enumerate() {
            // The match for third place precedes the final.
            let for_third = self
                .third_place
                .filter(|_| round + 1 == self.draw.len())
                .map(|pairing| (pairing.fixture(), Some(None)));
            let played = pairings.iter().enumerate().filter(|(_, pairing)| !pairing.is_bye());
            let matches: Vec<_> = for_third
                .into_iter()
                .chain(played.map(|(place, pairing)| (pairing.fixture(), Some(Some(place)))))
                .collect();
            order.extend(self.turns_of_round(self.first_knock_out_round() + round, &matches, &fixed));
        }
        order
    }

    /// Each of the `matches` has its fixture, once that is known, and in a knock-out its place in the draw.
    fn turns_of_round(
        &self,
        round: usize,
        matches: &[(Option<Fixture>, Option<Option<usize>>)],
        fixed: &HashMap<Fixture, Placed>,
    ) -> Vec<Turn> {
        let plan = &self.competition.plan;
        let fixed: Vec<Option<Placed>> =
            matches.iter().map(|&(fixture, _)| fixed.get(&plan.key(fixture?)).copied()).collect();
        let mut turns: Vec<Turn> = Vec::new();
        for (&(fixture, pairing), (turn, board)) in
            matches.iter().zip(order::round(&fixed, plan.boards.unwrap_or(matches.len()).max(1)))
        {
            turns.extend((turns.len()..=turn).map(|place| Turn { round: Some(round), place, ..Turn::default() }));
            let its_turn = &mut turns[turn];
            its_turn.fixtures.resize(its_turn.fixtures.len().max(board + 1), None);
            its_turn.fixtures[board] = fixture;
            its_turn.pairings.extend(pairing.map(|place| (board, place)));
        }
        turns
    }
}
