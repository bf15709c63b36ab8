//! What was asked for on one page, on its way to the page that does it: a change to a competition, or a format to play.

use leptos::prelude::*;

use super::navigation::Navigation;
use super::notices::Notice;
use crate::competition::Change;
use crate::competition::reports::Remedy;
use crate::document::Id;
use crate::games::Format;
use crate::ui::route::{CompetitionView, Page};

/// The competition's page makes the change, so that it is previewed and can be undone like any other.
#[derive(Clone, Copy)]
pub struct Intention {
    waiting: RwSignal<Option<(Id, Change)>>,
    format: StoredValue<Option<&'static Format>>,
    navigation: Navigation,
}

/// The app's [`Intention`].
pub fn use_intention() -> Intention {
    expect_context()
}

impl Intention {
    pub(super) fn new(navigation: Navigation) -> Self {
        Self { waiting: RwSignal::new(None), format: StoredValue::new(None), navigation }
    }

    /// Goes on to New match, with `format` chosen.
    pub fn play(self, format: &'static Format) {
        self.format.set_value(Some(format));
        self.navigation.replace(&Page::New);
    }

    /// The format that New match was opened to play, once.
    pub fn take_format(self) -> Option<&'static Format> {
        self.format.write_value().take()
    }

    /// `text`, with a button for any `remedy` in the competition `id`.
    pub fn notice(self, text: String, id: &Id, remedy: Option<Remedy>) -> Notice {
        let (notice, id) = (Notice::new(text), id.clone());
        match remedy {
            None => notice,
            Some(Remedy::Choose) => notice
                .offering("Choose", move || self.navigation.go(&Page::Competition(id.clone(), CompetitionView::Now))),
            Some(Remedy::GoAhead(change)) => notice.offering("See what it changes", move || self.ask(&id, &change)),
            Some(Remedy::Use(change)) => notice.offering("Use this result", move || self.ask(&id, &change)),
        }
    }

    /// The change that waits for the competition `id`. An effect that calls this runs again when one comes.
    pub fn take(self, id: &Id) -> Option<Change> {
        let is_for_it = self.waiting.read().as_ref().is_some_and(|(waiting, _)| waiting == id);
        is_for_it.then(|| self.waiting.write_untracked().take()).flatten().map(|(_, change)| change)
    }

    fn ask(self, id: &Id, change: &Change) {
        if !matches!(&*self.navigation.page.read_untracked(), Page::Competition(open, _) if open == id) {
            self.navigation.replace(&Page::Competition(id.clone(), CompetitionView::Now));
        }
        self.waiting.set(Some((id.clone(), change.clone())));
    }
}
