//! The screen for a projector. It turns its own pages, and follows what is entered in another window.

use std::time::Duration;

use leptos::prelude::*;

use super::boards::BoardLines;
use super::organiser::use_organiser;
use crate::competition::reports::Screen;
use crate::platform::device;
use crate::ui::components::Figures;
use crate::ui::input::listen::every;

const PAGE_FOR: Duration = Duration::from_secs(8);

#[component]
pub fn ScreenView() -> impl IntoView {
    let standings = use_organiser().standings;
    let page = RwSignal::new(0);
    every(PAGE_FOR, move || *page.write() += 1);
    device::keep_awake("screen", true);
    on_cleanup(|| device::keep_awake("screen", false));
    move || {
        let standings = standings.read();
        let Screen { boards, resting, tables } = standings.screen(page.get());
        view! {
            <main class="projected" class:won=standings.is_over()>
                <h2>{standings.progress()}</h2>
                <div class="on-boards">
                    {boards.into_iter().map(|line| view! { <BoardLines line /> }).collect_view()}
                </div>
                <div class="on-tables">
                    {tables.into_iter().map(|table| view! { <Figures table /> }).collect_view()}
                </div>
                <p class="resting">{(!resting.is_empty()).then(|| format!("Resting: {resting}"))}</p>
            </main>
        }
    }
}
