//! The line-ups of a match: for a new one, and to correct one that is in play.

mod draft;
mod pieces;

use leptos::prelude::*;

use super::{AddedName, NameBox};
use crate::engine::{Team, TeamKey};
use crate::report::Icon;
use crate::report::words::isolated;
use crate::scorebook::lining_up::Namesakes;
use crate::ui::components::{Button, Look};
use crate::ui::state::{People, use_notices};
pub use draft::LineUpsDraft;
use pieces::Hand;

/// How many earlier players are offered as buttons.
const PLAYER_CHIPS: usize = 12;

#[component]
pub fn LineUpFields(draft: LineUpsDraft, people: People) -> impl IntoView {
    let known = Memo::new(move |_| people.with(None, &|sides| sides.players_in(draft.format.get().game)));
    let spare = Memo::new(move |_| {
        let present: Vec<TeamKey> = draft.everyone().iter().map(|name| TeamKey::of(name)).collect();
        let known = known.get().into_iter().take(PLAYER_CHIPS + present.len());
        known.filter(|name| !present.contains(&TeamKey::of(name))).take(PLAYER_CHIPS).collect::<Vec<_>>()
    });
    let namesakes = Memo::new(move |_| Namesakes::among(&draft.sides.read()));
    let teams = Memo::new(move |_| draft.format.get().teams());
    let side = move |&team: &Team| view! { <LineUp draft team spare namesakes /> };
    let help = move || match draft.format.get() {
        format if format.game.has_turns => format!(
            "In batting order. Fewer than {} take turns to bat and to bowl, and the last name bowls first.",
            format.game.most_players
        ),
        format => format!("Up to {} a side. To swap two pieces, tap one and then the other.", format.game.most_players),
    };
    view! {
        <small>{help}</small>
        {move || teams.get().iter().map(side).collect_view()}
        <Show when=move || { !draft.is_in_play && teams.read().len() > 1 && draft.everyone().len() > 1 }>
            <Button icon=Icon::Die label="Mix the teams" on_press=move || draft.mix() />
        </Show>
    }
}

#[component]
fn LineUp(
    draft: LineUpsDraft,
    team: Team,
    spare: Memo<Vec<String>>,
    namesakes: Memo<Option<Namesakes>>,
) -> impl IntoView {
    let notices = use_notices();
    let title = Signal::derive(move || isolated(&draft.names.read()[team]));
    let size = Memo::new(move |_| draft.sides.read()[team].players().len());
    let picked = RwSignal::new(None);
    let has_pieces = Memo::new(move |_| !(draft.format.get().pieces)().is_empty());
    let row = move |place: usize| {
        let name = move || draft.sides.read()[team].players().get(place).map(|player| player.name.clone());
        view! {
            <li class="player">
                <div class="field">
                    <AddedName
                        label=Signal::derive(move || format!("Player {} for {}", place + 1, title.get()))
                        name=Signal::derive(move || name().unwrap_or_default())
                        on_retype=move |name| draft.change(|sides| sides[team].rename(place, name))
                    />
                </div>
                <Show when=move || { !has_pieces.get() && place > 0 }>
                    <Button
                        look=Look::Icon
                        icon=Icon::Up
                        label=format!("Move player {} up", place + 1)
                        on_press=move || draft.change(|sides| sides[team].move_up(place))
                    />
                </Show>
                <Button
                    look=Look::Icon
                    icon=Icon::Close
                    label=format!("Remove player {}", place + 1)
                    on_press=move || draft.change(|sides| sides[team].remove(place))
                />
                <Show when=move || has_pieces.get()>
                    <Hand draft team picked place=Some(place) />
                </Show>
            </li>
        }
    };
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
            if !picked.is_disposed() {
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
        let namesakes = namesakes.get().filter(|namesakes| namesakes.team() == team)?;
        Some(view! { <OnePersonOrTwo draft namesakes /> })
    };
    view! {
        <fieldset class="line-up">
            <legend>{title}</legend>
            <NameBox
                label=Signal::derive(move || format!("Players for {}", title.get()))
                hides_label=true
                typed=draft.typed[team]
                on_add=add
            />
            <div class="chips">{move || spare.get().into_iter().map(chip).collect_view()}</div>
            <div role="status">{question}</div>
            <ol class="plain-list" class:numbered=move || !has_pieces.get()>
                <For each=move || 0..size.get() key=|place| *place children=row />
            </ol>
            <Show when=move || !draft.sides.read()[team].hand(None).is_empty()>
                <Hand draft team picked place=None />
            </Show>
            <p class="problem">{too_many}</p>
            <Show when=move || { size.get() > 1 }>
                <Button look=Look::Chip label="Clear this side" on_press=clear />
            </Show>
        </fieldset>
    }
}

#[component]
fn OnePersonOrTwo(draft: LineUpsDraft, namesakes: Namesakes) -> impl IntoView {
    let place = if namesakes.share_a_side() { "on this side twice" } else { "on both sides" };
    let question = format!("{} is {place}. Is that one person?", isolated(namesakes.name()));
    let two = format!("No: call one {}", isolated(&namesakes.other_name));
    let namesakes = StoredValue::new(namesakes);
    view! {
        <fieldset class="namesakes">
            <legend>{question}</legend>
            <div class="abreast">
                <Button
                    label="Yes, one person"
                    on_press=move || draft.change(|sides| namesakes.get_value().make_one(sides))
                />
                <Button label=two on_press=move || draft.change(|sides| namesakes.get_value().tell_apart(sides)) />
            </div>
        </fieldset>
    }
}
