//! How each game is scored.

use leptos::prelude::*;

use crate::games::{GAMES, Game};
use crate::report::Icon;
use crate::ui::components::{Banners, Link, TopBar};
use crate::ui::route::{MatchView, Page};

/// One game's guide, and the way to the others and back to the match that it was opened `from`.
#[component]
pub fn RulesPage(game: &'static Game, from: Option<String>) -> impl IntoView {
    let chip = |&game: &&'static Game| {
        let to = Page::Rules(game, from.clone());
        view! { <Link to class="button chip">{game.name}</Link> }
    };
    let chips = GAMES.iter().map(chip).collect_view();
    let back = |id| view! { <Link to=Page::Match(id, MatchView::Pad) class="tab back" icon=Icon::Die>"Back to the match"</Link> };
    view! {
        <Banners />
        <TopBar title="Rules">{from.map(back)}</TopBar>
        <main class="page">
            <div class="chips">{chips}</div>
            <p>
                "How Rowl Call scores the game. Where the rulebook is silent or at odds with itself we had to choose, "
                "and each choice is marked as our ruling. House rules can change many of them."
            </p>
            <div class="prose" inner_html=game.guide></div>
        </main>
    }
}
