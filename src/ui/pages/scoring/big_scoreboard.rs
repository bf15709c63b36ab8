//! The scoreboard in huge type, for a second screen.

use leptos::prelude::*;

use super::prompt::Question;
use super::scorer::use_scorer;
use crate::library::MatchListing;
use crate::platform::time;
use crate::report::words::dotted;
use crate::ui::components::{Deliveries, Figures, NewsStrip, Scores, distinct};
use crate::ui::route::{MatchView, Page};
use crate::ui::state::{use_match_index, use_navigation};

#[component]
pub fn BigScoreboard() -> impl IntoView {
    let scorer = use_scorer();
    let has_ended = move || scorer.scoreboard.read().outcome.is_some();
    let sentences = move || view! { <p>{scorer.story().sentences.join(" ")}</p> };
    let scoreboard = scorer.scoreboard;
    let sums = distinct(move || scoreboard.read().sums.clone());
    view! {
        <main class="stadium">
            <Scores scoreboard in_full=true />
            {move || sums.get().map(|table| view! { <Figures table /> })}
            <Show when=move || sums.read().is_none()>
                <p class="stadium-stage">{move || scoreboard.with(|board| dotted(&board.stage, &board.aside))}</p>
                <Deliveries scoreboard />
            </Show>
            <Show
                when=has_ended
                fallback=move || {
                    view! {
                        <NewsStrip scoreboard />
                        <Question attr:hidden=move || scoreboard.read().interval.is_some() />
                    }
                }
            >
                {sentences}
                <FollowRematch />
            </Show>
        </main>
    }
}

/// Moves on to a rematch that is set up, or played on, while this result is showing.
#[component]
fn FollowRematch() -> impl IntoView {
    let navigation = use_navigation();
    let index = use_match_index();
    let scorer = use_scorer();
    let since = time::now();
    let setup = scorer.with_untracked(|scorebook| scorebook.setup().clone());
    let created = scorer.with_untracked(|scorebook| scorebook.header.created);
    Effect::new(move || {
        let is_rematch = |listing: &MatchListing| {
            listing.created > created && listing.result.outcome.is_none() && listing.is_rematch_of(&setup)
        };
        let index = index.read();
        let mut changed = index.newest_first().into_iter().take_while(|save| save.updated > since);
        if let Some(rematch) = changed.find(|save| save.contents.as_ref().is_ok_and(is_rematch)) {
            navigation.replace(&Page::Match(rematch.id.clone(), MatchView::Scoreboard));
        }
    });
}
