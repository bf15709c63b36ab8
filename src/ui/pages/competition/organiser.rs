//! The competition on this page: how it stands, and what is shown and said of each change.

use std::sync::Arc;

use leptos::prelude::*;

use crate::competition::reports::Preview;
use crate::competition::{Change, CompetitionBook, Fault, Fixture, Shape, Standings};
use crate::document::{Id, Millis};
use crate::engine::Team;
use crate::library::competitions::{Progress, Request};
use crate::library::{Library, Organising};
use crate::platform::time;
use crate::ui::route::{CompetitionView, Dialog, Page};
use crate::ui::state::{Navigation, Notices, Saves, use_intention, use_navigation, use_notices, use_saves};
use crate::ui::transfer::exporting;

const UNDONE: &str = "Undone.";

/// What follows a change once it is made.
#[derive(Clone, Default)]
pub struct Done {
    /// Empty for a change that shows for itself.
    pub text: String,
    pub then: Option<Arc<dyn Fn() + Send + Sync>>,
}

impl From<&str> for Done {
    fn from(text: &str) -> Self {
        Self { text: text.to_owned(), then: None }
    }
}

/// An open competition.
#[derive(Clone, Copy)]
pub struct Organiser {
    pub standings: Memo<Arc<Standings>>,
    organising: RwSignal<Organising>,
    /// For the change that is being previewed.
    done: StoredValue<Done>,
    shown: Memo<CompetitionView>,
    saves: Saves,
    notices: Notices,
    navigation: Navigation,
}

/// The [`Organiser`] of the competition that this component is within.
pub fn use_organiser() -> Organiser {
    expect_context()
}

impl Organiser {
    pub fn new(organising: Organising, shown: Memo<CompetitionView>) -> Self {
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

    pub fn shape(self) -> Shape {
        self.organising.read_untracked().book().opening.plan.shape
    }

    pub fn is_club(self) -> bool {
        self.shape() == Shape::Club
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

    /// Makes the change that is requested, or previews it, or else gives why not.
    ///
    /// Once it is made, it says that it is `done`, and offers to undo it.
    pub fn ask(self, done: Done, request: &Request) -> Result<(), String> {
        self.show(done, self.act(|organising, library| organising.ask(library, request, time::now())))
    }

    /// The same, with any refusal as a notice.
    pub fn try_change(self, done: &str, request: &Request) {
        self.tell(self.ask(done.into(), request));
    }

    /// [`Self::try_change`] for a change that is already worked out.
    pub fn change(self, done: &str, change: &Change) {
        self.try_change(done, &|_, _| Ok(change.clone()));
    }

    /// Notes that the umpire of `board`, or else the whole room, has been told who plays.
    pub fn note_play_begun(self, board: Option<usize>) {
        self.act(|organising, library| organising.note_play_begun(library, board, time::now()));
    }

    /// Sets up a match for `fixture`, and gives its id.
    pub fn start(self, fixture: Fixture, first: Team) -> Option<Id> {
        let started = self.act(|organising, library| organising.start_match(library, fixture, first, time::now()));
        self.saves.changed.notify();
        started.map_err(|fault| self.notices.say(fault.told_to(self.shape()))).ok()
    }

    /// What the waiting change would do.
    pub fn preview(self) -> Option<Preview> {
        self.organising.read().preview().cloned()
    }

    /// When the afternoon should finish without the waiting change, and with it.
    pub fn finish_times(self) -> Option<(Option<Millis>, Millis)> {
        self.organising.read().finish_times(time::now())
    }

    /// Makes the waiting change.
    pub fn go_ahead(self) {
        self.tell(self.show(self.done.get_value(), self.act(Organising::go_ahead).map(Progress::Made)));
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
            self.navigation.replace(&self.page(self.shown.get_untracked()));
            self.notices.say(
                "This competition’s save was changed elsewhere and no longer fits. \
                Both are kept, and this is the second.",
            );
        }
        outcome
    }

    fn tell(self, outcome: Result<(), String>) {
        if let Err(why) = outcome {
            self.notices.say(why);
        }
    }

    fn show(self, done: Done, outcome: Result<Progress, Fault>) -> Result<(), String> {
        let Progress::Made(step) = outcome.map_err(|fault| fault.told_to(self.shape()))? else {
            self.done.set_value(done);
            self.navigation.open(Dialog::Preview);
            return Ok(());
        };
        if let Some(follow) = done.then {
            follow();
        }
        if done.text.is_empty() {
            return Ok(());
        }
        self.navigation.close_dialog();
        let undo = move || {
            // The offer may outlast the page.
            if !self.organising.is_disposed() {
                let undone = self.act(|organising, library| organising.undo(library, step, time::now()));
                self.tell(self.show(UNDONE.into(), undone));
            }
        };
        if done.text == UNDONE {
            self.notices.say(UNDONE)
        } else {
            self.notices.offer(done.text, "Undo", undo)
        }
        Ok(())
    }
}
