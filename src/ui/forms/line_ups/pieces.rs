//! The pieces that one player has, which can be swapped for another's or given away.

use leptos::prelude::*;

use super::draft::{LineUpsDraft, SideDraft};
use crate::engine::line_up::{give, player_of, swap};
use crate::engine::{Piece, Player};

#[component]
pub fn Hand(
    draft: LineUpsDraft,
    side: SideDraft,
    players: Memo<Vec<Player>>,
    /// The piece that has been tapped, and waits for another.
    picked: RwSignal<Option<&'static str>>,
    /// Whose hand it is. `None` is for the pieces that no one has.
    place: Option<usize>,
) -> impl IntoView {
    let pieces = Memo::new(move |_| {
        let players = players.read();
        let is_here = |piece: &Piece| match place {
            Some(place) => players.get(place).is_some_and(|player| player.pieces().contains(&piece.word)),
            None => !players.is_empty() && player_of(&players, piece.word).is_none(),
        };
        (draft.format.get().game.pieces)().into_iter().filter(is_here).collect::<Vec<_>>()
    });
    let tap = move |word: &'static str| match picked.try_update(Option::take).flatten() {
        Some(first) if first != word => side.change(|all| swap(all, first, word)),
        Some(_) => {}
        None => picked.set(Some(word)),
    };
    let chip = move |Piece { word, label, value }| {
        view! {
            <button
                type="button"
                class="piece"
                aria-pressed=move || (picked.get() == Some(word)).to_string()
                on:click=move |_| tap(word)
            >
                {label}
                {(value > 0).then(|| view! { <span class="card-note">{format!("+{value}")}</span> })}
            </button>
        }
    };
    let take = move |_| {
        if let Some(word) = picked.try_update(Option::take).flatten() {
            side.change(|all| give(all, word, place));
        }
    };
    let may_take = move || picked.get().is_some_and(|word| pieces.read().iter().all(|own| own.word != word));
    let is_shown =
        move || if place.is_some() { draft.format.get().game.lines_up_people() } else { !pieces.read().is_empty() };
    view! {
        <Show when=is_shown>
            <div class="hand">
                {place.is_none().then(|| view! { <span class="card-note">"No one has"</span> })}
                <For each=move || pieces.get() key=|piece| piece.word children=chip />
                // It keeps its room, so that nothing moves between the two taps.
                <button type="button" class="piece vacant" disabled=move || !may_take() on:click=take>
                    "Put it here"
                </button>
            </div>
        </Show>
    }
}
