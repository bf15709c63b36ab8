//! Two teams, one above the other, with their runs and who won.

use leptos::prelude::*;

use crate::competition::reports::Card;
use crate::engine::Team;
use crate::report::Icon;
use crate::report::words::figure;
use crate::ui::components::Drawing;
use crate::ui::route::Dialog;
use crate::ui::state::use_navigation;

/// A card, which opens its fixture unless it is `on_paper`.
#[component]
pub fn FixtureCard(card: Card, #[prop(optional)] on_paper: bool) -> impl IntoView {
    let Card { fixture, names, score, remark } = card;
    let side = |&side: &Team| {
        let won = score.winner() == Some(side);
        view! {
            <span class="fixture-side" class:won=won class:lost={score.winner() == Some(side.other())}>
                <span class="name">{names[side].clone()}</span>
                {won
                    .then(|| {
                        view! {
                            <Drawing icon=Icon::Upheld />
                            <span class="unseen">" won "</span>
                        }
                    })}
                <span class="runs">{score.counted_runs().map(|runs| figure(runs[side]))}</span>
                " "
            </span>
        }
    };
    let lines = view! {
        {Team::ALL.iter().map(side).collect_view()}
        {(!remark.is_empty()).then(|| view! { <small>{remark}</small> })}
    };
    match fixture.filter(|_| !on_paper) {
        Some(fixture) => {
            let navigation = use_navigation();
            view! {
                <button
                    type="button"
                    class="fixture"
                    class:to-play=score.outcome.is_none()
                    on:click=move |_| navigation.open(Dialog::Fixture(fixture))
                >
                    {lines}
                </button>
            }
            .into_any()
        }
        None => view! {
            <div class="fixture" class:open=fixture.is_none()>
                {lines}
            </div>
        }
        .into_any(),
    }
}
