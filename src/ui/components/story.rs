//! The story of a match: in parts for the result, and whole for the fridge and a shared link.

use leptos::prelude::*;

use super::{ChartView, Drawing, Figures};
use crate::report::Icon;
use crate::report::story::{Moment, Story};

/// The most chases that a page has room for. They are the last.
const MOST_CHASES: usize = 3;
/// With more players a side than this, a page is set smaller.
const ROOMY_PLAYERS: usize = 4;

#[component]
pub fn Sentences(sentences: Vec<String>) -> impl IntoView {
    view! {
        <div class="sentences">{sentences.into_iter().map(|sentence| view! { <p>{sentence}</p> }).collect_view()}</div>
    }
}

/// A line for each player, side by side.
#[component]
pub fn Moments(sides: Vec<(String, Vec<Moment>)>) -> impl IntoView {
    let line = |Moment { name, line }| {
        view! {
            <li>
                <b>{name}</b>
                " "
                <span>{line}</span>
            </li>
        }
    };
    let side = |(name, moments): (String, Vec<Moment>)| {
        view! {
            <div>
                <h2>{name}</h2>
                <ul class="plain-list">{moments.into_iter().map(line).collect_view()}</ul>
            </div>
        }
    };
    view! { <div class="moments">{sides.into_iter().map(side).collect_view()}</div> }
}

/// All of it on one page.
#[component]
pub fn Keepsake(story: Story) -> impl IntoView {
    let Story { title, headline, has_winner, sentences, totals, sides, mut chases, occasion } = story;
    let players = sides.iter().map(|(_, moments)| moments.len()).max().unwrap_or(0);
    let chases = chases.split_off(chases.len().saturating_sub(MOST_CHASES));
    view! {
        <section class="keepsake" class:crowded={players > ROOMY_PLAYERS} class:unnamed={players == 0}>
            <div class="keepsake-head">
                <Drawing icon=if has_winner { Icon::Trophy } else { Icon::Die } />
                <p class="fixture-title">{title}</p>
                <h2>{headline}</h2>
                <p class="occasion">{occasion}</p>
            </div>
            <Sentences sentences />
            <Figures table=totals />
            <div class="chases">{chases.into_iter().map(|chart| view! { <ChartView chart /> }).collect_view()}</div>
            <Moments sides />
        </section>
    }
}
