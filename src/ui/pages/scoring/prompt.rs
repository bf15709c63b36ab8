//! The lines between the scoreboard and the keys.

use leptos::prelude::*;

use super::scorer::use_scorer;
use crate::report::prompt::{DieLook, Tip};
use crate::ui::components::{Drawing, distinct};

/// With no more rows of keys than this, there is room for the lines to wrap.
const FEW_ROWS: usize = 2;

/// What just happened, what to move, and what is asked now. A screen reader hears it, with the score, after each tap.
#[component]
pub fn Prompt() -> impl IntoView {
    let scorer = use_scorer();
    let prompt = distinct(move || scorer.pad.read().prompt.clone());
    let dice = distinct(move || prompt.read().dice.clone());
    let cue = distinct(move || scorer.scoreboard.read().cue.clone());
    let flags = distinct(move || scorer.scoreboard.read().flags.clone());
    let roomy = distinct(move || scorer.pad.read().rows.len() <= FEW_ROWS && scorer.scoreboard.read().sums.is_none());
    view! {
        <div class="prompt" class:roomy=roomy role="status">
            <div class="news" class:cued=move || !cue.read().is_empty()>
                <span class="consequence" class:unseen=move || prompt.read().question.is_empty()>
                    {move || scorer.with(|scorebook| scorebook.replay().consequence())}
                </span>
                <p class="cue">{cue}</p>
                {move || flags.get().into_iter().map(|flag| view! { <span class="flag">{flag}</span> }).collect_view()}
            </div>
            <span class="unseen">{move || scorer.scoreboard.read().spoken()}</span>
            <div class="asking" hidden=move || prompt.read().question.is_empty()>
                {move || dice.get().into_iter().map(|die| view! { <DiePicture die /> }).collect_view()}
                <p class="question">
                    <span class="asked">{move || prompt.read().who.clone()}</span>
                    <span>{move || prompt.read().after_who()}</span>
                </p>
                <p class="gloss">{move || prompt.read().aside.clone()}</p>
            </div>
        </div>
    }
}

#[component]
fn DiePicture(die: DieLook) -> impl IntoView {
    view! {
        <span class=format!("die {}", <&str>::from(die.tone)) role="img" aria-label=die.words title=die.words>
            <Drawing icon=die.shape />
        </span>
    }
}

/// What has no key, or needs explaining.
#[component]
pub fn Tips() -> impl IntoView {
    let scorer = use_scorer();
    let tips = distinct(move || scorer.pad.read().tips.clone());
    let tip = |Tip { icons, text }| {
        view! {
            <p class="tip">
                {icons.into_iter().map(|icon| view! { <Drawing icon /> }).collect_view()} <span>{text}</span>
            </p>
        }
    };
    view! {
        <div class="tips" class:alone=move || scorer.pad.read().rows.len() == 1>
            {move || tips.get().into_iter().map(tip).collect_view()}
        </div>
    }
}
