//! The shape of an afternoon or a season, and what that shape asks.

use leptos::prelude::*;

use super::draft::Draft;
use crate::competition::{Plan, Shape};
use crate::ui::components::{List, Radio, RadioLook, RowOf, Select, Switch};

const SHAPES: [(Shape, &str); 3] = [
    (Shape::League, "Everyone plays everyone. The top of the table wins."),
    (Shape::KnockOut, "A cup: lose and you are out."),
    (Shape::LeagueAndFinals, "A league or groups, then a knock-out among the best."),
];

#[component]
pub fn Shapes(draft: Draft) -> impl IntoView {
    let shape = move |(shape, blurb): (Shape, &'static str)| {
        view! {
            <Radio
                look=RadioLook::Option
                group="shape"
                checked=Signal::derive(move || draft.shape.get() == shape)
                on_choose=move || draft.shape.set(shape)
            >
                <b>{shape.label()}</b>
                <small>{move || draft.sitting_of(shape).unwrap_or_else(|| blurb.to_owned())}</small>
            </Radio>
        }
    };
    let plan = move || draft.plan(draft.shape.get());
    let numbered =
        |numbers: Vec<usize>| numbers.into_iter().map(|number| (number, number.to_string())).collect::<Vec<_>>();
    let matches_each = Signal::derive(move || {
        [vec![(0, "As many as fit".to_owned())], numbered(Plan::possible_matches_each(draft.teams().len()))].concat()
    });
    view! {
        <fieldset class="stack tight">
            <legend class="unseen">"Shape"</legend>
            {SHAPES.map(shape).collect_view()}
            <Show when=move || draft.shape.get() == Shape::LeagueAndFinals>
                <div class="abreast">
                    <Select
                        label="Groups"
                        options=Signal::derive(move || numbered(Plan::possible_groups(draft.teams().len())))
                        value=draft.groups
                        shown=Signal::derive(move || plan().groups)
                    />
                    <Select
                        label="Finalists"
                        options=Signal::derive(move || numbered(plan().possible_finalists(draft.teams().len())))
                        value=draft.finalists
                        shown=Signal::derive(move || plan().finalists)
                    />
                </div>
            </Show>
            <Show when=move || draft.offers_matches_each(&plan())>
                <Select
                    label="League matches each"
                    options=matches_each
                    value=draft.matches_each
                    shown=Signal::derive(move || plan().matches_each.unwrap_or(0))
                />
            </Show>
            <List>
                <Show when=move || {
                    draft.shape.get().has_league()
                }>{switch("Meet twice, home and away", draft.home_and_away)}</Show>
                <Show when=move || {
                    plan().has_semi_finals(draft.teams().len())
                }>{switch("A match for third place", draft.third_place)}</Show>
                {switch("Draw at random", draft.at_random)}
            </List>
        </fieldset>
    }
}

fn switch(label: &'static str, on: RwSignal<bool>) -> impl IntoView {
    view! {
        <RowOf>
            <Switch label on on_change=move |is_on| on.set(is_on) />
        </RowOf>
    }
}
