//! The scoreboard in huge type, for a second screen.

use leptos::prelude::*;

use super::scorer::use_scorer;
use super::solo_best::SoloBest;
use crate::ui::components::{Scores, Sums};

#[component]
pub fn BigScoreboard() -> impl IntoView {
    let scorer = use_scorer();
    let latest = move || {
        let mut news = vec![scorer.with(|scorebook| scorebook.replay().consequence())];
        news.extend(scorer.board.read().flags.iter().cloned());
        news.join(" · ")
    };
    view! {
        <main class="stadium" class:at-break=move || scorer.board.read().sums.is_some()>
            <div class="board">
                <Scores board=scorer.board>
                    <SoloBest />
                </Scores>
                <Sums board=scorer.board />
            </div>
            <p class="latest" role="status">{latest}</p>
        </main>
    }
}
