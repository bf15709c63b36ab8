//! The competition on this page. Every change goes through here, and is saved before the next.

use leptos::prelude::*;

use crate::competition::reports::Preview;
use crate::competition::{Change, CompetitionBook, Fault, Fixture, Standings};
use crate::document::Id;
use crate::engine::Team;
use crate::library::competitions::{self, Proposal, fixtures, scores};
use crate::library::{Open, Refresh, bin};
use crate::platform::time;
use crate::ui::route::{CompetitionView, Dialog, Page};
use crate::ui::state::{Navigation, Notices, Saves, use_intention, use_navigation, use_notices, use_saves};
use crate::ui::transfer::exporting;

/// A change that waits for the organiser to have seen what it does.
#[derive(Clone)]
struct Waiting {
    preview: Preview,
    proposal: Proposal,
    done: String,
}

/// An open competition.
#[derive(Clone, Copy)]
pub struct Organiser {
    pub standings: ReadSignal<Standings>,
    /// Whether another tab has deleted it. It takes no change while it is.
    pub is_deleted: RwSignal<bool>,
    set_standings: WriteSignal<Standings>,
    open: RwSignal<Open<CompetitionBook>>,
    waiting: RwSignal<Option<Waiting>>,
    shown: CompetitionView,
    saves: Saves,
    notices: Notices,
    navigation: Navigation,
}

/// The [`Organiser`] of the competition that this component is within.
pub fn use_organiser() -> Organiser {
    expect_context()
}

impl Organiser {
    pub fn new(open: Open<CompetitionBook>, shown: CompetitionView) -> Self {
        let (standings, set_standings) = signal(open.document.standings());
        let organiser = Self {
            standings,
            is_deleted: RwSignal::new(false),
            set_standings,
            open: RwSignal::new(open),
            waiting: RwSignal::new(None),
            shown,
            saves: use_saves(),
            notices: use_notices(),
            navigation: use_navigation(),
        };
        Effect::watch(move || organiser.saves.changed.track(), move |_, _, _| organiser.follow_saves(), false);
        let intention = use_intention();
        Effect::new(move || {
            if let Some(change) = intention.take(&organiser.id()) {
                untrack(|| organiser.change("That result is taken in.", &change));
            }
        });
        organiser
    }

    /// Reads what is kept of the competition with how it stands, and follows them.
    pub fn with<T>(self, read: impl FnOnce(&CompetitionBook, &Standings) -> T) -> T {
        read(&self.open.read_untracked().document, &self.standings.read())
    }

    pub fn id(self) -> Id {
        self.open.read_untracked().document.header.id.clone()
    }

    /// The name for its files.
    pub fn stem(self) -> String {
        exporting::competition_stem(&self.standings.read_untracked().competition)
    }

    /// One of its pages.
    pub fn page(self, view: CompetitionView) -> Page {
        Page::Competition(self.id(), view)
    }

    /// Makes the change that is `asked` for, or says why not. Returns whether it was made, or is being previewed.
    ///
    /// It then says that it is `done`, and offers to undo it.
    pub fn try_change(self, done: &str, asked: &dyn Fn(&CompetitionBook, &Standings) -> Result<Change, Fault>) -> bool {
        let Some(proposal) = self.propose(asked) else { return false };
        let preview = Preview::of(&self.standings.read_untracked(), &proposal.standings);
        match preview {
            Some(preview) => {
                self.waiting.set(Some(Waiting { preview, proposal, done: done.to_owned() }));
                self.navigation.open(Dialog::Preview);
            }
            None => self.conclude(proposal, done),
        }
        true
    }

    /// [`Self::try_change`] for a change that is already worked out.
    pub fn change(self, done: &str, change: &Change) {
        self.try_change(done, &|_, _| Ok(change.clone()));
    }

    /// Makes a change that shows for itself, such as a tick, so it has no preview and no notice.
    pub fn change_quietly(self, asked: &dyn Fn(&Standings) -> Result<Change, Fault>) -> bool {
        self.propose(&|_, standings| asked(standings)).map(|proposal| self.save(proposal)).is_some()
    }

