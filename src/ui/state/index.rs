//! The index of matches or of competitions, for a page that lists or adds them up.

use std::time::Duration;

use leptos::prelude::*;

use super::{Saves, use_saves};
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

/// [`use_index`] for matches.
pub fn use_match_index() -> ReadSignal<Index<Scorebook>> {
    use_index()
}

/// An index that follows the saves for as long as the calling component lasts.
pub fn use_index<D: Document>() -> ReadSignal<Index<D>> {
    let saves = use_saves();
    let index = RwSignal::new(saves.read(Index::load));
    let check = move || {
        let mut turns = 0..CHECKED_AT_ONCE;
        if check_while(saves, index, &mut || turns.next().is_some()) {
            after(FIRST_SLICE_AFTER, move || check_the_rest(saves, index));
        }
    };
    check();
    let check_again = move |_: &(), _: Option<&()>, _: Option<()>| {
        saves.read(|library| index.write().begin_check(library));
        check();
    };
    Effect::watch(move || saves.changed.track(), check_again, false);
    index.read_only()
}

fn check_the_rest<D: Document>(saves: Saves, index: RwSignal<Index<D>>) {
    let end = time::steady() + SLICE_MS;
    if check_while(saves, index, &mut || time::steady() < end) {
        after(Duration::ZERO, move || check_the_rest(saves, index));
    }
}

/// Returns whether any save is still unchecked.
fn check_while<D: Document>(saves: Saves, index: RwSignal<Index<D>>, go_on: &mut dyn FnMut() -> bool) -> bool {
    let check = |index: &mut Index<D>| {
        let mut changed = false;
        saves.write(|library| {
            while !index.is_checked() && go_on() {
                changed |= index.check_next(library);
            }
        });
        (changed || index.is_checked(), !index.is_checked())
    };
    index.try_maybe_update(check).unwrap_or(false)
}
