//! A whole match: which entries it accepts, and what each does.

use super::{Ball, Conditions, Entry, Face, Innings, Refusal, Review};
use crate::rules::umpire::{self, Closure, Remark, Ruling};
use crate::rules::{self, DeliveryId, Outcome, Place, Role, Rules, Team, Timing};

#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    pub conditions: Conditions,
    pub first: Team,
    pub innings: Vec<Innings>,
    pub remarks: Vec<Remark>,
    pub closure: Option<Closure>,
}

impl Match {
    pub fn new(conditions: Conditions, first: Team) -> Self {
        Self { conditions, first, innings: Vec::new(), remarks: Vec::new(), closure: None }
    }

    pub fn innings_in_play(&self) -> Option<&Innings> {
        self.innings.last().filter(|innings| !innings.is_over(self.conditions.overs))
    }

    /// The team that faces the next ball.
    pub fn batting(&self) -> Team {
        self.first.taking_turn(self.innings_over())
    }

    pub fn last_ball(&self) -> Option<&Ball> {
        self.innings.last()?.balls.last()
    }

    pub fn ball_under_way(&self) -> Option<Ball> {
        self.innings.last()?.ball_under_way()
    }

    /// The review that waits for its roll.
    pub fn open_review(&self) -> Option<Review> {
        self.last_ball()?.review.filter(|review| review.rolled.is_none())
    }

    fn review(&self, named: Option<Face>) -> Result<Review, Refusal> {
        let innings = self.innings.last().ok_or(Refusal::NothingToReview)?;
        let ball = self.last_ball().filter(|ball| ball.has_ended() && ball.review.is_none());
        let review = Review::of(ball.ok_or(Refusal::NothingToReview)?, named)?;
        if innings.reviews_left[innings.reviewer(&review)] > 0 { Ok(review) } else { Err(Refusal::NoReviewLeft) }
    }

    fn next_ball(&self, entry: Entry) -> Result<Ball, Refusal> {
        self.ball_under_way().unwrap_or(Ball::NEW).roll(entry)
    }

    fn admit<'a>(&self, text: &'a str) -> Result<Entry<'a>, rules::Refusal> {
        let entry = Entry::parse(text)?;
        let match_over = Err(umpire::Refusal::MatchOver.into());
        let refusal = match (entry, self.open_review()) {
            (Entry::Ruling(Ruling::Note(_)), _) => None,
            _ if self.closure.is_some() => return match_over,
            (Entry::Ruling(Ruling::Adjust { team, runs, .. }), _) => {
                match self.innings.iter().rfind(|innings| innings.team == team) {
                    Some(innings) => (innings.runs + runs < 0).then_some(Refusal::BelowZero),
                    None => Some(Refusal::NotBatted),
                }
            }
            (Entry::Face(face), Some(review)) if face.die() == review.needs.die() => None,
            (_, Some(review)) => Some(Refusal::WrongDie(review.needs.die())),
            (Entry::Review(_) | Entry::Reviews(..), _) if !self.conditions.reviews => Some(Refusal::NoReviews),
            (Entry::Review(named), _) => self.review(named).err(),
            (Entry::Reviews(..), _) => self.innings.is_empty().then_some(Refusal::NoInnings),
            _ if self.outcome().is_some() => return match_over,
            (Entry::Ruling(Ruling::Close(closure)), _) => {
                (self.conditions.solo() && closure != Closure::Abandoned).then_some(Refusal::NoOpponent)
            }
            (Entry::EndInnings, _) if self.ball_under_way().is_some() => Some(Refusal::MidBall),
            (Entry::EndInnings, _) => self.innings_in_play().is_none().then_some(Refusal::NoInnings),
            (Entry::Face(_) | Entry::Runs(_), _) => self.next_ball(entry).err(),
        };
        refusal.map_or(Ok(entry), |refusal| Err(refusal.into()))
    }

    fn play(&mut self, entry: Entry) -> Option<()> {
        match (entry, self.open_review()) {
            (Entry::Face(face), Some(review)) => self.innings.last_mut()?.decide(review, face),
            (Entry::Face(_) | Entry::Runs(_), _) => {
                let ball = self.next_ball(entry).ok()?;
                if self.innings_in_play().is_none() {
                    self.innings.push(Innings::new(self.batting()));
                }
                self.innings.last_mut()?.bowl(ball);
            }
            (Entry::Review(named), _) => self.innings.last_mut()?.balls.last_mut()?.review = self.review(named).ok(),
            (Entry::EndInnings, _) => self.innings.last_mut()?.ended_early = true,
            (Entry::Reviews(team, left), _) => self.innings.last_mut()?.reviews_left[team] = left,
            (Entry::Ruling(Ruling::Adjust { team, runs, .. }), _) => {
                self.innings.iter_mut().rfind(|innings| innings.team == team)?.adjust(runs);
            }
            (Entry::Ruling(Ruling::Close(closure)), _) => self.closure = Some(closure),
            (Entry::Ruling(Ruling::Note(_)), _) => {}
        }
        Some(())
    }
}

impl Rules for Match {
    fn check(&self, entry: &str) -> Result<(), rules::Refusal> {
        self.admit(entry).map(|_| ())
    }

    fn enter(&mut self, text: &str) -> Result<(), rules::Refusal> {
        let entry = self.admit(text)?;
        if matches!(entry, Entry::EndInnings | Entry::Reviews(..) | Entry::Ruling(_)) {
            let number = self.innings.last().map_or(0, |innings| innings.ended_balls().len());
            let at = DeliveryId { leg: self.innings.len().saturating_sub(1), number };
            self.remarks.push(Remark { at, entry: text.to_owned() });
        }
        self.play(entry);
        Ok(())
    }

    fn role(&self, entry: &str) -> Role {
        match Entry::parse(entry) {
            Ok(Entry::Face(_)) if self.open_review().is_some() => Role::Dispute,
            Ok(Entry::Face(_) | Entry::Runs(_)) => Role::Symbol,
            Ok(Entry::Review(_)) => Role::Dispute,
            Ok(Entry::EndInnings) => Role::LegRuling,
            Ok(Entry::Ruling(Ruling::Adjust { .. })) => Role::Award,
            _ => Role::Ruling,
        }
    }

    fn place(&self) -> Place {
        let number = self.innings_in_play().map_or(0, |innings| innings.ended_balls().len());
        Place {
            next: DeliveryId { leg: self.innings_over(), number },
            legs_begun: self.innings.len(),
            busy: self.ball_under_way().is_some() || self.open_review().is_some(),
            facing: None,
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.closure.map(Closure::outcome).or_else(|| self.outcome_of_play())
    }

    fn timing(&self) -> Option<Timing> {
        None
    }
}
