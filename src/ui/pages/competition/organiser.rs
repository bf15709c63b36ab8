//! The competition on this page: how it stands, and what is shown and said of each change.

use std::sync::Arc;

use leptos::prelude::*;

use crate::competition::reports::Preview;
use crate::competition::{Change, CompetitionBook, Fault, Fixture, Standings};
use crate::document::Id;
use crate::engine::Team;
use crate::library::competitions::{Progress, Request};
use crate::library::{Library, Organising};
use crate::platform::time;
use crate::ui::route::{CompetitionView, Dialog, Page};
use crate::ui::state::{Navigation, Notices, Saves, use_intention, use_navigation, use_notices, use_saves};
use crate::ui::transfer::exporting;

const UNDONE: &str = "Undone.";

/// An open competition.
#[derive(Clone, Copy)]
pub struct Organiser {
    pub standings: Memo<Arc<Standings>>,
    organising: RwSignal<Organising>,
    /// What to say once the change that is being previewed has been made.
    done: StoredValue<String>,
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
    pub fn new(organising: Organising, shown: CompetitionView) -> Self {
        let organising = RwSignal::new(organising);
        let organiser = Self {
            standings: Memo::new_with_compare(
                move |_| organising.read().standings().clone(),
                |old, new| old.zip(new).is_none_or(|(old, new)| !Arc::ptr_eq(old, new)),
            ),
            organising,
            done: StoredValue::default(),
            shown,
            saves: use_saves(),
            notices: use_notices(),
            navigation: use_navigation(),
        };
        let follow_saves = move |_: &(), _: Option<&()>, _: Option<()>| organiser.act(Organising::follow_saves);
        Effect::watch(move || organiser.saves.changed.track(), follow_saves, false);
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
        let standings = self.standings.get();
        read(self.organising.read_untracked().book(), &standings)
    }

    pub fn id(self) -> Id {
        self.organising.read_untracked().book().header.id.clone()
    }

    /// Whether another tab has deleted it.
    pub fn is_deleted(self) -> bool {
        self.organising.read().is_deleted()
    }

    /// The name for its files.
    pub fn stem(self) -> String {
        exporting::competition_stem(&self.standings.read_untracked().competition)
    }

    /// One of its pages.
    pub fn page(self, view: CompetitionView) -> Page {
        Page::Competition(self.id(), view)
    }

    /// Makes the change that is requested, or says why not. Returns whether it was made, or is being previewed.
    ///
    /// It then says that it is `done`, and offers to undo it.
    pub fn try_change(self, done: &str, request: &Request) -> bool {
        self.show(done, self.act(|organising, library| organising.ask(library, request, time::now())))
    }

    /// [`Self::try_change`] for a change that is already worked out.
    pub fn change(self, done: &str, change: &Change) {
        self.try_change(done, &|_, _| Ok(change.clone()));
    }

    /// The same for a change that shows for itself, such as a tick, and so needs no notice.
    pub fn change_quietly(self, request: &dyn Fn(&Standings) -> Result<Change, Fault>) -> bool {
        self.try_change("", &|_, standings| request(standings))
    }

    /// Notes that the umpire of `board`, or else the whole room, has been told who plays.
    pub fn note_play_begun(self, board: Option<usize>) {
        self.act(|organising, library| organising.note_play_begun(library, board, time::now()));
    }

    /// Sets up a match for `fixture`, and gives its id.
    pub fn start(self, fixture: Fixture, first: Team) -> Option<Id> {
        let started = self.act(|organising, library| organising.start_match(library, fixture, first, time::now()));
        self.saves.changed.notify();
        started.map_err(|fault| self.notices.say(fault.to_string())).ok()
    }

    /// What the waiting change would do.
    pub fn preview(self) -> Option<Preview> {
        self.organising.read().preview().cloned()
    }

    /// Makes the waiting change.
    pub fn go_ahead(self) {
        self.show(&self.done.get_value(), self.act(Organising::go_ahead).map(Progress::Made));
    }

    /// Puts back a competition that another tab has deleted.
    pub fn bring_back(self) {
        self.act(Organising::bring_back);
        self.saves.changed.notify();
    }

    fn act<T>(self, act: impl FnOnce(&mut Organising, &mut Library) -> T) -> T {
        let id = self.id();
        let outcome = untrack(|| self.saves.write(|library| act(&mut self.organising.write(), library)));
        if self.id() != id {
            self.navigation.replace(&self.page(self.shown));
            self.notices.say(
                "This competition’s save was changed elsewhere and no longer fits. \
                Both are kept, and this is the second.",
            );
        }
        outcome
    }

    fn show(self, done: &str, outcome: Result<Progress, Fault>) -> bool {
        match outcome {
            Err(ref fault) => self.notices.say(fault.to_string()),
            Ok(Progress::Previewed) => {
                self.done.set_value(done.to_owned());
                self.navigation.open(Dialog::Preview);
            }
            Ok(Progress::Made(_)) if done.is_empty() => {}
            Ok(Progress::Made(_)) if done == UNDONE => {
                self.navigation.close_dialog();
                self.notices.say(done);
            }
            Ok(Progress::Made(step)) => {
                self.navigation.close_dialog();
                self.notices.offer(done, "Undo", move || {
                    // The offer may outlast the page.
                    if !self.organising.is_disposed() {
                        self.show(UNDONE, self.act(|organising, library| organising.undo(library, step, time::now())));
                    }
                });
            }
        }
        outcome.is_ok()
    }
}
