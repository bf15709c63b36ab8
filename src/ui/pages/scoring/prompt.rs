//! The question that the keys answer.

use leptos::prelude::*;

use super::scorer::use_scorer;
use crate::report::prompt::{DieLook, Tip};
use crate::ui::components::{Drawing, distinct};

/// Who is asked what, over any limit that is about to matter and anything that needs explaining.
#[component]
pub fn Question() -> impl IntoView {
    let scorer = use_scorer();
    let prompt = distinct(move || scorer.pad.read().prompt.clone());
    let dice = distinct(move || prompt.read().dice.clone());
    let flags = distinct(move || scorer.scoreboard.read().flags.clone());
    let tips = distinct(move || scorer.pad.read().tips.clone());
    let tip = |Tip { icons, text }| {
        view! { <p class="tip">{icons.into_iter().map(|icon| view! { <Drawing icon /> }).collect_view()} {text}</p> }
    };
    view! {
        <div class="prompt" role="status">
            <p class="question">
                {move || dice.get().into_iter().map(|die| view! { <DiePicture die /> }).collect_view()}
                <span class="asked">{move || prompt.read().who.clone()}</span>
                <span>{move || prompt.read().after_who()}</span>
            </p>
            <div class="prompt-notes">
                {move || flags.get().into_iter().map(|flag| view! { <b class="flag">{flag}</b> }).collect_view()}
                {move || {
                    Some(prompt.read().aside.clone())
                        .filter(|aside| !aside.is_empty())
                        .map(|aside| view! { <p>{aside}</p> })
                }} {move || tips.get().into_iter().map(tip).collect_view()}
            </div>
        </div>
    }
}

#[component]
fn DiePicture(die: DieLook) -> impl IntoView {
    view! {
        <span class="die" data-tone={<&str>::from(die.tone)} role="img" aria-label=die.words title=die.words>
            <Drawing icon=die.shape />
        </span>
    }
}
