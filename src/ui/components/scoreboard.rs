//! The scoreboard: over the pad, and in huge type on a page of its own. It needs only a [`Scoreboard`].

use leptos::prelude::*;

use super::keys::Pips;
use super::sheet::MarkBox;
use super::{Drawing, Figures, Places, distinct};
use crate::engine::DeliveryId;
use crate::report::Icon;
use crate::report::scoreboard::{Fact, Scoreboard, Side};

/// A situation of more characters than this is set smaller, so that it stays on its line.
const ROOMY_SITUATION: usize = 40;
/// Likewise for a sentence to read out, which has two lines.
const ROOMY_SENTENCE: usize = 64;
/// Likewise for a score, such as "123/4".
const ROOMY_SCORE: usize = 3;
/// Keep in step with `style/result.css`, which gives each piece its place.
const CONFETTI: usize = 12;

/// Both sides' scores, how the match stands, and this round's deliveries.
#[component]
pub fn Scores(
    scoreboard: Memo<Scoreboard>,
    /// Makes each delivery a button.
    #[prop(optional)]
    on_amend: Option<Callback<DeliveryId>>,
    /// For a screen with the room for them.
    #[prop(optional)]
    whole_names: bool,
    /// For the big pad, which has one line for where play has got to.
    #[prop(optional, into)]
    is_brief: Signal<bool>,
) -> impl IntoView {
    let situation = Memo::new(move |_| scoreboard.read().situation.clone());
    let read_out = Memo::new(move |_| scoreboard.read().read_out);
    let long = move || situation.read().chars().count() > if read_out.get() { ROOMY_SENTENCE } else { ROOMY_SITUATION };
    let stage = move || match &*scoreboard.read() {
        Scoreboard { at_a_glance, .. } if is_brief.get() && !at_a_glance.is_empty() => at_a_glance.clone(),
        Scoreboard { stage, read_out: true, .. } => format!("{stage} · Read out:"),
        Scoreboard { stage, .. } => stage.clone(),
    };
    let has_victor = Memo::new(move |_| scoreboard.read().has_victor());
    view! {
        <div class="scores" class:won=has_victor>
            <div class="sides">
                <Places of=scoreboard items=|scoreboard| &scoreboard.sides let:side>
                    <SideScore side whole_names />
                </Places>
            </div>
            <div class="state" class:finished=move || scoreboard.read().outcome.is_some() class:read-out=read_out>
                <div class="verdict">
                    <Show when=move || has_victor.get()>
                        <Drawing icon=Icon::Trophy />
                    </Show>
                    <p class="situation" class:long=long>
                        {situation}
                    </p>
                    <p class="gloss">{move || scoreboard.read().aside.clone()}</p>
                </div>
                <p class="stage">{stage}</p>
            </div>
            <div class="facts">
                <Places of=scoreboard items=|scoreboard| &scoreboard.facts let:fact>
                    <FactBox fact />
                </Places>
                // The Willows' own keys tell a screen reader the same.
                <div class="pavilion" aria-hidden="true">
                    <Places of=scoreboard items=|scoreboard| &scoreboard.pavilion let:peg>
                        <span class="peg" class:bare=move || peg.read().1.waiting == 0>
                            <Drawing icon=peg.read_untracked().0 />
                            <Pips lives=Signal::derive(move || Some(peg.read().1)) />
                        </span>
                    </Places>
                </div>
            </div>
            <div class="strip">
                <Places of=scoreboard items=|scoreboard| &scoreboard.strip let:mark>
                    <MarkBox mark on_amend />
                </Places>
            </div>
            <Show when=move || has_victor.get()>
                <div class="confetti">{(0..CONFETTI).map(|_| view! { <i></i> }).collect_view()}</div>
            </Show>
        </div>
    }
}

#[component]
fn SideScore(side: ReadSignal<Side>, whole_names: bool) -> impl IntoView {
    let name = move || side.with(|side| if whole_names { &side.name } else { &side.short_name }.clone());
    // The latest is first, so that it is the oldest that drop out of sight.
    let earlier = distinct(move || side.read().earlier.iter().rev().cloned().collect::<Vec<_>>());
    view! {
        <div class="side" class:lit=move || side.read().lit>
            <div class="side-head">
                <span class="side-name">{name}</span>
                <p class="side-earlier" title="Earlier innings">
                    {move || earlier.get().into_iter().map(|total| view! { <span>{total}</span> }).collect_view()}
                </p>
            </div>
            <span
                class="side-score"
                class:long=move || { side.read().score.chars().count() > ROOMY_SCORE }
                class:two-innings=move || side.read().score.contains('&')
            >
                {move || side.read().score.clone()}
            </span>
            <span class="side-note">{move || side.read().note.clone()}</span>
        </div>
    }
}

#[component]
fn FactBox(fact: ReadSignal<Fact>) -> impl IntoView {
    let on_the_pad = fact.read_untracked().on_the_pad;
    view! {
        <div class="fact" class:on-the-pad=on_the_pad>
            {move || fact.read().icon.map(|icon| view! { <Drawing icon /> })}
            <span class="fact-label">{move || fact.read().label.clone()}</span>
            <span class="fact-value">{move || fact.read().value.clone()}</span>
        </div>
    }
}

/// At a break, the sums. At the end, every innings.
#[component]
pub fn Sums(scoreboard: Memo<Scoreboard>) -> impl IntoView {
    let sums = Memo::new(move |_| scoreboard.read().sums.clone());
    move || {
        sums.get().map(|table| {
            view! {
                <div class="sums">
                    <Figures table />
                </div>
            }
        })
    }
}
