//! Who faced and who bowled each ball. It is worked out from the balls, and changes no score.

use serde::{Serialize, Serializer};

use super::{Ball, Face, Match, OVER, Order, PLAYERS, WICKETS};
use crate::engine::{PerTeam, Rules};

/// One innings, player by player. Batters go by their numbers and bowlers by their places in the line-up, both from 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Scorecard {
    /// The openers, and the next in after each wicket.
    batting: Vec<Batting>,
    /// In the order in which they first bowled.
    pub bowling: Vec<Bowling>,
    /// The striker and the non-striker.
    #[serde(skip)]
    pub ends: [usize; 2],
    /// Who faced the latest ball to end.
    #[serde(skip)]
    pub last_faced: Option<usize>,
    /// The innings stopped at a wicket, so the last of `batting` never came in.
    #[serde(skip)]
    stopped_at_a_wicket: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Batting {
    pub number: usize,
    pub runs: i32,
    pub balls: i32,
    pub fours: i32,
    pub sixes: i32,
    #[serde(serialize_with = "as_word")]
    pub out: Option<Face>,
    /// Whose turn it was, on a side that takes turns.
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<usize>,
    /// The ball that dismissed them, by its place in the innings, and who bowled it.
    #[serde(skip)]
    pub fell: Option<(usize, usize)>,
}

impl Batting {
    fn new(number: usize, place: usize, order: Order) -> Self {
        Self { number, player: (order != Order::Eleven).then_some(place), ..Self::default() }
    }

    /// Their place in the line-up, from 1.
    pub fn place(&self) -> usize {
        self.player.unwrap_or(self.number)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Bowling {
    pub number: usize,
    pub balls: i32,
    pub maidens: i32,
    pub runs: i32,
    pub wickets: i32,
}

impl Match {
    /// The bowler of an over. The umpire's choice keeps that end for an eleven, and is for one over where people take turns.
    pub fn bowler(&self, innings: usize, over: usize, orders: PerTeam<Order>) -> usize {
        let chosen = self.bowlers.range((innings, 0)..=(innings, over));
        let mut chosen = chosen.map(|(&(_, from), number)| (from, number.get() as usize));
        let (choice, due) = match orders[self.first.taking_turn(innings).other()] {
            Order::Eleven => (chosen.rfind(|&(from, _)| from % 2 == over % 2), PLAYERS - over % 2),
            // The line-up may have been shortened since the choice was made.
            Order::InTurn(people) => {
                (chosen.rfind(|&(from, place)| from == over && place <= people), people - over % people)
            }
        };
        choice.map_or(due, |(_, place)| place)
    }

    /// That of the innings at `index`. One that has not begun has its openers waiting.
    pub fn scorecard(&self, index: usize, orders: PerTeam<Order>) -> Scorecard {
        let order = orders[self.first.taking_turn(index)];
        let mut card = Scorecard {
            batting: vec![Batting::new(1, 1, order), Batting::new(2, order.next_in(1, 1), order)],
            bowling: Vec::new(),
            ends: [1, 2],
            last_faced: None,
            stopped_at_a_wicket: false,
        };
        let Some(innings) = self.innings.get(index) else { return card };
        let mut place = 0;
        for (over, balls) in innings.overs().into_iter().enumerate() {
            let bowler = self.bowler(index, over, orders);
            for ball in balls {
                card.face(ball, (place, bowler), order);
                place += 1;
            }
            card.end_over(balls, bowler);
        }
        card.stopped_at_a_wicket = innings.wickets < WICKETS
            && innings.balls.last().is_some_and(|ball| ball.wicket().is_some())
            && (index < self.innings_over() || self.outcome().is_some());
        card
    }
}

impl Scorecard {
    /// Everyone who has come in, in order.
    pub fn batters(&self) -> &[Batting] {
        &self.batting[..self.batting.len() - usize::from(self.stopped_at_a_wicket)]
    }

    pub fn batter(&self, number: usize) -> Batting {
        self.batting.get(number - 1).copied().unwrap_or_default()
    }

    pub fn striker(&self) -> Batting {
        self.batter(self.ends[0])
    }

    pub fn bowler(&self, number: usize) -> Bowling {
        self.bowling.iter().copied().find(|bowler| bowler.number == number).unwrap_or_default()
    }

    fn face(&mut self, ball: &Ball, place_and_bowler: (usize, usize), order: Order) {
        let Some(striker) = self.batting.get_mut(self.ends[0] - 1) else { return };
        self.last_faced = Some(striker.number);
        striker.balls += 1;
        striker.runs += ball.runs();
        striker.fours += i32::from(ball.is_boundary && ball.runs() == 4);
        striker.sixes += i32::from(ball.is_boundary && ball.runs() == 6);
        striker.out = ball.wicket();
        striker.fell = ball.wicket().map(|_| place_and_bowler);
        if ball.wicket().is_some() && self.batting.len() < PLAYERS {
            let [last_in, other_end] = [self.batting.len(), self.ends[1]].map(|number| self.batter(number).place());
            self.ends[0] = self.batting.len() + 1;
            self.batting.push(Batting::new(self.ends[0], order.next_in(last_in, other_end), order));
        }
        if ball.runs() % 2 == 1 {
            self.ends.reverse();
        }
    }

    /// The last over may be unfinished.
    fn end_over(&mut self, balls: &[Ball], number: usize) {
        let counted = balls.iter().filter(|ball| !ball.free_hit).count() as i32;
        let runs: i32 = balls.iter().map(Ball::score).sum();
        if self.bowling.iter().all(|bowler| bowler.number != number) {
            self.bowling.push(Bowling { number, ..Bowling::default() });
        }
        if let Some(bowler) = self.bowling.iter_mut().find(|bowler| bowler.number == number) {
            bowler.balls += counted;
            bowler.runs += runs;
            bowler.maidens += i32::from(counted == OVER && runs == 0);
            bowler.wickets += balls.iter().filter_map(Ball::wicket).filter(|&how| how != Face::RunOut).count() as i32;
        }
        if counted == OVER {
            self.ends.reverse();
        }
    }
}

fn as_word<S: Serializer>(face: &Option<Face>, out: S) -> Result<S::Ok, S::Error> {
    face.map(Face::word).serialize(out)
}