    /// Notes that the umpire of `board`, or else the whole room, has been told who plays. What is on then stays put.
    pub fn note_play_begun(self, board: Option<usize>) {
        let is_news = self.standings.with_untracked(|standings| {
            !standings.competition.begun.contains(&board) && !standings.on_now().is_empty()
        });
        if is_news && !self.is_deleted.get_untracked() {
            self.change_quietly(&|_| Ok(Change::Begin { board }));
        }
    }

    /// Sets up a match for `fixture`, and gives its id.
    pub fn start(self, fixture: Fixture, first: Team) -> Option<Id> {
        self.is_ready().then_some(())?;
        let started =
            self.saves.change(|library| fixtures::start(library, &mut self.open.write(), fixture, first, time::now()));
        self.work_out_standings();
        started.map_err(|fault| self.notices.say(fault.to_string())).ok()
    }

    /// What the waiting change would do.
    pub fn preview(self) -> Option<Preview> {
        self.waiting.read().as_ref().map(|waiting| waiting.preview.clone())
    }

    /// Makes the waiting change.
    pub fn go_ahead(self) {
        if self.is_ready()
            && let Some(Waiting { proposal, done, .. }) = self.waiting.get_untracked()
        {
            self.conclude(proposal, &done);
        }
    }

    /// Puts back a competition that another tab has deleted.
    pub fn bring_back(self) {
        let id = self.id();
        self.saves.change(|library| {
            match bin::contents::<CompetitionBook>(library).iter().find(|deleted| deleted.id == id) {
                Some(deleted) => _ = bin::restore::<CompetitionBook>(library, deleted),
                None => library.save(&mut self.open.write()),
            }
        });
    }

    fn propose(self, asked: &dyn Fn(&CompetitionBook, &Standings) -> Result<Change, Fault>) -> Option<Proposal> {
        self.is_ready().then_some(())?;
        let proposed = untrack(|| {
            self.with(|book, standings| {
                let change = asked(book, standings)?;
                self.saves.read(|library| competitions::propose(library, book, standings, change, time::now()))
            })
        });
        proposed.map_err(|fault| self.notices.say(fault.to_string())).ok()
    }

    fn conclude(self, proposal: Proposal, done: &str) {
        let step = proposal.step;
        self.save(proposal);
        self.navigation.close_dialog();
        self.notices.offer(done, "Undo", move || {
            // The offer may outlast the page.
            if !self.open.is_disposed()
                && let Some(proposal) = self.propose(&|book, _| book.reversal(step))
            {
                self.save(proposal);
                self.notices.say("Undone.");
            }
        });
    }

    fn save(self, Proposal { book, standings, .. }: Proposal) {
        self.open.write().document = book;
        self.saves.write(|library| library.save(&mut self.open.write()));
        self.set_standings.set(standings);
        self.waiting.set(None);
    }

    /// Catches up with other tabs, and says whether there is still a competition to change.
    fn is_ready(self) -> bool {
        self.refresh();
        if self.is_deleted.get_untracked() {
            self.notices.say("This competition has been deleted in another tab, so that was not entered.");
        }
        !self.is_deleted.get_untracked()
    }

    fn work_out_standings(self) {
        self.set_standings.set(self.open.read_untracked().document.standings());
        self.waiting.set(None);
    }

    /// Another tab may have changed the competition, or one of its matches.
    fn follow_saves(self) {
        self.refresh();
        if !self.is_deleted.get_untracked()
            && self.saves.write(|library| scores::catch_up(library, &mut self.open.write_untracked()))
        {
            self.work_out_standings();
        }
    }

    fn refresh(self) {
        let refresh = self.saves.write(|library| library.refresh(&mut self.open.write()));
        self.is_deleted.set(refresh == Refresh::Deleted);
        match refresh {
            Refresh::CaughtUp => self.work_out_standings(),
            Refresh::Moved => {
                self.navigation.replace(&self.page(self.shown));
                self.notices.say(
                    "This competition’s save was changed elsewhere and no longer fits. \
                    Both are kept, and this is the second.",
                );
            }
            Refresh::Current | Refresh::Deleted => {}
        }
    }
}
