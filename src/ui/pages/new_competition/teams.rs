//! The teams of a new competition: typed, pasted or picked, and listed one by one.

use leptos::prelude::*;

use super::draft::Draft;
use super::occasion::Occasion;
use crate::competition::MOST_MEMBERS;
use crate::competition::team_list::{self, PastedList, Reading};
use crate::engine::TeamKey;
use crate::report::Icon;
use crate::report::words::{SHORT_NAME, isolated, shortened_apart};
use crate::ui::components::{Button, IconButton, Switch};

/// How many earlier teams are offered at a time. Each that is picked makes room for another.
const TEAM_CHIPS: usize = 8;
/// How many names stand for one way of reading a list.
const SAMPLED: usize = 3;

#[component]
pub fn Teams(draft: Draft, earlier_teams: Memo<Vec<String>>) -> impl IntoView {
    let chip = move |name: String| {
        let label = format!("+ {}", isolated(&name));
        view! { <Button class="chip" label on_press=move || draft.shown.write().push(name.clone()) /> }
    };
    let chips = move || {
        let listed: Vec<TeamKey> = draft.teams().iter().take(MOST_MEMBERS).map(|name| TeamKey::of(name)).collect();
        let others = earlier_teams.get().into_iter().filter(|name| !listed.contains(&TeamKey::of(name)));
        others.take(TEAM_CHIPS).map(chip).collect_view()
    };
    let distinct = Memo::new(move |_| team_list::without_repeats(&draft.teams()));
    let keep_only = move |teams: Vec<String>| {
        draft.shown.set(teams);
        draft.adding.set(String::new());
    };
    let readings = Memo::new(move |_| draft.readings());
    // A line that has been ended becomes a team at once, so that each is listed only once.
    let type_in = move |text: String| {
        let has_whole_line = text.contains('\n');
        draft.adding.set(text);
        if let [only] = readings.get_untracked()[..]
            && has_whole_line
        {
            draft.add_teams(only);
        }
    };
    let is_club = move || draft.is(Occasion::Club);
    view! {
        <fieldset class="stack tight">
            <legend>
                {move || if is_club() { "Members so far: people, pairs or teams" } else { "Teams, strongest first" }}
            </legend>
            <ol class="plain-list team-list" aria-label="The teams">
                <For each=move || 0..draft.shown.read().len() key=|place| *place let:place>
                    <TeamRow draft place />
                </For>
            </ol>
            <label class="field">
                <span>"Add names: one to a line, or paste a list"</span>
                <textarea
                    rows="2"
                    dir="auto"
                    spellcheck="false"
                    prop:value=draft.adding
                    on:input:target=move |input| type_in(input.target().value())
                ></textarea>
            </label>
            <Show when=move || { readings.read().len() > 1 }>
                <Columns draft readings />
            </Show>
            <Show when=move || distinct.read().len() < draft.teams().len()>
                <Button label="They are the same team: keep one" on_press=move || keep_only(distinct.get_untracked()) />
            </Show>
            <div class="chips">
                {chips} <Show when=move || { draft.shown.read().len() > 2 }>
                    <Button class="chip" label="Clear the list" on_press=move || keep_only(Vec::new()) />
                </Show>
            </div>
            <Show when=move || !is_club()>
                <Switch
                    label="Draw at random, not by this order"
                    on=draft.at_random
                    on_change=move |on| draft.at_random.set(on)
                />
            </Show>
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
            let teams = PastedList::new(&draft.adding.read()).teams(reading);
            shortened_apart(&teams.iter().take(SAMPLED).map(String::as_str).collect::<Vec<_>>(), SHORT_NAME).join(" · ")
        };
        view! {
            <button type="button" class="button item" on:click=move |_| draft.add_teams(reading)>
                <span class="card-lines">
                    <span class="card-title">{title}</span>
                    <span class="card-note">{sample}</span>
                </span>
            </button>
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
        draft.shown.update(|teams| {
            if let Some(own) = teams.get_mut(place) {
                *own = typed;
            }
        });
    };
    let remove = move || {
        draft.shown.update(|teams| {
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
