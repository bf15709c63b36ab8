//! The teams of a new competition: typed, pasted or picked, and then shown one by one.

use leptos::prelude::*;

use super::draft::Draft;
use crate::competition::MOST_TEAMS;
use crate::competition::team_list::{self, PastedList, Reading};
use crate::engine::TeamKey;
use crate::report::Icon;
use crate::report::words::{SHORT_NAME, isolated, shortened_apart};
use crate::ui::components::{Button, IconButton, Places, Radio, Switch};

/// How many earlier teams are offered at a time. Each that is picked makes room for another.
const TEAM_CHIPS: usize = 8;
/// How many names stand for one way of reading a list.
const SAMPLED: usize = 3;

#[component]
pub fn Teams(draft: Draft, earlier_teams: Memo<Vec<String>>) -> impl IntoView {
    let chip = move |name: String| {
        let label = format!("+ {}", isolated(&name));
        view! { <Button class="chip" label on_press=move || draft.edit_teams(|teams| teams.push(name.clone())) /> }
    };
    let chips = move || {
        let listed: Vec<TeamKey> = draft.shown.read().iter().take(MOST_TEAMS).map(|name| TeamKey::of(name)).collect();
        let others = earlier_teams.get().into_iter().filter(|name| !listed.contains(&TeamKey::of(name)));
        others.take(TEAM_CHIPS).map(chip).collect_view()
    };
    let distinct = Memo::new(move |_| team_list::without_repeats(&draft.teams()));
    let readings = Memo::new(move |_| PastedList::new(&draft.list.read()).readings());
    // A choice of column holds while its list is corrected, but a plain list has made none.
    let chosen = move || draft.reading.get_untracked().filter(|_| readings.read_untracked().len() > 1);
    let places = Memo::new(move |_| Vec::from_iter(0..draft.shown.read().len()));
    view! {
        <fieldset class="stack tight">
            <legend>"Teams"</legend>
            <label class="field">
                <span>"One to a line with the strongest first, or paste a list"</span>
                <textarea
                    rows="4"
                    dir="auto"
                    spellcheck="false"
                    prop:value=draft.list
                    on:input:target=move |input| draft.read_list(input.target().value(), chosen())
                ></textarea>
            </label>
            <Show when=move || { readings.read().len() > 1 }>
                <Columns draft readings />
            </Show>
            <ol class="plain-list team-list" aria-label="The teams">
                <Places of=places items=Vec::as_slice let:place>
                    <TeamRow draft place=place.get_untracked() />
                </Places>
            </ol>
            <Show when=move || distinct.read().len() < draft.teams().len()>
                <Button
                    label="They are the same team: keep one"
                    on_press=move || draft.edit_teams(|teams| *teams = distinct.get_untracked())
                />
            </Show>
            <div class="chips">{chips}</div>
            <Switch
                label="Draw at random, not by this order"
                on=draft.at_random
                on_change=move |on| draft.at_random.set(on)
            />
        </fieldset>
    }
}

#[component]
fn Columns(draft: Draft, readings: Memo<Vec<Reading>>) -> impl IntoView {
    let option = move |reading: Reading| {
        let title = match reading {
            Reading::Column(column) => format!("Column {}", column + 1),
            Reading::EveryCell => "In every column".to_owned(),
            Reading::WholeLines => "Each whole line is a team".to_owned(),
        };
        let sample = move || {
            let teams = PastedList::new(&draft.list.read()).teams(reading);
            shortened_apart(&teams.iter().take(SAMPLED).map(String::as_str).collect::<Vec<_>>(), SHORT_NAME).join(" · ")
        };
        view! {
            <Radio
                class="option"
                group="reading"
                checked=Signal::derive(move || draft.reading.get() == Some(reading))
                on_choose=move || draft.read_list(draft.list.get_untracked(), Some(reading))
            >
                <span class="card-title">{title}</span>
                <span class="card-note">{sample}</span>
            </Radio>
        }
    };
    view! {
        <fieldset>
            <legend>"Where are the teams?"</legend>
            <div class="options-list">{move || readings.get().into_iter().map(option).collect_view()}</div>
        </fieldset>
    }
}

#[component]
fn TeamRow(draft: Draft, place: usize) -> impl IntoView {
    let name = move || draft.shown.read().get(place).cloned().unwrap_or_default();
    let retype = move |typed: String| {
        draft.edit_teams(|teams| {
            if let Some(own) = teams.get_mut(place) {
                *own = typed;
            }
        });
    };
    let remove = move || {
        draft.edit_teams(|teams| {
            if place < teams.len() {
                teams.remove(place);
            }
        });
    };
    view! {
        <li class="field">
            <span aria-hidden="true">{place + 1}</span>
            <input
                type="text"
                dir="auto"
                autocomplete="off"
                aria-label=format!("Team {}", place + 1)
                prop:value=name
                on:input:target=move |input| retype(input.target().value())
            />
            <IconButton icon=Icon::Close label=format!("Remove team {}", place + 1) on_press=remove />
        </li>
    }
}
