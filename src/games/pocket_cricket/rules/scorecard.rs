//! Who faced and who bowled each ball. It is worked out from the balls, and changes no score.

use serde::{Serialize, Serializer};

use super::{Ball, Face, Innings, Match, OVER, PLAYERS};

/// One innings, player by player. Players go by their numbers, from 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Scorecard {
    /// Everyone who has come in, in order.
    pub batting: Vec<Batting>,
    /// In the order in which they first bowled.
    pub bowling: Vec<Bowling>,
    /// The striker and the non-striker.
    #[serde(skip)]
    pub ends: [usize; 2],
    /// Who faced the latest ball to end.
    #[serde(skip)]
    pub last_faced: Option<usize>,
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
    /// The ball that dismissed them, by its place in the innings, and who bowled it.
    #[serde(skip)]
    pub fell: Option<(usize, usize)>,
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
    /// The bowler of an over: the umpire's choice, or else whoever bowled the over before last.
    pub fn bowler(&self, innings: usize, over: usize) -> usize {
        let mut same_end =
            self.bowlers.range((innings, 0)..=(innings, over)).filter(|((_, own), _)| own % 2 == over % 2);
        same_end.next_back().map_or(PLAYERS - over % 2, |(_, number)| number.get() as usize)
    }

    /// That of the innings at `index`. One that has not begun has its openers waiting.
    pub fn scorecard(&self, index: usize) -> Scorecard {
        let openers = [1, 2].map(|number| Batting { number, ..Batting::default() });
        let mut card = Scorecard { batting: openers.into(), bowling: Vec::new(), ends: [1, 2], last_faced: None };
        let mut place = 0;
        for (over, balls) in self.innings.get(index).map(Innings::overs).unwrap_or_default().into_iter().enumerate() {
            let bowler = self.bowler(index, over);
            for ball in balls {
                card.face(ball, (place, bowler));
                place += 1;
            }
            card.end_over(balls, bowler);
        }
        card
    }
}

impl Scorecard {
    pub fn batter(&self, number: usize) -> Batting {
        self.batting.get(number - 1).copied().unwrap_or_default()
    }

    pub fn bowler(&self, number: usize) -> Bowling {
        self.bowling.iter().copied().find(|own| own.number == number).unwrap_or_default()
    }

    fn face(&mut self, ball: &Ball, place_and_bowler: (usize, usize)) {
        let Some(striker) = self.batting.get_mut(self.ends[0] - 1) else { return };
        self.last_faced = Some(striker.number);
        striker.balls += 1;
        striker.runs += ball.runs();
        striker.fours += i32::from(ball.is_boundary && ball.runs() == 4);
        striker.sixes += i32::from(ball.is_boundary && ball.runs() == 6);
        striker.out = ball.wicket();
        striker.fell = ball.wicket().map(|_| place_and_bowler);
        if ball.wicket().is_some() && self.batting.len() < PLAYERS {
            self.ends[0] = self.batting.len() + 1;
            self.batting.push(Batting { number: self.ends[0], ..Batting::default() });
        }
        if ball.runs() % 2 == 1 {
            self.ends.reverse();
        }
    }

    /// The last over may be unfinished.
    fn end_over(&mut self, balls: &[Ball], number: usize) {
        let counted = balls.iter().filter(|ball| !ball.free_hit).count() as i32;
        let runs: i32 = balls.iter().map(Ball::score).sum();
        if self.bowling.iter().all(|own| own.number != number) {
            self.bowling.push(Bowling { number, ..Bowling::default() });
        }
        if let Some(bowler) = self.bowling.iter_mut().find(|own| own.number == number) {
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
