//! The knock-out's rounds: side by side where there is room, and one under another where there is not.

use leptos::prelude::*;

use super::fixture_card::FixtureCard;
use crate::competition::reports::{BracketRound, Card, Slot};

#[component]
pub fn Bracket(
    rounds: Vec<BracketRound>,
    third_place: Option<Card>,
    #[prop(optional)] on_paper: bool,
) -> impl IntoView {
    let slot = move |Slot { card, is_bye }| {
        view! {
            <div class="bracket-slot" class:bye=is_bye>
                <FixtureCard card on_paper />
            </div>
        }
    };
    let round = move |BracketRound { title, slots }| {
        view! {
            <div class="bracket-round">
                <h3>{title}</h3>
                <div class="fixtures">{slots.into_iter().map(slot).collect_view()}</div>
            </div>
        }
    };
    view! {
        <div class="bracket">{rounds.into_iter().map(round).collect_view()}</div>
        {third_place
            .map(|card| {
                view! {
                    <div class="fixtures">
                        <FixtureCard card on_paper />
                    </div>
                }
            })}
    }
}
