//! How each game is scored.

use leptos::prelude::*;

use crate::games::{GAMES, Game};
use crate::ui::components::{Frame, Link};
use crate::ui::route::Page;

/// One game's guide, and the way to the others.
#[component]
pub fn RulesPage(game: &'static Game) -> impl IntoView {
    let chip = |&game: &&'static Game| view! { <Link to=Page::Rules(game) class="button chip">{game.name}</Link> };
    view! {
        <Frame title="Rules">
            <div class="chips">{GAMES.iter().map(chip).collect_view()}</div>
            <p>
                "How Rowl Call scores the game. Where the rulebook is silent or at odds with itself we had to choose, "
                "and each choice is marked as our ruling. House rules can change many of them."
            </p>
            <div class="prose" inner_html=game.guide></div>
        </Frame>
    }
}
