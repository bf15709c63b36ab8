//! The codes for other umpires' phones: a board's fixtures, and one fixture's match.

use leptos::prelude::*;

use super::organiser::use_organiser;
use crate::file::code::CodeKind;
use crate::file::{link, slips};
use crate::library::matches;
use crate::platform::time;
use crate::report::words::count;
use crate::ui::components::{CodeLink, Modal};
use crate::ui::route::Dialog;
use crate::ui::state::{use_navigation, use_saves};

#[component]
pub fn BoardCodeDialog() -> impl IntoView {
    let organiser = use_organiser();
    let navigation = use_navigation();
    let board = move || if let Some(Dialog::BoardCode(board)) = navigation.dialog.get() { Some(board) } else { None };
    Effect::new(move || {
        if let Some(board) = board() {
            untrack(|| organiser.note_play_begun(Some(board)));
        }
    });
    let code = move || {
        let board = board()?;
        let its_slips = organiser.with(|book, standings| book.slips(standings, board));
        let purpose = match its_slips.slips.len() {
            0 => "No fixture is waiting on this board.".to_owned(),
            waiting => format!("Its umpire scans this once, for {}.", count(waiting as i32, "fixture")),
        };
        Some(view! {
            <p>{purpose}</p>
            <CodeLink
                kind=CodeKind::Board
                packed=Some(slips::pack_board(&its_slips))
                label="Or send the umpire this link"
            />
        })
    };
    let title = Signal::derive(move || format!("Board {}", board().unwrap_or(0) + 1));
    view! {
        <Modal open=Memo::new(move |_| board().is_some()) title>
            {code}
        </Modal>
    }
}

#[component]
pub fn SendDialog() -> impl IntoView {
    let standings = use_organiser().standings;
    let navigation = use_navigation();
    let saves = use_saves();
    let id = Memo::new(move |_| {
        let Some(Dialog::Send(fixture)) = navigation.dialog.get() else { return None };
        standings.read().in_play(fixture)?.match_id().cloned()
    });
    let code = move || match id.get().and_then(|id| saves.read(|library| matches::that_counts(library, &id))) {
        Some(scorebook) => view! {
            <p>
                "The other umpire scans this, scores the match, and sends it back. "
                "Scan or open what they send, and it drops into its fixture."
            </p>
            <CodeLink
                kind=CodeKind::Match
                packed=link::pack(&scorebook.paused_at(time::now())).ok()
                label="Or send them this link"
            />
        }
        .into_any(),
        None => view! { <p>"Its match is not on this device, or cannot be opened."</p> }.into_any(),
    };
    view! {
        <Modal open=Memo::new(move |_| id.read().is_some()) title="Send it to another umpire">
            {code}
        </Modal>
    }
}
