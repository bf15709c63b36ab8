//! The line-ups of a match: for a new one, and to correct one that is in play.

mod draft;
mod pieces;
mod players;

use leptos::prelude::*;

use crate::engine::{Team, TeamKey};
use crate::ui::components::EitherOr;
use crate::ui::route::Dialog;
use crate::ui::state::{People, use_navigation};
pub use draft::LineUpsDraft;
use pieces::Hands;
use players::Players;

/// How many earlier players are offered as buttons.
const PLAYER_CHIPS: usize = 12;

/// Whether the address names a dialog of [`LineUpFields`].
pub fn use_line_ups_open() -> Memo<bool> {
    let navigation = use_navigation();
    Memo::new(move |_| matches!(navigation.dialog.get(), Some(Dialog::Players(_) | Dialog::Pieces)))
}

/// Each side's names or, a tap away, their pieces. It opens at what the address names.
#[component]
pub fn LineUpFields(draft: LineUpsDraft, people: People) -> impl IntoView {
    let opened_at = use_navigation().dialog.get_untracked();
    let known = Memo::new(move |_| people.with(None, &|sides| sides.players_in(draft.format.get().game)));
    let spare = Memo::new(move |_| {
        let present: Vec<TeamKey> = draft.everyone().iter().map(|name| TeamKey::of(name)).collect();
        let known = known.get().into_iter().take(PLAYER_CHIPS + present.len());
        known.filter(|name| !present.contains(&TeamKey::of(name))).take(PLAYER_CHIPS).collect::<Vec<_>>()
    });
    let format = draft.format.get_untracked();
    let has_pieces = !(format.pieces)().is_empty();
    let shows_pieces = RwSignal::new(has_pieces && opened_at == Some(Dialog::Pieces));
    let is_opening = StoredValue::new(true);
    let names = move || {
        let wanted = opened_at.filter(|_| is_opening.get_value());
        let side =
            |&team: &Team| view! { <Players draft team spare is_wanted={wanted == Some(Dialog::Players(team))} /> };
        let turns = format!(
            "In batting order. Fewer than {} take turns to bat and to bowl, and the last name bowls first.",
            format.game.most_players
        );
        view! {
            {format.game.has_turns.then(|| view! { <small>{turns}</small> })}
            {format.teams().iter().map(side).collect_view()}
        }
    };
    let pieces = move || {
        is_opening.set_value(false);
        let help = move || match draft.has_pieces_to_deal() {
            true => "To swap two pieces, tap one and then the other.",
            false => "Add some names, and the pieces are dealt among them.",
        };
        view! {
            <small>{help}</small>
            {format.teams().iter().map(|&team| view! { <Hands draft team /> }).collect_view()}
        }
    };
    view! {
        {has_pieces
            .then(|| {
                view! {
                    <EitherOr labels=["Names", "Pieces"] is_second=shows_pieces on:change=move |_| draft.add_typed() />
                }
            })}
        <Show when=move || shows_pieces.get() fallback=names>
            {pieces()}
        </Show>
    }
}
