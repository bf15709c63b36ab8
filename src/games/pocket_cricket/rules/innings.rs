//! One team's turn to bat.

use super::FAILURES_ALLOWED;
use super::{Ball, Face, Review, Stage};
use crate::engine::{PerTeam, Scoring, Team};

pub const WICKETS: i32 = 10;
pub const OVER: i32 = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct Innings {
    pub team: Team,
    /// Every ball begun. Only the last can be under way.
    pub balls: Vec<Ball>,
    /// With extras and adjustments.
    pub runs: i32,
    pub wickets: i32,
    /// Ended balls but no-balls.
    pub counted: i32,
    pub extras: i32,
    pub adjustments: Vec<Scoring>,
    pub reviews_left: PerTeam<i32>,
    pub ended_early: bool,
}

impl Innings {
    pub fn new(team: Team) -> Self {
        Self {
            team,
            balls: Vec::new(),
            runs: 0,
            wickets: 0,
            counted: 0,
            extras: 0,
            adjustments: Vec::new(),
            reviews_left: PerTeam::from_fn(|_| FAILURES_ALLOWED),
            ended_early: false,
        }
    }

    pub fn is_over(&self, overs: Option<i32>) -> bool {
        self.wickets >= WICKETS || self.ended_early || overs.is_some_and(|overs| self.counted >= overs * OVER)
    }

    pub fn ball_under_way(&self) -> Option<Ball> {
        self.balls.last().copied().filter(|ball| !ball.has_ended())
    }

    pub fn ended_balls(&self) -> &[Ball] {
        &self.balls[..self.balls.len() - usize::from(self.ball_under_way().is_some())]
    }

    /// The ended balls of each over. No-balls make an over longer.
    pub fn overs(&self) -> Vec<&[Ball]> {
        let mut counted = 0;
        let ends_over = |ball: &Ball| {
            counted += i32::from(!ball.free_hit);
            !ball.free_hit && counted % OVER == 0
        };
        self.ended_balls().split_inclusive(ends_over).collect()
    }

    /// Everything that makes up its runs. A no-ball's extra counts before its ball has ended.
    pub fn scoring(&self) -> Vec<Scoring> {
        let ended = self.ended_balls().len();
        let scored = |(ball, number): (&Ball, usize)| {
            Scoring::delivery(number.min(ended), ball.score(), ball.wicket().is_some())
        };
        self.balls.iter().zip(1..).map(scored).chain(self.adjustments.iter().copied()).collect()
    }

    pub fn reviewer(&self, review: &Review) -> Team {
        if review.by_batters() { self.team } else { self.team.other() }
    }

    /// Records the latest roll of `ball`, which is new or under way.
    pub fn bowl(&mut self, ball: Ball) {
        if self.ball_under_way().is_some() {
            self.take_back();
        }
        self.count(ball);
    }

    /// Decides the open review of the last ball.
    pub fn decide(&mut self, mut review: Review, rolled: Face) {
        let Some(mut ball) = self.take_back() else { return };
        review.rolled = Some(rolled);
        ball.review = Some(review);
        if review.succeeded() {
            ball.stage = Stage::Ended(review.success());
        } else {
            let team = self.reviewer(&review);
            self.reviews_left[team] -= 1;
        }
        self.count(ball);
    }

    pub fn adjust(&mut self, runs: i32) {
        self.runs += runs;
        self.adjustments.push(Scoring::award(self.ended_balls().len(), runs));
    }

    fn count(&mut self, ball: Ball) {
        self.tally(&ball, 1);
        self.balls.push(ball);
    }

    fn take_back(&mut self) -> Option<Ball> {
        self.balls.pop().inspect(|ball| self.tally(ball, -1))
    }

    fn tally(&mut self, ball: &Ball, sign: i32) {
        self.runs += sign * ball.score();
        self.extras += sign * ball.extras();
        self.wickets += sign * i32::from(ball.wicket().is_some());
        self.counted += sign * i32::from(ball.has_ended() && !ball.free_hit);
    }
}
