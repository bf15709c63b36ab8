//! The scoreboard in huge type, for a second screen.

use leptos::prelude::*;

use super::scorer::use_scorer;
use crate::platform::time;
use crate::ui::components::{Scores, Show, Stars, Sums};
use crate::ui::route::{MatchView, Page};
use crate::ui::state::{use_match_index, use_navigation};

#[component]
pub fn BigScoreboard() -> impl IntoView {
    let scorer = use_scorer();
    let latest = move || {
        let board = scorer.board.read();
        let mut news = vec![scorer.with(|scorebook| scorebook.replay().consequence()), board.cue.clone()];
        news.extend(board.flags.iter().cloned());
        news.retain(|item| !item.is_empty());
        news.join(" · ")
    };
    view! {
        <main class="stadium" class:at-break=move || scorer.board.read().sums.is_some()>
            <div class="board">
                <Scores board=scorer.board />
                <Sums board=scorer.board />
            </div>
            <Stars board=scorer.board />
            <p class="latest" role="status">{latest}</p>
            <Show when=move || scorer.board.read().outcome.is_some()><FollowRematch /></Show>
        </main>
    }
}

/// Moves on to a rematch that begins while this result is showing.
#[component]
fn FollowRematch() -> impl IntoView {
    let navigation = use_navigation();
    let index = use_match_index();
    let since = time::now();
    let setup = use_scorer().with_untracked(|scorebook| scorebook.setup().clone());
    Effect::new(move || {
        let index = index.read();
        let mut later =
            index.readable().filter(|(_, listing)| listing.created > Some(since) && listing.result.outcome.is_none());
        if let Some((id, _)) = later.find(|(_, listing)| listing.is_rematch_of(&setup)) {
            navigation.replace(&Page::Match(id.to_owned(), MatchView::Scoreboard));
        }
    });
}
