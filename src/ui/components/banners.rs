//! Notices that last: matches that are not being saved, and an update that waits.

use leptos::prelude::*;

use super::{Button, Look, Surface};
use crate::library::Failure;
use crate::platform::offline;
use crate::report::Icon;
use crate::ui::route::{CompetitionView, MatchView, Page};
use crate::ui::state::{use_navigation, use_notices, use_offline_status, use_saves};
use crate::ui::transfer::exporting;

/// A line across the top of a page. Its children are buttons with [`Look::Quiet`].
#[component]
pub fn Banner(surface: Surface, #[prop(into)] text: Signal<String>, children: Children) -> impl IntoView {
    view! {
        <div class="banner" data-surface={<&str>::from(surface)}>
            <p>{text}</p>
            {children()}
        </div>
    }
}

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
                <Banner surface=Surface::Alarm text=Signal::derive(move || cause().to_owned())>
                    <Button
                        look=Look::Quiet
                        label=format!("{} file", exporting::save_verb())
                        on_press=move || exporting::rescue(notices, saves)
                    />
                </Banner>
            </Show>
            <Show when=offers_update>
                <Banner surface=Surface::Gold text="An update is ready. Your matches are kept.">
                    <Button look=Look::Quiet label="Update" on_press=offline::apply_update />
                    <Button look=Look::Icon icon=Icon::Close label="Later" on_press=offline::put_off_update />
                </Banner>
            </Show>
        </aside>
    }
}
