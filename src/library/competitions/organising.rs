//! Organising one competition: each change is worked out, previewed if it does more than it says, and saved.

use std::sync::Arc;

use super::{fixtures, keeping, scores};
use crate::competition::reports::Preview;
use crate::competition::{Change, CompetitionBook, Fault, Fixture, Standings, StepId};
use crate::document::{Id, Millis};
use crate::engine::Team;
use crate::file::Unreadable;
use crate::library::{Library, Open, Refresh, bin};

/// Works out a change from how things stand.
pub type Request<'a> = dyn Fn(&CompetitionBook, &Standings) -> Result<Change, Fault> + 'a;

/// What came of asking for a change that could be made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    /// It is saved, as this step.
    Made(StepId),
    /// It waits for [`Organising::preview`] to be agreed to.
    Previewed,
}

/// A change that has been worked out, and is yet to be saved.
struct Proposal {
    step: StepId,
    book: CompetitionBook,
    standings: Standings,
}

/// An open competition. Every change goes through here, and is saved before the next.
pub struct Organising {
    open: Open<CompetitionBook>,
    standings: Arc<Standings>,
    waiting: Option<(Preview, Proposal)>,
    is_deleted: bool,
}

impl Organising {
    /// `None` where there is no such competition.
    pub fn open(library: &mut Library, id: &Id) -> Option<Result<Self, Unreadable<CompetitionBook>>> {
        let organising = |open: Open<CompetitionBook>| Self {
            standings: Arc::new(open.document.standings()),
            open,
            waiting: None,
            is_deleted: false,
        };
        Some(keeping::open(library, id)?.map(organising))
    }

    pub fn book(&self) -> &CompetitionBook {
        &self.open.document
    }

    /// It is a new one whenever anything has changed.
    pub fn standings(&self) -> &Arc<Standings> {
        &self.standings
    }

    /// Whether another tab has deleted it. It takes no change while it is.
    pub fn is_deleted(&self) -> bool {
        self.is_deleted
    }

    /// What the waiting change would do.
    pub fn preview(&self) -> Option<&Preview> {
        self.waiting.as_ref().map(|(preview, _)| preview)
    }

    /// When an afternoon should finish as things stand, and when it would after the waiting change.
    pub fn finish_times(&self, now: Millis) -> Option<(Option<Millis>, Millis)> {
        let (_, Proposal { book, standings, .. }) = self.waiting.as_ref()?;
        Some((self.book().finish_time(&self.standings, now), book.finish_time(standings, now)?))
    }

    /// Makes the change that is requested, unless it needs a preview first.
    pub fn ask(&mut self, library: &mut Library, request: &Request, now: Millis) -> Result<Progress, Fault> {
        self.propose(library, request, Preview::of, now)
    }

    /// Takes back the `step` that has just been made. Only a title or a draw is worth a second preview.
    pub fn undo(&mut self, library: &mut Library, step: StepId, now: Millis) -> Result<Progress, Fault> {
        self.propose(library, &|book, _| book.reversal(step), Preview::of_upset, now)
    }

    /// Makes the waiting change, unless another tab has changed the competition since its preview.
    pub fn go_ahead(&mut self, library: &mut Library) -> Result<StepId, Fault> {
        self.catch_up_with_tabs(library)?;
        let (_, proposal) = self.waiting.take().ok_or(Fault::ChangedSincePreview)?;
        Ok(self.save(library, proposal))
    }

    /// Notes that the umpire of `board`, or else the whole room, has been told who plays. What is on then stays put.
    pub fn note_play_begun(&mut self, library: &mut Library, board: Option<usize>, now: Millis) {
        if !self.standings.competition.begun.contains(&board) && !self.standings.on_now().is_empty() {
            _ = self.ask(library, &|_, _| Ok(Change::Begin { board }), now);
        }
    }

    /// Sets up a match for `fixture`, and gives its id.
    pub fn start_match(
        &mut self,
        library: &mut Library,
        fixture: Fixture,
        first: Team,
        now: Millis,
    ) -> Result<Id, Fault> {
        self.catch_up_with_tabs(library)?;
        let id = fixtures::start(library, &mut self.open, fixture, first, now)?;
        self.work_out_standings();
        Ok(id)
    }

    /// Takes in whatever another tab has done to the competition, or to one of its matches.
    pub fn follow_saves(&mut self, library: &mut Library) {
        if self.catch_up_with_tabs(library).is_ok() && scores::catch_up(library, &mut self.open) {
            self.work_out_standings();
        }
    }

    /// Puts back a competition that another tab has deleted.
    pub fn bring_back(&mut self, library: &mut Library) {
        match bin::contents::<CompetitionBook>(library).iter().find(|deleted| deleted.id == self.book().header.id) {
            Some(deleted) => _ = bin::restore::<CompetitionBook>(library, deleted),
            None => library.save(&mut self.open),
        }
        self.follow_saves(library);
    }

    fn propose(
        &mut self,
        library: &mut Library,
        request: &Request,
        preview: fn(&Standings, &Standings) -> Option<Preview>,
        now: Millis,
    ) -> Result<Progress, Fault> {
        self.catch_up_with_tabs(library)?;
        let change = request(self.book(), &self.standings)?;
        let new_match = change.match_id().filter(|id| self.book().place_of(id).is_none()).cloned();
        let step = library.new_step();
        let (mut book, mut standings) = self.book().with(&self.standings, step, change, now)?;
        if new_match.is_some_and(|id| scores::note_for_a_preview(library, &mut book, &id)) {
            standings = book.standings();
        }
        let proposal = Proposal { step, book, standings };
        let Some(preview) = preview(&self.standings, &proposal.standings) else {
            return Ok(Progress::Made(self.save(library, proposal)));
        };
        self.waiting = Some((preview, proposal));
        Ok(Progress::Previewed)
    }

    fn save(&mut self, library: &mut Library, Proposal { step, book, standings }: Proposal) -> StepId {
        self.open.document = book;
        library.save(&mut self.open);
        self.standings = Arc::new(standings);
        self.waiting = None;
        step
    }

    fn catch_up_with_tabs(&mut self, library: &mut Library) -> Result<(), Fault> {
        let refresh = library.refresh(&mut self.open);
        if matches!(refresh, Refresh::CaughtUp | Refresh::Moved) {
            self.work_out_standings();
        }
        self.is_deleted = refresh == Refresh::Deleted;
        if self.is_deleted { Err(Fault::DeletedElsewhere) } else { Ok(()) }
    }

    fn work_out_standings(&mut self) {
        self.standings = Arc::new(self.book().standings());
        self.waiting = None;
    }
}
