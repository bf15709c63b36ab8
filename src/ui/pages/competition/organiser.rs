//! The competition on this page. Every change goes through here, and is saved before the next.

use std::sync::Arc;

use leptos::prelude::*;

use crate::competition::{Competition, Fault, Fixture, LinkedMatch, Score, Standings, unsettled};
use crate::engine::Team;
use crate::library::{Index, Open, Refresh};
use crate::platform::time;
use crate::record::{CompetitionBook, Scorebook};
use crate::ui::route::{CompetitionView, Dialog, Page};
use crate::ui::state::{Navigation, Notices, Saves, use_match_index, use_navigation, use_notices, use_saves};

/// A change that waits for the organiser to have seen what it unsettles.
#[derive(Clone)]
struct Waiting {
    unsettles: Vec<String>,
    make: Arc<dyn Fn() + Send + Sync>,
    /// That of the competition that it was worked out for.
    revision: i64,
}

/// An open competition, with the scores of its matches as they are now.
#[derive(Clone, Copy)]
pub struct Organiser {
    pub standings: Memo<Standings>,
    pub matches: ReadSignal<Index<Scorebook>>,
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
        let (saves, matches, open) = (use_saves(), use_match_index(), RwSignal::new(open));
        let organiser = Self {
            standings: Memo::new(move |_| {
                Standings::of(matches.read().with_scores(open.read().document.competition.clone()))
            }),
            matches,
            open,
            waiting: RwSignal::new(None),
            shown,
            saves,
            notices: use_notices(),
            navigation: use_navigation(),
        };
        Effect::watch(move || saves.changed.track(), move |_, _, _| _ = organiser.refresh(), false);
        organiser
    }

    /// Reads what is kept of the competition, as it is now.
    pub fn with_book<T>(self, read: impl FnOnce(&CompetitionBook) -> T) -> T {
        read(&self.open.read_untracked().document)
    }

    pub fn id(self) -> String {
        self.with_book(|book| book.header.id.clone())
    }

    /// One of its pages.
    pub fn page(self, view: CompetitionView) -> Page {
        Page::Competition(self.id(), view)
    }

    /// Makes a change, says that it is `done` and offers to undo it. If it unsettles the knock-out, that is shown first.
    pub fn change(self, done: String, change: &dyn Fn(&mut Competition) -> Result<(), Fault>) -> bool {
        let Some(before) = self.up_to_date() else { return false };
        let mut after = before.clone();
        if let Err(fault) = change(&mut after) {
            self.notices.say(fault.to_string());
            return false;
        }
        self.preview(
            after.clone(),
            Arc::new(move || {
                self.save(after.clone());
                self.navigation.close_dialog();
                let (before, revision) = (before.clone(), self.revision());
                self.notices.offer(done.clone(), "Undo", move || self.undo(before.clone(), revision));
            }),
        );
        true
    }

    /// Sets up a match for `fixture`, and `then` does something with its id.
    pub fn start(self, fixture: Fixture, first: Team, then: Arc<dyn Fn(String) + Send + Sync>) {
        let Some(mut after) = self.up_to_date() else { return };
        after.link(fixture, LinkedMatch { id: String::new(), score: Score::default() });
        self.preview(
            after,
            Arc::new(move || {
                then(
                    self.saves
                        .change(|library| library.start_fixture(&mut self.open.write(), fixture, first, time::now())),
                );
            }),
        );
    }

    /// What the waiting change unsettles, unless the competition has changed since.
    pub fn previewed(self) -> Option<Vec<String>> {
        let revision = self.open.read().document.header.revision;
        self.waiting.get().filter(|waiting| waiting.revision == revision).map(|waiting| waiting.unsettles)
    }

    /// Makes the waiting change.
    pub fn go_ahead(self) {
        let waiting = self.up_to_date().and(self.waiting.get_untracked());
        if let Some(waiting) = waiting.filter(|waiting| waiting.revision == self.revision()) {
            (waiting.make)();
        }
    }

    fn preview(self, after: Competition, make: Arc<dyn Fn() + Send + Sync>) {
        let unsettles = match after.plan.shape.has_knock_out() {
            true => unsettled::by_change(&self.standings.read_untracked(), &Standings::of(after)),
            false => Vec::new(),
        };
        if unsettles.is_empty() {
            return make();
        }
        self.waiting.set(Some(Waiting { unsettles, make, revision: self.revision() }));
        self.navigation.open(Dialog::Preview);
    }

    fn undo(self, before: Competition, revision: i64) {
        // The offer may outlast the page.
        if self.open.is_disposed() || self.up_to_date().is_none() {
            return;
        }
        if self.revision() == revision {
            self.save(before);
            self.notices.say("Undone.");
        } else {
            self.notices.say("The competition has changed since, so that cannot be undone from here.");
        }
    }

    fn revision(self) -> i64 {
        self.with_book(|book| book.header.revision)
    }

    /// The competition to change, unless another tab has got there first.
    fn up_to_date(self) -> Option<Competition> {
        if self.refresh() == Refresh::CaughtUp {
            self.notices
                .say("This competition had changed in another tab, so that was not entered. It is up to date now.");
            return None;
        }
        Some(self.standings.read_untracked().competition.clone())
    }

    fn save(self, competition: Competition) {
        let mut open = self.open.write();
        open.document.change(competition, time::now());
        self.saves.write(|library| library.save(&mut open));
    }

    fn refresh(self) -> Refresh {
        let refresh = self.open.try_maybe_update(|open| {
            let refresh = self.saves.write(|library| library.refresh(open));
            (refresh != Refresh::Current, refresh)
        });
        if refresh == Some(Refresh::Moved) {
            self.navigation.replace(&self.page(self.shown));
            self.notices
                .say("This competition was changed elsewhere too. Both versions are kept, and this is the second.");
        }
        refresh.unwrap_or(Refresh::Current)
    }
}
