//! A fixture's match, for another umpire's phone.

use leptos::prelude::*;

use super::organiser::use_organiser;
use crate::file::code::CodeKind;
use crate::file::link;
use crate::library::matches;
use crate::platform::time;
use crate::ui::components::{CodeLink, Modal};
use crate::ui::route::Dialog;
use crate::ui::state::{use_navigation, use_saves};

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
            <div class="stack">{code}</div>
        </Modal>
    }
}
