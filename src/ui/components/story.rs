//! The story of a match: beneath its result, and on its poster.

use leptos::prelude::*;

use super::{Card, ChartView, Confetti, Drawing, Figures, HonoursList, StandingBoard};
use crate::report::Icon;
use crate::report::chart::Chart;
use crate::report::story::Story;
use crate::report::table::Table;

#[component]
pub fn StoryCard(sentences: Vec<String>, innings: Option<Table>, chase: Option<Chart>) -> impl IntoView {
    (!sentences.is_empty() || innings.is_some() || chase.is_some()).then(|| {
        view! {
            <Card label="The story of the match">
                {sentences.into_iter().map(|sentence| view! { <p>{sentence}</p> }).collect_view()}
                {innings.map(|table| view! { <Figures table /> })} {chase.map(|chart| view! { <ChartView chart /> })}
            </Card>
        }
    })
}

/// One page for the fridge, or a picture to send.
#[component]
pub fn Poster(story: Story) -> impl IntoView {
    let Story { standing, honours, sentences, chase, .. } = story;
    let has_winner = standing.winner.is_some();
    view! {
        <article class="poster paper-page" aria-label="The poster">
            <StandingBoard standing>{has_winner.then(Confetti)}</StandingBoard>
            <HonoursList honours />
            <div class="poster-story">
                <div class="stack tight">
                    {sentences.into_iter().map(|sentence| view! { <p>{sentence}</p> }).collect_view()}
                </div>
                {chase.map(|chart| view! { <ChartView chart /> })}
            </div>
            <footer>
                <Drawing icon=Icon::Logo />
                <b>"Rowl Call"</b>
            </footer>
        </article>
    }
}
