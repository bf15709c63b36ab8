//! The best few legs of each format, whoever played them.

use leptos::prelude::*;

use super::rows::tables;
use crate::platform::time;
use crate::records::bests::{self, Records};
use crate::report::Icon;
use crate::ui::components::{Card, Empty, Fold, Group, Modal};
use crate::ui::route::Dialog;
use crate::ui::state::{People, use_navigation};

#[component]
pub fn BestsDialog(people: People) -> impl IntoView {
    let of_game = |Records { game, tables: plain, varied }| {
        view! {
            <Group title=game>
                {(!plain.is_empty()).then(|| view! { <Card>{tables(plain)}</Card> })}
                {(!varied.is_empty()).then(|| view! { <Fold title="With house rules">{tables(varied)}</Fold> })}
            </Group>
        }
    };
    let games = move || {
        let games = people.with(None, &|sides| {
            bests::of(&sides.listings().map(|(_, listing)| listing).collect::<Vec<_>>(), &people.aliases(), time::date)
        });
        match games.is_empty() {
            true => {
                view! { <Empty icon=Icon::Star why="Bests begin once a leg has been scored to its end." /> }.into_any()
            }
            false => games.into_iter().map(of_game).collect_view().into_any(),
        }
    };
    view! {
        <Modal open=use_navigation().is_open(Dialog::Bests) title="All bests">
            {games}
        </Modal>
    }
}
