//! Records: who is best among the people and the sides, how the dice have rolled, and each name's own page.

mod bests;
mod dice;
mod ranking;
mod record;
mod rows;
mod spellings;
mod summary;

use leptos::prelude::*;

use crate::records::ranking::Among;
use crate::report::Icon;
use crate::ui::components::{Empty, Frame, Link, Look, Tabs, Width};
use crate::ui::route::{Page, RecordsView};
use crate::ui::state::use_people;
use bests::BestsDialog;
use dice::DiceTab;
use ranking::RankingTab;
pub use record::RecordPage;

const TABS: [(&str, RecordsView); 3] = [
    ("People", RecordsView::Ranked(Among::People)),
    ("Sides", RecordsView::Ranked(Among::Sides)),
    ("Dice", RecordsView::Dice),
];

/// The records of every match on this device.
#[component]
pub fn RecordsPage(shown: RecordsView) -> impl IntoView {
    let people = use_people();
    let has_any =
        Memo::new(move |_| people.with(None, &|sides| sides.listings().any(|(_, listing)| listing.has_been_played())));
    let nothing_yet = move || match people.are_all_counted.get() {
        false => adding_up(),
        true => view! {
            <Empty icon=Icon::Podium why="No records yet. Play a match, and this page says who is best.">
                <Link to=Page::New look=Look::Primary icon=Icon::Plus label="New match" />
            </Empty>
        }
        .into_any(),
    };
    view! {
        <Frame title="Records" width=Width::Wide>
            <Show when=move || has_any.get() fallback=nothing_yet>
                <Tabs label="Records" tabs=TABS.map(|(name, view)| (name, Page::Records(view))).into() />
                {match shown {
                    RecordsView::Ranked(among) => view! { <RankingTab people among /> }.into_any(),
                    RecordsView::Dice => view! { <DiceTab people /> }.into_any(),
                }}
            </Show>
        </Frame>
        <BestsDialog people />
    }
}

fn adding_up() -> AnyView {
    view! { <Empty icon=Icon::Podium why="Adding up…" /> }.into_any()
}
