//! Two teams, one above the other, with their runs and who won.

use leptos::prelude::*;

use crate::competition::reports::{Block, Card};
use crate::engine::Team;
use crate::report::Icon;
use crate::report::words::figure;
use crate::ui::components::{Drawing, Group, Places};
use crate::ui::route::Dialog;
use crate::ui::state::use_navigation;

/// Enough to fill a screen.
const CARDS_IN_A_FRAME: usize = 10;

/// A card, which opens its fixture unless it is `on_paper`.
#[component]
pub fn FixtureCard(card: Card, #[prop(optional)] on_paper: bool) -> impl IntoView {
    let Card { fixture, names, score, remark } = card;
    let side = |side: Team| {
        let won = score.winner() == Some(side);
        view! {
            <b class="fixture-side" class:lost={score.winner() == Some(side.other())}>
                {names[side].clone()}
                {won
                    .then(|| {
                        view! {
                            <Drawing icon=Icon::Upheld />
                            <span class="unseen">" won "</span>
                        }
                    })}
                <span class="fixture-runs">{score.counted_runs().map(|runs| figure(runs[side]))}</span>
            </b>
        }
    };
    let lines = view! {
        {side(Team::Home)}
        {fixture.is_some().then(|| view! { <span class="unseen screen-only">" v "</span> })}
        {side(Team::Away)}
        {(!remark.is_empty()).then(|| view! { <small>{remark}</small> })}
    };
    match fixture.filter(|_| !on_paper) {
        Some(fixture) => {
            let navigation = use_navigation();
            view! {
                <button
                    type="button"
                    class="fixture"
                    aria-haspopup="dialog"
                    on:click=move |_| navigation.open(Dialog::Fixture(fixture))
                >
                    {lines}
                </button>
            }
            .into_any()
        }
        None => view! {
            <div class="fixture" class:undecided=fixture.is_none()>
                {lines}
            </div>
        }
        .into_any(),
    }
}

/// Cards under a heading.
#[component]
pub fn FixtureBlock(block: ReadSignal<Block>) -> impl IntoView {
    view! {
        <Group title=Signal::derive(move || block.read().heading.clone())>
            <div class="fixtures">
                <Places of=block items=|block| &block.cards in_a_frame=CARDS_IN_A_FRAME let:card>
                    {move || view! { <FixtureCard card=card.get() /> }}
                </Places>
            </div>
            {move || {
                Some(block.read().note.clone())
                    .filter(|note| !note.is_empty())
                    .map(|note| view! { <small>{note}</small> })
            }}
        </Group>
    }
}
