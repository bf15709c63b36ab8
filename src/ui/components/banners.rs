//! Notices that last: matches that are not being saved, and an update that waits.

use leptos::prelude::*;

use super::{Button, IconButton};
use crate::library::Failure;
use crate::platform::offline;
use crate::report::Icon;
use crate::ui::route::{CompetitionView, MatchView, Page};
use crate::ui::state::{use_navigation, use_notices, use_offline_status, use_saves};
use crate::ui::transfer::exporting;

/// The one that matters most, if any. Every page has a place for it.
#[component]
pub fn Banners() -> impl IntoView {
    let saves = use_saves();
    let notices = use_notices();
    let status = use_offline_status();
    let cause = move || match saves.failure.get() {
        Some(Failure::Denied) => "Not being saved: this browser blocks storage.",
        _ => "Not being saved: storage is full. Delete old matches for good.",
    };
    let page = use_navigation().page;
    // Nobody is at a screen that is there to be watched.
    let is_watched = move || {
        matches!(*page.read(), Page::Competition(_, CompetitionView::Screen) | Page::Match(_, MatchView::Scoreboard))
    };
    // An update reloads the page, which would lose what is only in memory.
    let offers_update = move || status.read().update_waits && saves.failure.read().is_none() && !is_watched();
    view! {
        <aside class="banners" aria-label="Notices" aria-live="polite">
            <Show when=move || saves.failure.read().is_some()>
                <div class="banner alarm">
                    <p>{cause}</p>
                    <Button
                        label=format!("{} file", exporting::save_verb())
                        on_press=move || exporting::rescue(notices, saves)
                    />
                </div>
            </Show>
            <Show when=offers_update>
                <div class="banner">
                    <p>"An update is ready. Your matches are kept."</p>
                    <Button label="Update" on_press=offline::apply_update />
                    <IconButton icon=Icon::Close label="Later" on_press=offline::put_off_update />
                </div>
            </Show>
        </aside>
    }
}
