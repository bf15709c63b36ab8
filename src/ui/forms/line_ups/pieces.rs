//! The pieces that each player has, which can be swapped for another's or given away.

use leptos::prelude::*;

use super::draft::LineUpsDraft;
use crate::engine::{Piece, Team};
use crate::report::words::isolated;
use crate::ui::components::{Group, List};

/// Each of one side's players, with their pieces.
#[component]
pub fn Hands(draft: LineUpsDraft, team: Team) -> impl IntoView {
    let size = Memo::new(move |_| draft.sides.read()[team].players().len());
    let title = Signal::derive(move || isolated(&draft.names.read()[team]));
    let picked = RwSignal::new(None);
    view! {
        <Group title attr:hidden=move || size.get() == 0>
            <List>
                <For each=move || 0..size.get() key=|place| *place let:place>
                    <Hand draft team picked place=Some(place) />
                </For>
                <Show when=move || !draft.sides.read()[team].hand(None).is_empty()>
                    <Hand draft team picked place=None />
                </Show>
            </List>
        </Group>
    }
}

#[component]
fn Hand(
    draft: LineUpsDraft,
    team: Team,
    /// The piece that has been tapped, and waits for another.
    picked: RwSignal<Option<&'static str>>,
    /// Whose hand it is. `None` is for the pieces that no one has.
    place: Option<usize>,
) -> impl IntoView {
    let pieces = Memo::new(move |_| draft.sides.read()[team].hand(place));
    let tap = move |word: &'static str| match picked.try_update(Option::take).flatten() {
        Some(first) if first != word => draft.change(|sides| sides[team].swap(first, word)),
        Some(_) => {}
        None => picked.set(Some(word)),
    };
    let chip = move |Piece { word, label, value, .. }| {
        view! {
            <button
                type="button"
                class="button"
                data-look="tile"
                aria-pressed=move || (picked.get() == Some(word)).to_string()
                on:click=move |_| tap(word)
            >
                {label}
                {(value > 0).then(|| view! { <span>{format!("+{value}")}</span> })}
            </button>
        }
    };
    let take = move |_| {
        if let Some(word) = picked.try_update(Option::take).flatten() {
            draft.change(|sides| sides[team].give(word, place));
        }
    };
    let may_take = move || picked.get().is_some_and(|word| pieces.read().iter().all(|piece| piece.word != word));
    let holder = move || match place {
        Some(place) => draft.sides.read()[team].players().get(place).map(|player| isolated(&player.name)),
        None => Some("No one has".to_owned()),
    };
    view! {
        <li class="list-row">
            <fieldset class="hand">
                <legend>{holder}</legend>
                <div class="chips">
                    <For each=move || pieces.get() key=|piece| piece.word children=chip />
                    // It keeps its room, so that nothing moves between the two taps.
                    <button
                        type="button"
                        class="button"
                        data-look="tile"
                        data-vacant
                        disabled=move || !may_take()
                        on:click=take
                    >
                        "Put it here"
                    </button>
                </div>
            </fieldset>
        </li>
    }
}
