//! What the big pad has in place of the ordinary one's row of tools: Undo, and More for everything else.

use leptos::prelude::*;

use super::scorer::use_scorer;
use super::tools::{CoinToss, GameTools, Redo, Undo};
use crate::games::Row;
use crate::report::Icon;
use crate::report::pad::RowShape;
use crate::ui::components::{Drawing, KeyRows, Modal};
use crate::ui::route::Dialog;
use crate::ui::state::use_navigation;

#[component]
pub fn UndoAndMore() -> impl IntoView {
    let scorer = use_scorer();
    let navigation = use_navigation();
    view! {
        <div class="tools">
            <Undo />
            <button
                type="button"
                class="key plain more"
                class:wanted=move || scorer.pad.read().more.iter().any(|key| key.wanted)
                data-press="key"
                on:click=move |_| navigation.open(Dialog::More)
            >
                <Drawing icon=Icon::More />
                <span class="label">"More"</span>
            </button>
        </div>
    }
}

#[component]
pub fn MoreDialog() -> impl IntoView {
    let scorer = use_scorer();
    let open = use_navigation().is_open(Dialog::More);
    let rows = Signal::derive(move || vec![Row { shape: RowShape::Large, keys: scorer.pad.read().more.clone() }]);
    view! {
        <Modal open title="More">
            <Show when=move || open.get()>
                <div class="more-keys">
                    <KeyRows rows target=scorer.log() />
                    <CoinToss />
                    <div class="row large">
                        <GameTools />
                        <Redo />
                    </div>
                </div>
            </Show>
        </Modal>
    }
}
