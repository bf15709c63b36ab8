//! The screen for a projector. It turns its own pages, and follows what is entered in another window.

use std::time::Duration;

use leptos::prelude::*;

use super::boards::BoardLines;
use super::organiser::use_organiser;
use super::pace::FinishTime;
use crate::competition::reports::room;
use crate::competition::reports::wording;
use crate::platform::{device, time};
use crate::ui::components::Figures;
use crate::ui::input::listen::every;

const PAGE_FOR: Duration = Duration::from_secs(8);

#[component]
pub fn ScreenView() -> impl IntoView {
    let organiser = use_organiser();
    let standings = organiser.standings;
    let page = RwSignal::new(0);
    every(PAGE_FOR, move || *page.write() += 1);
    device::keep_awake("screen", true);
    on_cleanup(|| device::keep_awake("screen", false));
    let has_play = Memo::new(move |_| !standings.read().on_now().is_empty());
    Effect::watch(move || has_play.track(), move |_, _, _| organiser.note_play_begun(None), true);
    let screen = Memo::new(move |_| room::screen(&standings.read(), page.get(), time::today()));
    let resting = move || Some(screen.read().resting.clone()).filter(|names| !names.is_empty());
    view! {
        <main
            class="projected"
            class:by-average=move || standings.read().tables.iter().any(|table| table.is_by_average())
            class:won=move || standings.read().is_over()
        >
            <div class="projected-head">
                <h2>{move || wording::progress(&standings.read())}</h2>
                <FinishTime />
            </div>
            <div class="on-boards">
                {move || screen.get().boards.into_iter().map(|line| view! { <BoardLines line /> }).collect_view()}
            </div>
            <div class="on-tables">
                {move || screen.get().tables.into_iter().map(|table| view! { <Figures table /> }).collect_view()}
            </div>
            <p class="resting">{move || resting().map(|names| format!("Resting: {names}"))}</p>
        </main>
    }
}
