//! Who is best among the people, or among the sides: a ranking, then bests and rivalries.

use leptos::prelude::*;

use super::rows;
use crate::records::ranking::{Among, Ranked, Ranking};
use crate::records::sides::Sides;
use crate::report::Icon;
use crate::report::words::isolated;
use crate::ui::components::{Button, Card, Empty, Face, Group, Look, Row, Select};
use crate::ui::route::{Dialog, Page};
use crate::ui::state::{People, use_draft, use_navigation};

const RANKED_AT_FIRST: usize = 6;

#[component]
pub fn RankingTab(people: People, among: Among) -> impl IntoView {
    let navigation = use_navigation();
    let list = format!("{among:?}");
    let names = Memo::new(move |_| people.with(None, &|sides| sides.names_among(among)));
    let measures = Memo::new(move |_| people.with(None, &|sides| sides.measures(&names.read())));
    let chosen = use_draft(&format!("measure:{list}"), 0);
    let shown = Memo::new(move |_| Some(chosen.get()).filter(|&nth| nth < measures.read().len()).unwrap_or(0));
    let measure = Memo::new(move |_| measures.read().get(shown.get()).cloned().unwrap_or_default());
    let options = Signal::derive(move || measures.read().iter().map(|measure| measure.name()).enumerate().collect());
    let ranking = {
        let list = list.clone();
        move || ranked(&list, people.with(None, &|sides| sides.ranking(&names.read(), &measure.read())))
    };
    let choice = move || {
        view! {
            <Show
                when=move || { measures.read().len() > 1 }
                fallback=move || view! { <small>{measure.read().name()}</small> }
            >
                <Select label="Format" options value=chosen shown=shown.into() bare=true />
            </Show>
        }
    };
    let bests = move |sides: &Sides| {
        let feats = sides.feats(&names.read(), &measure.read(), &measures.read());
        let all =
            move |look| view! { <Button look label="All bests" on_press=move || navigation.open(Dialog::Bests) /> };
        let tiles = feats.into_iter().map(|feat| view! { <Card>{rows::feat(feat)}</Card> }).collect_view();
        match tiles.is_empty() {
            true => all(Look::Plain).into_any(),
            false => view! {
                <Group title="Bests" beside=move || all(Look::Quiet)>
                    <div class="abreast">{tiles}</div>
                </Group>
            }
            .into_any(),
        }
    };
    let rivalries = move || {
        people.with(None, &|sides| {
            let (names, mut rivalries) = (names.read(), sides.rivalries());
            // One between a person and a side is listed with the sides.
            let is_here = |side: &usize| names.binary_search(side).is_ok();
            rivalries.retain(|rivalry| match among {
                Among::People => rivalry.sides.iter().all(is_here),
                Among::Sides => rivalry.sides.iter().any(is_here),
            });
            rows::rivalries(sides, &list, rivalries)
        })
    };
    let why_nobody = match among {
        Among::People => "Nobody has been named yet. Give the players names in New match, and they are ranked here.",
        Among::Sides => {
            "No sides yet. A team is ranked here once it has listed its players. Until then it is under People."
        }
    };
    let is_empty = Memo::new(move |_| names.read().is_empty());
    view! {
        <div class="spread">
            {move || is_empty.get().then(|| view! { <Empty icon=Icon::People why=why_nobody /> })}
            <Group title=Signal::derive(move || measure.read().title()) beside=choice attr:hidden=is_empty>
                {ranking}
            </Group> <div class="stack">{move || people.with(None, &bests)} {rivalries}</div>
        </div>
    }
}

fn ranked(list: &str, Ranking { basis, footnote, rows }: Ranking) -> impl IntoView + use<> {
    let length = rows.len();
    let rows = StoredValue::new(rows);
    let row = move |nth: usize| {
        let Ranked { place, name, note, figure, share } = rows.read_value().get(nth)?.clone();
        let place = place.map_or_else(|| "–".to_owned(), |place| place.to_string());
        let (face, press) = (Face::Named(name.clone()), Page::Side(name.clone(), None));
        Some(
            view! {
                <Row place face nostrip:share=share figure press>
                    <b>{isolated(&name)}</b>
                    " "
                    <small>{note}</small>
                </Row>
            }
            .into_any(),
        )
    };
    view! {
        <small>{basis}</small>
        {rows::long_list(list, RANKED_AT_FIRST, length, row)}
        {(!footnote.is_empty()).then(|| view! { <small>{footnote}</small> })}
    }
}
