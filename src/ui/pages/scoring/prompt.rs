//! The lines between the scoreboard and the keys.

use leptos::prelude::*;

use super::scorer::use_scorer;
use crate::report::board::Board;
use crate::report::prompt::{DieLook, Tip};
use crate::ui::components::{Drawing, Each, by_position};

/// With no more rows of keys than this, there is room for the lines to wrap.
const FEW_ROWS: usize = 2;
/// A cue and flags of more characters than this are set closer, and have the whole line.
const ROOMY_NEWS: usize = 44;

fn is_crowded(board: &Board) -> bool {
    board.flags.iter().chain([&board.cue]).map(String::len).sum::<usize>() > ROOMY_NEWS
}

/// What just happened, what to move, and what is asked now. A screen reader hears it, with the score, after each tap.
#[component]
pub fn Prompt() -> impl IntoView {
    let scorer = use_scorer();
    let prompt = Memo::new(move |_| scorer.pad.read().prompt.clone());
    let roomy = Memo::new(move |_| scorer.pad.read().rows.len() <= FEW_ROWS && scorer.board.read().sums.is_none());
    let crowded = Memo::new(move |_| !roomy.get() && is_crowded(&scorer.board.read()));
    view! {
        <div class="prompt" class:roomy=roomy role="status">
            <div class="news" class:crowded=crowded class:cued=move || !scorer.board.read().cue.is_empty()>
                <span class="consequence" class:unseen=crowded>{move || scorer.with(|scorebook| scorebook.replay().consequence())}</span>
                <p class="cue">{move || scorer.board.read().cue.clone()}</p>
                <Each of=scorer.board items=|board| &board.flags key=by_position let:flag>
                    <span class="flag">{flag}</span>
                </Each>
            </div>
            <span class="unseen">{move || scorer.board.read().spoken()}</span>
            <div class="asking" hidden=move || prompt.read().question.is_empty()>
                <Each of=prompt items=|prompt| &prompt.dice key=|_, die| die.words let:die>
                    <DiePicture die=die.get_untracked() />
                </Each>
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
    let tip = |Tip { icons, text }| {
        view! { <p class="tip">{icons.into_iter().map(|icon| view! { <Drawing icon /> }).collect_view()} <span>{text}</span></p> }
    };
    view! {
        <div class="tips" class:alone=move || scorer.pad.read().rows.len() == 1>
            <Each of=scorer.pad items=|pad| &pad.tips key=|_, tip| tip.text.clone() let:each>{tip(each.get_untracked())}</Each>
        </div>
    }
}
