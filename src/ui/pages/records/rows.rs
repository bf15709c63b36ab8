//! The lists and figures that several pages of Records share.

use leptos::prelude::*;

use crate::library::Kind;
use crate::records::feats::Feat;
use crate::records::rivalries::Rivalry;
use crate::records::sides::Sides;
use crate::report::table::Table;
use crate::report::words::isolated;
use crate::ui::components::{Button, Face, Figure, Figures, Group, List, Row};
use crate::ui::pages::saved::Lines;
use crate::ui::route::{MatchView, Page};
use crate::ui::state::{People, use_draft};

const RIVALRIES_AT_FIRST: usize = 4;
const MATCHES_AT_FIRST: usize = 5;
const MORE_ROWS: usize = 30;

/// `rows` under a heading, or nothing if there are none.
pub fn titled_list(title: &'static str, rows: Vec<AnyView>) -> Option<AnyView> {
    (!rows.is_empty()).then(|| {
        view! {
            <Group title>
                <List>{rows}</List>
            </Group>
        }
        .into_any()
    })
}

/// A list that draws only the first few of its `length` rows, until more are asked for. It is remembered by its `name`.
pub fn long_list(
    name: &str,
    at_first: usize,
    length: usize,
    row: impl Fn(usize) -> Option<AnyView> + Clone + Send + Sync + 'static,
) -> AnyView {
    let listed = use_draft(&format!("listed:{name}"), at_first);
    view! {
        <List>
            <For each=move || 0..listed.get().min(length) key=|&nth| nth children=row />
        </List>
        <Show when=move || { listed.get() < length }>
            <Button label="Show more" on_press=move || *listed.write() += MORE_ROWS />
        </Show>
    }
    .into_any()
}

pub fn name_row(sides: &Sides, side: usize) -> AnyView {
    let name = sides.names[side].clone();
    view! {
        <Row face=Face::Named(name.clone()) note=sides.standing(side, None) press=Page::Side(name.clone(), None)>
            <b>{isolated(&name)}</b>
        </Row>
    }
    .into_any()
}

/// Under a heading, or nothing if there are none. The list is remembered by its `name`.
pub fn rivalries(sides: &Sides, name: &str, rivalries: Vec<Rivalry>) -> Option<AnyView> {
    let length = Some(rivalries.len()).filter(|&length| length > 0)?;
    let worded =
        |rivalry: Rivalry| (rivalry.sides.map(|side| sides.names[side].clone()), sides.who_leads(&rivalry), rivalry);
    let rivalries = StoredValue::new(rivalries.into_iter().map(worded).collect::<Vec<_>>());
    let row = move |nth: usize| {
        let ([one, other], note, rivalry) = rivalries.read_value().get(nth)?.clone();
        let (first, rest) = (isolated(&one), format!(" v {}", isolated(&other)));
        let [figure, after_figure] = [rivalry.wins[0].to_string(), format!("–{}", rivalry.wins[1])];
        let press = Page::Side(one, Some(other));
        Some(
            view! {
                <Row note figure after_figure press>
                    <b>{first}</b>
                    {rest}
                </Row>
            }
            .into_any(),
        )
    };
    let list = long_list(&format!("rivalries:{name}"), RIVALRIES_AT_FIRST, length, row);
    Some(view! { <Group title="Rivalries">{list}</Group> }.into_any())
}

/// The same for `matches`, which are given by their places among the people's.
pub fn matches(people: People, name: &str, matches: Vec<usize>) -> Option<AnyView> {
    let length = Some(matches.len()).filter(|&length| length > 0)?;
    let matches = StoredValue::new(matches);
    let row = move |nth: usize| {
        let place = *matches.read_value().get(nth)?;
        let (lines, page) = people.with(None, &|sides| {
            let (id, listing) = sides.listings().nth(place)?;
            let page = match listing.is_on_paper {
                true => Kind::Competition.page(id.clone()),
                false => Page::Match(id.clone(), MatchView::Sheet),
            };
            Some((Lines::from(listing), page))
        })?;
        Some(lines.row(page.into(), (|| ()).into()).into_any())
    };
    let list = long_list(&format!("matches:{name}"), MATCHES_AT_FIRST, length, row);
    Some(view! { <Group title="Matches">{list}</Group> }.into_any())
}

pub fn feat(Feat { label, value, detail }: Feat) -> impl IntoView {
    view! { <Figure label value whose=detail /> }
}

pub fn tables(tables: Vec<Table>) -> AnyView {
    tables.into_iter().map(|table| view! { <Figures table /> }).collect_view().into_any()
}
