//! A whole match: which entries it accepts, and what each does.

use std::collections::BTreeMap;

use super::{Ball, Conditions, Entry, Face, Innings, OVER, PlayerNumber, Refusal, Review};
use crate::engine::umpire::{EarlyEnd, Remark, Ruling};
use crate::engine::{self, DeliveryId, LegScore, MatchResult, Outcome, Rules, Team};

/// A match of Pocket Cricket, as far as its log has got.
#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    pub conditions: Conditions,
    pub first: Team,
    pub innings: Vec<Innings>,
    pub remarks: Vec<Remark<Entry>>,
    pub early_end: Option<EarlyEnd>,
    /// The umpire has ended the match as won by an innings.
    pub innings_win: bool,
    pub stumps: bool,
    /// The bowlers that the umpire has put on, by innings and over, both from 0.
    pub bowlers: BTreeMap<(usize, usize), PlayerNumber>,
}

impl Match {
    pub fn new(conditions: Conditions, first: Team) -> Self {
        Self {
            conditions,
            first,
            innings: Vec::new(),
            remarks: Vec::new(),
            early_end: None,
            innings_win: false,
            stumps: false,
            bowlers: BTreeMap::new(),
        }
    }

    pub fn innings_in_play(&self) -> Option<&Innings> {
        self.innings.last().filter(|innings| !innings.is_over(self.conditions.overs))
    }

    /// The team that faces the next ball.
    pub fn batting(&self) -> Team {
        self.first.taking_turn(self.innings_over())
    }

    /// The innings and the over, both from 0, in which the next ball will be.
    pub fn next_over(&self) -> (usize, usize) {
        (self.innings_over(), self.innings_in_play().map_or(0, |innings| innings.counted / OVER) as usize)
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

    /// Whether the last ball is one that a side could review, if it had a review left.
    pub fn last_ball_is_reviewable(&self) -> bool {
        [None, Some(Face::Lbw)]
            .into_iter()
            .any(|named| matches!(self.review(named), Ok(_) | Err(Refusal::NoReviewLeft)))
    }

    fn review(&self, named: Option<Face>) -> Result<Review, Refusal> {
        let innings = self.innings.last().ok_or(Refusal::NothingToReview)?;
        let ball = self.last_ball().filter(|ball| ball.has_ended() && ball.review.is_none());
        let review = Review::of(ball.ok_or(Refusal::NothingToReview)?, named)?;
        if innings.reviews_left[innings.reviewer(&review)] > 0 { Ok(review) } else { Err(Refusal::NoReviewLeft) }
    }

    fn next_ball(&self, entry: &Entry) -> Result<Ball, Refusal> {
        self.ball_under_way().unwrap_or(Ball::NEW).roll(entry)
    }

    fn play(&mut self, entry: &Entry) -> Option<()> {
        match (entry, self.open_review()) {
            (&Entry::Face(face), Some(review)) => self.innings.last_mut()?.decide(review, face),
            (Entry::Face(_) | Entry::Runs(_), _) => {
                let ball = self.next_ball(entry).ok()?;
                if self.innings_in_play().is_none() {
                    self.innings.push(Innings::new(self.batting()));
                }
                self.innings.last_mut()?.bowl(ball);
            }
            (&Entry::Review(named), _) => self.innings.last_mut()?.balls.last_mut()?.review = self.review(named).ok(),
            (&Entry::Bowler(number), _) => _ = self.bowlers.insert(self.next_over(), number),
            (Entry::Ruling(Ruling::Stumps), _) => self.stumps = true,
            (Entry::EndInnings, _) => self.innings.last_mut()?.ended_early = true,
            (Entry::InningsWin, _) => self.innings_win = true,
            (&Entry::Reviews(team, left), _) => self.innings.last_mut()?.reviews_left[team] = left.get(),
            (&Entry::Ruling(Ruling::Adjust { team, runs, .. }), _) => {
                self.innings.iter_mut().rfind(|innings| innings.team == team)?.adjust(runs.get());
            }
            (&Entry::Ruling(Ruling::End(early_end)), _) => self.early_end = Some(early_end),
            (Entry::Ruling(Ruling::Note(_)), _) => {}
        }
        Some(())
    }
}

impl Rules for Match {
    type Entry = Entry;
    type Refusal = Refusal;

