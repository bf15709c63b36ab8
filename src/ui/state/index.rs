//! The index of matches and that of competitions. Each is loaded when a page first wants it, and shared from then on.

use std::time::Duration;

use leptos::prelude::*;

use super::Saves;
use crate::competition::CompetitionBook;
use crate::document::Millis;
use crate::library::{Document, Index};
use crate::platform::time;
use crate::scorebook::Scorebook;
use crate::ui::input::listen::after;

/// Saves checked before the page is drawn: the latest, which are the likeliest to have changed.
const CHECKED_AT_ONCE: usize = 6;
/// The rest are checked in slices short enough to keep the page responsive, once it has been drawn.
const SLICE_MS: Millis = 12;
const FIRST_SLICE_AFTER: Duration = Duration::from_millis(60);

struct Shared<D: Document> {
    index: RwSignal<Index<D>>,
    /// The [`Saves::edition`] that it was last checked against, once it has been loaded.
    edition: StoredValue<Option<u64>>,
    /// How many components are using it. With none, checking stops, so that it never slows the pad.
    readers: StoredValue<usize>,
    saves: Saves,
}

impl<D: Document> Clone for Shared<D> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<D: Document> Copy for Shared<D> {}

/// That of matches, and that of competitions.
pub(super) type Indexes = (ReadSignal<Index<Scorebook>>, ReadSignal<Index<CompetitionBook>>);

/// Provides both. The signals that it gives are not checked until [`use_index`] is called.
pub(super) fn provide(saves: Saves) -> Indexes {
    (Shared::provide(saves), Shared::provide(saves))
}

/// [`use_index`] for matches.
pub fn use_match_index() -> ReadSignal<Index<Scorebook>> {
    use_index()
}

/// An index that follows the saves for as long as the calling component lasts.
pub fn use_index<D: Document>() -> ReadSignal<Index<D>> {
    let shared: Shared<D> = expect_context();
    *shared.readers.write_value() += 1;
    on_cleanup(move || _ = shared.readers.try_update_value(|readers| *readers -= 1));
    shared.catch_up();
    Effect::watch(move || shared.saves.changed.track(), move |_, _, _| shared.catch_up(), false);
    shared.index.read_only()
}

impl<D: Document> Shared<D> {
    fn provide(saves: Saves) -> ReadSignal<Index<D>> {
        let index = RwSignal::default();
        provide_context(Self { index, edition: StoredValue::new(None), readers: StoredValue::new(0), saves });
        index.read_only()
    }

    fn catch_up(self) {
        let edition = self.saves.edition();
        match self.edition.write_value().replace(edition) {
            None => self.index.set(self.saves.read(Index::load)),
            Some(checked) if checked != edition => self.saves.read(|library| self.index.write().begin_check(library)),
            Some(_) => return,
        }
        let mut turns = 0..CHECKED_AT_ONCE;
        if self.check_while(&mut || turns.next().is_some()) {
            after(FIRST_SLICE_AFTER, move || self.check_the_rest(edition));
        }
    }

    fn check_the_rest(self, edition: u64) {
        let end = time::steady() + SLICE_MS;
        if self.edition.get_value() != Some(edition) {
            // A later check has taken over.
        } else if self.readers.get_value() == 0 {
            self.edition.set_value(Some(edition.wrapping_sub(1)));
        } else if self.check_while(&mut || time::steady() < end) {
            after(Duration::ZERO, move || self.check_the_rest(edition));
        }
    }

    /// Returns whether any save is still unchecked.
    fn check_while(self, go_on: &mut dyn FnMut() -> bool) -> bool {
        let check = |index: &mut Index<D>| {
            let mut changed = false;
            self.saves.write(|library| {
                while !index.is_checked() && go_on() {
                    changed |= index.check_next(library);
                }
            });
            (changed || index.is_checked(), !index.is_checked())
        };
        self.index.try_maybe_update(check).unwrap_or(false)
    }
}
