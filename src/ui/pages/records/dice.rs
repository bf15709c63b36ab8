//! How each die has rolled.

use leptos::prelude::*;

use crate::records::dice::{self, DieRate, GamesDice};
use crate::report::Icon;
use crate::ui::components::{Empty, Face, Group, List, Row};
use crate::ui::state::People;

#[component]
pub fn DiceTab(people: People) -> impl IntoView {
    let row = |DieRate { name, look, figure, note, share }| {
        view! {
            <Row face=Face::Drawn(look.shape, look.tone) note share figure>
                <b>{name}</b>
            </Row>
        }
    };
    let rates = move |(title, rates): (String, Vec<DieRate>)| {
        view! {
            <div class="stack tight">
                <h3>{title.clone()}</h3>
                <List label=title>{rates.into_iter().map(row).collect_view()}</List>
            </div>
        }
    };
    let of_game = move |game: GamesDice| {
        view! {
            <Group title=game.game>
                <small>"Over every match on this device. " {game.note}</small>
                <div class="spread">{game.rates.map(rates)}</div>
            </Group>
        }
    };
    move || {
        let games =
            people.with(None, &|sides| dice::of(&sides.listings().map(|(_, listing)| listing).collect::<Vec<_>>()));
        match games.is_empty() {
            true => view! { <Empty icon=Icon::Die why="Score a match on this device, and this shows how each die rolls." /> }.into_any(),
            false => games.into_iter().map(of_game).collect_view().into_any(),
        }
    }
}
