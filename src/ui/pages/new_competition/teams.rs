//! The teams of a new competition, or a club's members: typed, pasted or picked, and listed one by one.

use leptos::prelude::*;

use super::draft::Draft;
use crate::competition::MOST_MEMBERS;
use crate::competition::team_list;
use crate::engine::TeamKey;
use crate::report::Icon;
use crate::report::words::{capitalised, isolated};
use crate::ui::components::{Button, Group, List, Look, RowOf};
use crate::ui::forms::{AddedName, NameBox};

/// How many earlier teams are offered at a time. Each that is picked makes room for another.
const TEAM_CHIPS: usize = 6;

#[component]
pub fn Teams(draft: Draft, is_club: bool, earlier_teams: Memo<Vec<String>>) -> impl IntoView {
    let chip = move |name: String| {
        let label = format!("+ {}", isolated(&name));
        view! { <Button look=Look::Chip label on_press=move || draft.shown.write().push(name.clone()) /> }
    };
    let chips = move || {
        let listed: Vec<TeamKey> = draft.teams().iter().take(MOST_MEMBERS).map(|name| TeamKey::of(name)).collect();
        let others = earlier_teams.get().into_iter().filter(|name| !listed.contains(&TeamKey::of(name)));
        others.take(TEAM_CHIPS).map(chip).collect_view()
    };
    let distinct = Memo::new(move |_| team_list::without_repeats(&draft.teams()));
    let keep_only = move |teams: Vec<String>| {
        draft.shown.set(teams);
        draft.adding.clear();
    };
    let add = move |names: Vec<String>| {
        draft.shown.write().extend(names);
        true
    };
    let (noun, title) = if is_club { ("member", "Members so far") } else { ("team", "Teams, best first") };
    let clearing = move || {
        view! {
            <Show when=move || { draft.shown.read().len() > 2 }>
                <Button look=Look::Quiet label="Clear the list" on_press=move || keep_only(Vec::new()) />
            </Show>
        }
    };
    view! {
        <Group title beside=clearing>
            <List label=format!("The {noun}s")>
                <For each=move || 0..draft.shown.read().len() key=|place| *place let:place>
                    <TeamRow draft noun place />
                </For>
            </List>
            <NameBox label="Add names" hides_label=true typed=draft.adding on_add=add />
            <Show when=move || distinct.read().len() < draft.teams().len()>
                <Button
                    label=format!("They are the same {noun}: keep one")
                    on_press=move || keep_only(distinct.get_untracked())
                />
            </Show>
            <div class="chips">{chips}</div>
        </Group>
    }
}

#[component]
fn TeamRow(draft: Draft, noun: &'static str, place: usize) -> impl IntoView {
    let name = move || draft.shown.read().get(place).cloned().unwrap_or_default();
    let retype = move |typed: String| {
        draft.shown.update(|teams| {
            if let Some(name) = teams.get_mut(place) {
                *name = typed;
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
        <RowOf>
            <b class="row-place" aria-hidden="true">
                {place + 1}
            </b>
            <AddedName
                label=format!("{} {}", capitalised(noun), place + 1)
                name=Signal::derive(name)
                on_retype=retype
            />
            <Button look=Look::Icon icon=Icon::Close label=format!("Remove {noun} {}", place + 1) on_press=remove />
        </RowOf>
    }
}
