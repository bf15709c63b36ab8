//! Wins, losses, best legs and each die's figures.

use leptos::prelude::*;

use crate::library::records::{self, Records};
use crate::platform::time;
use crate::ui::components::{Figures, Frame};
use crate::ui::state::use_match_index;

/// The records of every match on this device.
#[component]
pub fn RecordsPage() -> impl IntoView {
    let index = use_match_index();
    let games = Memo::new(move |shown: Option<&Option<Vec<Records>>>| {
        let index = index.read();
        if !index.is_checked() {
            return shown.cloned().flatten();
        }
        let played: Vec<_> = index.played().into_iter().map(|(_, listing)| listing).collect();
        Some(records::of(&played, time::date))
    });
    let panel = |Records { game, tables }| {
        view! {
            <div class="panel stack records">
                <h2>{game}</h2>
                {tables.into_iter().map(|table| view! { <Figures table /> }).collect_view()}
            </div>
        }
    };
    view! {
        <Frame title="Records">
            {move || match games.get() {
                None => view! { <p class="empty">"Adding up…"</p> }.into_any(),
                Some(games) if games.is_empty() => view! { <p class="empty">"No records yet. Finish a leg and they begin."</p> }.into_any(),
                Some(games) => games.into_iter().map(panel).collect_view().into_any(),
            }}
        </Frame>
    }
}
