//! One side's names: added, corrected, put in order and removed.

use leptos::html;
use leptos::prelude::*;

use super::draft::LineUpsDraft;
use crate::engine::Team;
use crate::report::Icon;
use crate::report::words::isolated;
use crate::scorebook::lining_up::Namesakes;
use crate::ui::components::{Button, Card, Face, Group, List, Look, RowOf, Surface};
use crate::ui::forms::{AddedName, NameBox};
use crate::ui::input::focus;
use crate::ui::state::use_notices;

#[component]
pub fn Players(
    draft: LineUpsDraft,
    team: Team,
    /// Earlier players who are on neither side.
    spare: Memo<Vec<String>>,
    /// The dialog was opened for this side.
    is_wanted: bool,
) -> impl IntoView {
    let notices = use_notices();
    let title = Signal::derive(move || isolated(&draft.names.read()[team]));
    let size = Memo::new(move |_| draft.sides.read()[team].players().len());
    let section = NodeRef::<html::Div>::new();
    if is_wanted {
        // The dialog opens, and gives focus to its first control, before this runs.
        let is_empty = size.get_untracked() == 0;
        section.on_load(move |section| {
            queue_microtask(move || match is_empty {
                true => _ = focus::within(&section, "textarea"),
                false if team == Team::Away => section.scroll_into_view(),
                false => {}
            })
        });
    }
    let add = move |names: Vec<String>| {
        draft.change(|sides| sides[team].add(&names));
        true
    };
    let chip = move |name: String| {
        view! { <Button look=Look::Chip label=format!("+ {}", isolated(&name)) on_press=move || _ = add(vec![name.clone()]) /> }
    };
    let clear = move || {
        let cleared = draft.sides.read_untracked()[team].clone();
        draft.change(|sides| sides[team].clear());
        draft.typed[team].clear();
        notices.offer("The side is cleared.", "Undo", move || {
            // The offer may outlast the form.
            if !draft.typed[team].text.is_disposed() {
                draft.change(|sides| sides[team] = cleared.clone());
            }
        });
    };
    let too_many = move || {
        let most = draft.format.get().game.most_players;
        let or_mix = if draft.is_in_play || draft.format.get().solo { "" } else { ", or mix the teams" };
        (size.get() > most).then(|| format!("That is more than {most}. Remove someone{or_mix}."))
    };
    let question = move || {
        let namesakes = draft.namesakes.get().filter(|namesakes| namesakes.team() == team)?;
        Some(view! { <OnePersonOrTwo draft namesakes /> })
    };
    let clearing = move || {
        view! {
            <Show when=move || { size.get() > 1 }>
                <Button look=Look::Quiet label="Clear this side" on_press=clear />
            </Show>
        }
    };
    view! {
        <div node_ref=section>
            <Group title beside=clearing>
                <Show when=move || { size.get() > 0 }>
                    <List>
                        <For each=move || 0..size.get() key=|place| *place let:place>
                            <PlayerRow draft team place title />
                        </For>
                    </List>
                </Show>
                <div class="live-region" role="status">
                    {question}
                </div>
                <p class="problem" hidden=move || too_many().is_none()>
                    {too_many}
                </p>
                <NameBox
                    label=Signal::derive(move || format!("Players for {}", title.get()))
                    hides_label=true
                    typed=draft.typed[team]
                    on_add=add
                />
                <div class="chips">{move || spare.get().into_iter().map(chip).collect_view()}</div>
            </Group>
        </div>
    }
}

#[component]
fn PlayerRow(draft: LineUpsDraft, team: Team, place: usize, title: Signal<String>) -> impl IntoView {
    let name = Memo::new(move |_| {
        draft.sides.read()[team].players().get(place).map(|player| player.name.clone()).unwrap_or_default()
    });
    let is_in_order = draft.format.get_untracked().game.has_turns;
    let move_up = move || draft.change(|sides| sides[team].move_up(place));
    view! {
        <RowOf>
            {is_in_order
                .then(|| {
                    view! {
                        <b class="row-place" aria-hidden="true">
                            {place + 1}
                        </b>
                    }
                })} {move || Face::Named(name.get()).small()}
            <AddedName
                label=Signal::derive(move || format!("Player {} for {}", place + 1, title.get()))
                name
                on_retype=move |name| draft.change(|sides| sides[team].rename(place, name))
            />
            {(is_in_order && place > 0)
                .then(|| {
                    view! {
                        <Button
                            look=Look::Icon
                            icon=Icon::Up
                            label=format!("Move player {} up", place + 1)
                            on_press=move_up
                        />
                    }
                })}
            <Button
                look=Look::Icon
                icon=Icon::Close
                label=format!("Remove player {}", place + 1)
                on_press=move || draft.change(|sides| sides[team].remove(place))
            />
        </RowOf>
    }
}

#[component]
fn OnePersonOrTwo(draft: LineUpsDraft, namesakes: Namesakes) -> impl IntoView {
    let place = if namesakes.share_a_side() { "on this side twice" } else { "on both sides" };
    let question = format!("{} is {place}. Is that one person?", isolated(namesakes.name()));
    let two = format!("No: call one {}", isolated(&namesakes.other_name));
    let namesakes = StoredValue::new(namesakes);
    view! {
        <Card surface=Surface::Gold>
            <fieldset>
                <legend>{question}</legend>
                <div class="actions">
                    <Button
                        label="Yes, one person"
                        on_press=move || draft.change(|sides| namesakes.get_value().make_one(sides))
                    />
                    <Button label=two on_press=move || draft.change(|sides| namesakes.get_value().tell_apart(sides)) />
                </div>
            </fieldset>
        </Card>
    }
}
