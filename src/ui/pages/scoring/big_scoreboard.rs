//! The scoreboard in huge type, for a second screen.

use leptos::prelude::*;

use super::prompt::Prompt;
use super::scorer::use_scorer;
use crate::library::MatchListing;
use crate::platform::time;
use crate::ui::components::{Scores, Sentences, Sums};
use crate::ui::route::{MatchView, Page};
use crate::ui::state::{use_match_index, use_navigation};

#[component]
pub fn BigScoreboard() -> impl IntoView {
    let scorer = use_scorer();
    let has_ended = move || scorer.scoreboard.read().outcome.is_some();
    let sentences = move || view! { <Sentences sentences=scorer.story().sentences /> };
    view! {
        <main class="stadium" class:at-break=move || scorer.scoreboard.read().sums.is_some()>
            <div class="board">
                <Scores scoreboard=scorer.scoreboard whole_names=true />
                <Sums scoreboard=scorer.scoreboard />
            </div>
            <Prompt />
            <Show when=has_ended>{sentences} <FollowRematch /></Show>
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
