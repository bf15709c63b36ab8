//! The scoreboard: over the pad, and in huge type on a page of its own. It needs only a [`Board`].

use leptos::prelude::*;

use super::sheet::MarkBox;
use super::{Each, Figures, by_position};
use crate::engine::DeliveryId;
use crate::report::board::{Board, Side};

/// A situation of more characters than this is set smaller, so that it stays on its line.
const ROOMY_SITUATION: usize = 40;
/// Likewise for a score, such as "123/4".
const ROOMY_SCORE: usize = 3;

/// Both sides' scores, how the match stands, and this round's deliveries. Children stand beside the sides.
#[component]
pub fn Scores(
    board: Memo<Board>,
    /// Makes each delivery a button.
    #[prop(optional)]
    on_amend: Option<Callback<DeliveryId>>,
    children: Children,
) -> impl IntoView {
    let situation = Memo::new(move |_| board.read().situation.clone());
    view! {
        <div class="scores">
            <div class="sides">
                <Each of=board items=|board| &board.sides key=by_position let:side>
                    <SideScore side />
                </Each>
                {children()}
            </div>
            <div class="state" class:finished=move || board.read().outcome.is_some()>
                <p class="situation" class:long=move || { situation.read().chars().count() > ROOMY_SITUATION }>{situation}</p>
                <p class="stage">{move || board.read().stage.clone()}</p>
            </div>
            <div class="facts">
                <Each of=board items=|board| &board.facts key=|_, fact| fact.label let:fact>
                    <div class="fact">
                        <span class="fact-label">{fact.read_untracked().label}</span>
                        <span class="fact-value">{move || fact.read().value.clone()}</span>
                    </div>
                </Each>
            </div>
            <div class="strip">
                <Each of=board items=|board| &board.strip key=by_position let:mark>
                    {move || view! { <MarkBox mark=mark.get() on_amend /> }}
                </Each>
            </div>
        </div>
    }
}

/// One side's name and total.
#[component]
pub fn SideScore(#[prop(into)] side: Signal<Side>) -> impl IntoView {
    view! {
        <div class="side" class:lit=move || side.read().lit>
            <span class="side-name">{move || side.read().name.clone()}</span>
            <span class="side-score" class:long=move || { side.read().score.chars().count() > ROOMY_SCORE }>{move || side.read().score.clone()}</span>
            <span class="side-note">{move || side.read().note.clone()}</span>
        </div>
    }
}

/// At a break, the sums to read aloud.
#[component]
pub fn Sums(board: Memo<Board>) -> impl IntoView {
    let sums = Memo::new(move |_| board.read().sums.clone());
    move || sums.get().map(|table| view! { <div class="sums"><Figures table /></div> })
}
