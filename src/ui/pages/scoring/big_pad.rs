//! What the big pad has in place of the ordinary one's row of tools: Undo, and More for everything else.

use leptos::prelude::*;

use super::scorer::use_scorer;
use super::tools::{CoinToss, DetailsKey, GameTools, Redo, Undo};
use crate::games::{Key, Pad, Row};
use crate::report::Icon;
use crate::report::pad::{RowShape, entries_of};
use crate::ui::components::{DialogKey, Fold, Group, KeyRows, Modal, distinct};
use crate::ui::route::Dialog;
use crate::ui::state::use_navigation;

fn under_more(pad: &Pad) -> impl Iterator<Item = &Key> {
    pad.more.iter().flat_map(|(_, keys)| keys)
}

#[component]
pub fn UndoAndMore() -> impl IntoView {
    let pad = use_scorer().pad;
    let opens = distinct(move || {
        let pad = pad.read();
        entries_of(under_more(&pad).chain(&pad.tools).chain(pad.menus.iter().flat_map(|menu| &menu.keys)))
    });
    view! {
        <div class="tools" role="group" aria-label="Tools">
            <Undo />
            <DialogKey
                label="More"
                icon=Icon::More
                dialog=Dialog::More
                opens
                class:wanted=move || under_more(&pad.read()).any(|key| key.wanted)
            />
        </div>
    }
}

/// Redo repeats, so it comes first, in a dialog whose size does not change with the question.
#[component]
pub fn MoreDialog() -> impl IntoView {
    let scorer = use_scorer();
    let open = use_navigation().is_open(Dialog::More);
    let group = move |(title, keys): (&'static str, Vec<Key>)| {
        let shape = if keys.len().is_multiple_of(3) { RowShape::ThreeColumns } else { RowShape::Line };
        view! {
            <Group title>
                <KeyRows rows=vec![Row { shape, keys }] target=scorer.log() />
            </Group>
        }
    };
    let groups = move || scorer.pad.get().more.into_iter().map(group).collect_view();
    // When the Rowler must change, its symbols are only for letting a breach stand.
    let would_break_a_rule =
        Memo::new(move |_| scorer.pad.with(|pad| !pad.more.is_empty() && under_more(pad).all(|key| key.off.is_some())));
    view! {
        <Modal open title="More">
            <Show when=move || open.get()>
                <div class="stack tight pad-dialog more-keys">
                    <div class="tools">
                        <Redo />
                        <DetailsKey />
                        <GameTools />
                    </div>
                    <CoinToss />
                    <Show when=move || would_break_a_rule.get() fallback=groups>
                        <Fold title="It has been rowled already">{groups}</Fold>
                    </Show>
                </div>
            </Show>
        </Modal>
    }
}
