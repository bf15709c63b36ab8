//! What the big pad has in place of the ordinary one's row of tools: Undo, and More for everything else.

use leptos::prelude::*;

use super::scorer::use_scorer;
use super::tools::{CoinToss, GameTools, Redo, Undo};
use crate::games::Row;
use crate::report::Icon;
use crate::report::pad::RowShape;
use crate::ui::components::{Drawing, Fold, KeyRows, Modal};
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

/// Redo repeats, so it comes first, in a dialog whose size does not change with the question.
#[component]
pub fn MoreDialog() -> impl IntoView {
    let scorer = use_scorer();
    let open = use_navigation().is_open(Dialog::More);
    let rows = Signal::derive(move || vec![Row { shape: RowShape::Large, keys: scorer.pad.read().more.clone() }]);
    let keys = move || view! { <KeyRows rows target=scorer.log() /> };
    // When the Rowler must change, its symbols are only for letting a breach stand.
    let would_break_a_rule =
        Memo::new(move |_| scorer.pad.with(|pad| !pad.more.is_empty() && pad.more.iter().all(|key| key.off.is_some())));
    view! {
        <Modal open title="More">
            <Show when=move || open.get()>
                <div class="more-keys">
                    <div class="row large">
                        <Redo />
                        <GameTools />
                    </div>
                    <Show when=move || would_break_a_rule.get() fallback=keys>
                        <Fold title="It has been rowled already">{keys()}</Fold>
                    </Show>
                    <CoinToss />
                </div>
            </Show>
        </Modal>
    }
}