    fn check(&self, entry: &Entry) -> Result<(), Refusal> {
        let match_over = Err(engine::Refusal::MatchOver.into());
        let refusal = match (entry, self.open_review()) {
            (Entry::Ruling(Ruling::Note(_)), _) => None,
            _ if self.early_end.is_some() || self.stumps => return match_over,
            (&Entry::Ruling(Ruling::Adjust { team, runs, .. }), _) => {
                match self.innings.iter().rfind(|innings| innings.team == team) {
                    Some(innings) => (innings.runs + runs.get() < 0).then_some(Refusal::BelowZero),
                    None => Some(Refusal::NotBatted),
                }
            }
            (Entry::Face(face), Some(review)) if face.die() == review.needs.die() => None,
            (_, Some(review)) => Some(Refusal::WrongDie(review.needs.die())),
            (Entry::Review(_) | Entry::Reviews(..), _) if !self.conditions.reviews => Some(Refusal::NoReviews),
            (&Entry::Review(named), _) => self.review(named).err(),
            (Entry::Reviews(..), _) => self.innings.is_empty().then_some(Refusal::NoInnings),
            _ if self.outcome().is_some() => return match_over,
            (&Entry::Ruling(Ruling::End(early_end)), _) => {
                (self.conditions.solo() && early_end != EarlyEnd::Abandoned).then_some(Refusal::NoOpponent)
            }
            (Entry::InningsWin, _) => (!self.is_won_by_an_innings()).then_some(Refusal::NoInningsWin),
            (Entry::Ruling(Ruling::Stumps), _) if self.innings_over() < 2 => {
                Some(engine::Refusal::TooEarlyForStumps.into())
            }
            (Entry::EndInnings | Entry::Bowler(_) | Entry::Ruling(Ruling::Stumps), _)
                if self.ball_under_way().is_some() =>
            {
                Some(Refusal::MidBall)
            }
            (Entry::Bowler(_) | Entry::Ruling(Ruling::Stumps), _) => None,
            (Entry::EndInnings, _) => self.innings_in_play().is_none().then_some(Refusal::NoInnings),
            (Entry::Face(_) | Entry::Runs(_), _) => self.next_ball(entry).err(),
        };
        refusal.map_or(Ok(()), Err)
    }

    fn enter(&mut self, entry: &Entry) -> Result<(), Refusal> {
        self.check(entry)?;
        if matches!(entry, Entry::EndInnings | Entry::Reviews(..) | Entry::Ruling(_)) {
            let number = self.innings.last().map_or(0, |innings| innings.ended_balls().len());
            let at = DeliveryId { leg: self.innings.len().saturating_sub(1), number };
            self.remarks.push(Remark { at, entry: entry.clone() });
        }
        self.play(entry);
        Ok(())
    }

    fn legal_entries(&self) -> Vec<Entry> {
        Entry::plays().filter(|entry| self.check(entry).is_ok()).collect()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.early_end.map(EarlyEnd::outcome).or_else(|| self.outcome_of_play())
    }

    fn as_counted(&self) -> Option<Self> {
        let counted = self.innings_that_count();
        (counted.len() < self.innings.len()).then(|| Self { innings: counted.to_vec(), ..self.clone() })
    }

    fn result(&self) -> MatchResult {
        let outcome = self.settled_outcome();
        let was_played_out = outcome.is_some() && self.early_end.is_none() && !self.stumps;
        let over = self.innings.iter().take(if was_played_out { usize::MAX } else { self.innings_over() });
        let counted = self.innings_that_count().len();
        let score = |(index, innings): (usize, &Innings)| LegScore {
            team: innings.team,
            runs: innings.runs,
            counts: index < counted,
        };
        MatchResult { outcome, runs: self.totals(), legs: over.enumerate().map(score).collect() }
    }
}
