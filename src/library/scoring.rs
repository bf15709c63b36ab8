//! Scoring one match: what a tap does. It catches up with other tabs, makes the change, saves it, and tells any competition.

use std::sync::Arc;

use super::competitions::scores;
use super::{Library, Open, Refresh};
use crate::competition::MatchScore;
use crate::competition::reports::Preview;
use crate::document::{Id, Millis};
use crate::engine::Rules;
use crate::file::Unreadable;
use crate::scorebook::{Declined, Replay, Scorebook};

/// One change to a match, to be made at a given time.
pub type Tap = Arc<dyn Fn(&mut Scorebook, Millis) -> Result<(), Declined> + Send + Sync>;

/// What came of a tap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tapped {
    Entered,
    /// It is entered, and has brought back a match that another tab had deleted.
    BroughtBack,
    /// It is entered, and has ended the match. The result does not count until [`Scoring::preview`] is agreed to.
    ResultHeld,
    /// It would change a result that a title or a draw rests on, so it waits for that preview to be agreed to.
    Previewed,
    /// Another tab had gone on with the match, so it was meant for a screen that was out of date.
    Overtaken,
    Declined(Declined),
}

impl Tapped {
    pub fn is_entered(self) -> bool {
        matches!(self, Self::Entered | Self::BroughtBack | Self::ResultHeld)
    }
}

/// An open match. Every change goes through here, and is saved before the next.
pub struct Scoring {
    open: Open<Scorebook>,
    is_practice: bool,
    waiting: Option<(Preview, Tap)>,
}

impl Scoring {
    /// `None` where there is no such match.
    pub fn open(library: &mut Library, id: &Id, now: Millis) -> Option<Result<Self, Unreadable>> {
        let mut opened = library.open(id)?.map(|open| Self { open, is_practice: false, waiting: None });
        opened.iter_mut().for_each(|scoring| scoring.take_up_clock(library, now));
        Some(opened)
    }

    /// For a leg that is never saved.
    pub fn practice(scorebook: Scorebook) -> Self {
        Self { open: Open::unsaved(scorebook), is_practice: true, waiting: None }
    }

    pub fn scorebook(&self) -> &Scorebook {
        &self.open.document
    }

    /// What the waiting tap, or the held result, would do.
    pub fn preview(&self) -> Option<&Preview> {
        self.waiting.as_ref().map(|(preview, _)| preview)
    }

    /// What it would do to a title or a draw on this device if the match were `changed` so.
    pub fn preview_of(&self, library: &Library, changed: &Replay) -> Option<Preview> {
        scores::preview(library, self.scorebook(), changed).filter(|_| !self.is_practice)
    }

    /// Makes a change. `agreed` is the preview of it that the umpire has been shown, if any.
    pub fn tap(&mut self, library: &mut Library, tap: Tap, agreed: Option<&Preview>, now: Millis) -> Tapped {
        self.waiting = None;
        let refresh = self.refresh(library, now);
        if refresh == Refresh::CaughtUp {
            return Tapped::Overtaken;
        }
        let had_ended = self.has_ended();
        if had_ended
            && let Some(preview) = self.preview_of_correction(library, &tap, now).filter(|new| Some(new) != agreed)
        {
            self.waiting = Some((preview, tap));
            return Tapped::Previewed;
        }
        if let Err(declined) = tap(&mut self.open.document, now) {
            return Tapped::Declined(declined);
        }
        if self.is_practice {
            // A learner is never timed.
            self.open.document = self.scorebook().paused_at(now);
            return Tapped::Entered;
        }
        library.save(&mut self.open);
        if !had_ended && self.has_ended() {
            // The last ball is never kept waiting. Agreeing enters nothing more, and notes the result again.
            let held = self.preview_of(library, self.scorebook().replay()).filter(|new| Some(new) != agreed);
            self.waiting = held.map(|preview| (preview, Arc::new(|_: &mut Scorebook, _| Ok(())) as Tap));
        }
        if had_ended || self.has_ended() {
            scores::note(library, self.scorebook(), agreed);
        }
        match refresh {
            _ if self.waiting.is_some() => Tapped::ResultHeld,
            Refresh::Deleted => Tapped::BroughtBack,
            _ => Tapped::Entered,
        }
    }

    /// Agrees to [`Self::preview`]. `None` if there is none.
    pub fn go_ahead(&mut self, library: &mut Library, now: Millis) -> Option<Tapped> {
        let (preview, tap) = self.waiting.take()?;
        Some(self.tap(library, tap, Some(&preview), now))
    }

    /// Takes in whatever another tab has done to the match.
    pub fn refresh(&mut self, library: &mut Library, now: Millis) -> Refresh {
        let refresh = if self.is_practice { Refresh::Current } else { library.refresh(&mut self.open) };
        if refresh == Refresh::CaughtUp {
            self.waiting = None;
            self.take_up_clock(library, now);
        }
        refresh
    }

    fn has_ended(&self) -> bool {
        self.scorebook().state().outcome().is_some()
    }

    /// A tap that leaves the score as it is, such as a note, needs none.
    fn preview_of_correction(&self, library: &Library, tap: &Tap, now: Millis) -> Option<Preview> {
        let mut changed = self.scorebook().clone();
        tap(&mut changed, now).ok()?;
        let is_the_same = MatchScore::of(&changed).agrees_with(&MatchScore::of(self.scorebook()));
        if is_the_same { None } else { self.preview_of(library, changed.replay()) }
    }

    /// A clock that was started after now would stand still, as it does once the device's time has been set back.
    fn take_up_clock(&mut self, library: &mut Library, now: Millis) {
        let ahead = self.scorebook().clock_ahead_of(now);
        if ahead > 0 {
            self.open.document.follow_time_back(ahead, now);
            library.save(&mut self.open);
        }
    }
}
