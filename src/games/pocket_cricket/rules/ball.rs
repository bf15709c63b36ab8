//! One ball: from the red die to runs or a wicket.

use super::{Die, Entry, Face, Refusal, Review};

/// The roll that a ball is waiting for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Bowl,
    Stroke,
    Field,
    Appeal,
    ShotAtStumps,
    Runs,
    Ended(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Runs(i32),
    Wicket(Face),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ball {
    pub stage: Stage,
    /// A no-ball: one extra, a free hit, and not counted in the over.
    pub free_hit: bool,
    /// The die that the batter chose.
    pub stroke: Option<Die>,
    /// The umpire's answer, if there was an appeal.
    pub appeal: Option<Face>,
    pub review: Option<Review>,
    /// Its runs came straight from the blue die, and not from the black.
    pub is_boundary: bool,
}

impl Ball {
    pub const NEW: Self =
        Self { stage: Stage::Bowl, free_hit: false, stroke: None, appeal: None, review: None, is_boundary: false };

    /// The dice whose faces are accepted now.
    pub fn dice(&self) -> &'static [Die] {
        match self.stage {
            Stage::Bowl | Stage::Ended(_) => &[Die::Red],
            Stage::Stroke => &[Die::Yellow, Die::Blue],
            Stage::Field => &[Die::Green],
            Stage::Appeal | Stage::ShotAtStumps => &[Die::White],
            Stage::Runs => &[Die::Black],
        }
    }

    /// The ball after one more roll.
    pub fn roll(mut self, entry: &Entry) -> Result<Self, Refusal> {
        let die = if let Entry::Face(face) = entry { face.die() } else { Die::Black };
        match self.dice() {
            dice if dice.contains(&die) => {}
            [due] => return Err(Refusal::WrongDie(*due)),
            _ => return Err(Refusal::StrokeDue),
        }
        match (self.stage, entry) {
            (Stage::Stroke, _) => self.stroke = Some(die),
            (Stage::Appeal, &Entry::Face(face)) => self.appeal = Some(face),
            (_, Entry::Face(Face::NoBall)) => self.free_hit = true,
            _ => {}
        }
        self.is_boundary = matches!(entry, Entry::Face(Face::Four | Face::SuperShot | Face::BigHit));
        self.stage = match *entry {
            Entry::Face(face) => self.stage_after(face),
            Entry::Runs(runs) => Stage::Ended(Ending::Runs(runs.get())),
            _ => self.stage,
        };
        Ok(self)
    }

    fn stage_after(&self, face: Face) -> Stage {
        use Face::*;
        let runs = |runs| Stage::Ended(Ending::Runs(runs));
        match face {
            RunOut => Stage::Ended(Ending::Wicket(face)),
            _ if self.stage == Stage::ShotAtStumps => Stage::Runs,
            CleanBowled | ClassicCatch | Lbw | Caught | CaughtAndBowled if self.free_hit => runs(0),
            CleanBowled | ClassicCatch | Lbw | Caught | CaughtAndBowled => Stage::Ended(Ending::Wicket(face)),
            NoBall | Fast | Spin | Bouncer | Swing => Stage::Stroke,
            Hook | Pull | Cut | CoverDrive | ThruTheGap | OverTheTop | DroppedCatch => Stage::Runs,
            Dot | Fielded | NotOut => runs(0),
            SuperShot | Four => runs(4),
            BigHit => runs(6),
            YellowHowzat | BlueHowzat => Stage::Appeal,
            InTheAir | OutsideEdge => Stage::Field,
            ShotAtStumps => Stage::ShotAtStumps,
        }
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.stage, Stage::Ended(_))
    }

    /// The runs off the bat.
    pub fn runs(&self) -> i32 {
        if let Stage::Ended(Ending::Runs(runs)) = self.stage { runs } else { 0 }
    }

    pub fn extras(&self) -> i32 {
        i32::from(self.free_hit)
    }

    /// What it adds to the total.
    pub fn score(&self) -> i32 {
        self.runs() + self.extras()
    }

    pub fn wicket(&self) -> Option<Face> {
        if let Stage::Ended(Ending::Wicket(how)) = self.stage { Some(how) } else { None }
    }
}

impl Review {
    /// The batting team's review of `ball` or, where it has `named` a dismissal, the bowling team's.
    pub fn of(ball: &Ball, named: Option<Face>) -> Result<Self, Refusal> {
        let needs = match (named, ball.wicket()) {
            (None, Some(Face::CleanBowled)) => Face::NoBall,
            (None, Some(_)) if ball.appeal.is_some() => Face::NotOut,
            (None, _) => return Err(Refusal::NotForBatters),
            (Some(_), _) if ball.appeal != Some(Face::NotOut) => return Err(Refusal::NotForBowlers),
            (Some(face), _) if ball.free_hit && face != Face::RunOut => return Err(Refusal::FreeHit),
            (Some(face), _) => face,
        };
        Ok(Self { needs, disputed: ball.wicket(), rolled: None })
    }

    /// How the ball ends if the review succeeds.
    pub fn success(&self) -> Ending {
        if self.by_batters() { Ending::Runs(0) } else { Ending::Wicket(self.needs) }
    }
}
