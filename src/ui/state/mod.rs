//! What lasts from page to page. Each is a small `Copy` handle, provided as context and got by its `use_` function.

mod clock_watch;
mod draft;
mod history;
mod index;
mod intention;
mod navigation;
mod notices;
mod people;
mod preferences;
mod saves;

use leptos::prelude::*;

pub use clock_watch::{ClockWatch, use_clock_watch};
pub use draft::{FormMemory, Keepable, use_draft};
pub use index::{use_index, use_match_index};
pub use intention::{Intention, use_intention};
pub use navigation::{Navigation, use_navigation};
pub use notices::{Notice, Notices, use_notices};
pub use people::{People, use_people};
pub use preferences::{Preferences, use_preferences};
pub use saves::{Saves, use_saves};

use super::input::listen::observe;
use crate::platform::{offline, speech};

#[derive(Clone, Copy)]
struct FirstFrame(ReadSignal<bool>);

/// Provides them all. Call it within the router.
pub fn provide() {
    let notices = Notices::default();
    let navigation = Navigation::new(notices);
    let saves = Saves::new();
    provide_context(notices);
    provide_context(navigation);
    provide_context(saves);
    provide_context(Preferences::new(saves));
    provide_context(ClockWatch::new(saves, notices, navigation));
    provide_context(Intention::new(navigation));
    people::provide(saves, index::provide(saves));

    observe(&window(), speech::TROUBLE, move |trouble| notices.say(speech::explain(trouble)));

    // A hidden page draws no frames.
    let (is_drawn, set_drawn) = signal(document().hidden());
    if !is_drawn.get_untracked() {
        request_animation_frame(move || request_animation_frame(move || _ = set_drawn.try_set(true)));
    }
    provide_context(FirstFrame(is_drawn));

    let (status, set_status) = signal(offline::status());
    observe(&window(), offline::CHANGED, move |_| set_status.set(offline::status()));
    provide_context(status);
    Effect::new(move || {
        // A debug build keeps nothing, so that each reload shows the latest edit.
        if is_drawn.get() && !cfg!(debug_assertions) {
            offline::register();
        }
    });
}

/// Whether this copy is installed, works offline or has an update waiting.
pub fn use_offline_status() -> ReadSignal<offline::Status> {
    expect_context()
}

/// Whether the app has drawn its first frame since launch.
pub fn use_first_frame() -> ReadSignal<bool> {
    expect_context::<FirstFrame>().0
}
