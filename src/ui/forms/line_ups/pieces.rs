//! The pieces that one player has, which can be swapped for another's or given away.

use leptos::prelude::*;

use super::draft::LineUpsDraft;
use crate::engine::{Piece, Team};

#[component]
pub fn Hand(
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
                class="piece"
                aria-pressed=move || (picked.get() == Some(word)).to_string()
                on:click=move |_| tap(word)
            >
                {label}
                {(value > 0).then(|| view! { <small>{format!("+{value}")}</small> })}
            </button>
        }
    };
    let take = move |_| {
        if let Some(word) = picked.try_update(Option::take).flatten() {
            draft.change(|sides| sides[team].give(word, place));
        }
    };
    let may_take = move || picked.get().is_some_and(|word| pieces.read().iter().all(|piece| piece.word != word));
    view! {
        <div class="hand">
            {place.is_none().then(|| view! { <small>"No one has"</small> })}
            <For each=move || pieces.get() key=|piece| piece.word children=chip />
            // It keeps its room, so that nothing moves between the two taps.
            <button type="button" class="piece vacant" disabled=move || !may_take() on:click=take>
                "Put it here"
            </button>
        </div>
    }
}
