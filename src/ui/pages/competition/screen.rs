//! The screen for a projector. It turns its own pages, and follows what is entered in another window.

use std::time::Duration;

use leptos::html;
use leptos::prelude::*;
use web_sys::HtmlElement;

use super::organiser::use_organiser;
use super::pace::FinishTime;
use crate::competition::reports::{BoardLine, room, wording};
use crate::platform::{device, time};
use crate::ui::components::{Face, Figures};
use crate::ui::input::listen::{every, observe};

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

    let [boards, tables] = [(); 2].map(|()| NodeRef::<html::Div>::new());
    let fit_both =
        move || [boards, tables].iter().filter_map(|pane| pane.try_get_untracked()?).for_each(|pane| fit(&pane));
    Effect::watch(move || (page.track(), screen.track()), move |_, _, _| request_animation_frame(fit_both), true);
    observe(&window(), "resize", move |_| fit_both());
    view! {
        <main class="projector" data-surface="board" class:won=move || standings.read().is_over()>
            <header>
                <h2>{move || wording::progress(&standings.read())}</h2>
                <FinishTime />
            </header>
            <div class="stack tight" node_ref=boards>
                {move || screen.get().boards.into_iter().map(|line| view! { <Board line /> }).collect_view()}
                {move || resting().map(|names| view! { <p>"Resting: " {names}</p> })}
            </div>
            <div class="stack tight" node_ref=tables>
                {move || screen.get().tables.into_iter().map(|table| view! { <Figures table /> }).collect_view()}
            </div>
        </main>
    }
}

/// Nobody can scroll a projector, so a pane whose names have wrapped too far has its type made smaller until it fits.
fn fit(pane: &HtmlElement) {
    for twentieths in (6..=20).rev() {
        _ = HtmlElement::style(pane).set_property("--fit", &(f64::from(twentieths) / 20.0).to_string());
        if pane.scroll_height() <= pane.client_height() {
            break;
        }
    }
}

#[component]
fn Board(line: BoardLine) -> impl IntoView {
    let BoardLine { board, now, next, .. } = line;
    view! {
        <section class="board-card" aria-label=format!("Board {}", board + 1)>
            {Face::Numbered(board + 1).small()}
            <div class="fixture">
                <h3>{if now.is_empty() { "Free".to_owned() } else { now }}</h3>
                {(!next.is_empty()).then(|| view! { <small>"Next: " {next}</small> })}
            </div>
        </section>
    }
}
