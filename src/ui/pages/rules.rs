//! How each game is played and scored.

use leptos::prelude::*;

use crate::document::Id;
use crate::games::{GAMES, Game};
use crate::report::Icon;
use crate::report::legend::{Explained, Legend};
use crate::ui::components::{Banners, Drawing, Link, Look, TopBar};
use crate::ui::route::{MatchView, Page};

/// Where a guide has its picture key.
const PICTURE_KEY: &str = "<!-- picture key -->";

/// One game's guide, and the way to the others and back to the match that it was opened `from`.
#[component]
pub fn RulesPage(game: &'static Game, from: Option<Id>) -> impl IntoView {
    let chip = |&game: &&'static Game| {
        let to = Page::Rules(game, from.clone());
        view! { <Link to look=Look::Chip label={game.name} /> }
    };
    let chips = GAMES.iter().map(chip).collect_view();
    let practise = from.is_none().then(|| {
        view! { <Link to=Page::Practice(game) look=Look::Quiet icon=Icon::Play label="Practise" /> }
    });
    let back = |id| {
        view! { <Link to=Page::Match(id, MatchView::Pad) look=Look::Quiet icon=Icon::Die label="Back to the match" /> }
    };
    let (before_the_key, after_the_key) = game.guide.split_once(PICTURE_KEY).unwrap_or((game.guide, ""));
    view! {
        <Banners />
        <TopBar title="Rules">{practise} {from.map(back)}</TopBar>
        <main class="page">
            <div class="chips">{chips}</div>
            <div class="prose" inner_html=before_the_key></div>
            {(game.legends)().into_iter().map(|legend| view! { <PictureKey legend /> }).collect_view()}
            <div class="prose" inner_html=after_the_key></div>
        </main>
    }
}

#[component]
fn PictureKey(legend: Legend) -> impl IntoView {
    let symbol = |Explained { icon, tone, name, meaning }| {
        view! {
            <li>
                <span class=format!("face {}", <&str>::from(tone))>
                    <Drawing icon />
                </span>
                <span class="card-lines">
                    <span class="card-title">{name}</span>
                    <small>{meaning}</small>
                </span>
            </li>
        }
    };
    view! {
        <div class="picture-key">
            <h3>{legend.title}</h3>
            <ul>{legend.symbols.into_iter().map(symbol).collect_view()}</ul>
        </div>
    }
}
