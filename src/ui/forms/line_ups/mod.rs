//! The line-ups of a match: for a new one, and to correct one that is in play.

mod draft;
mod pieces;

use std::collections::HashSet;

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use crate::engine::{Team, TeamKey};
use crate::report::Icon;
use crate::report::words::isolated;
use crate::scorebook::NameFault;
use crate::ui::components::{Button, IconButton};
use crate::ui::state::People;
pub use draft::LineUpsDraft;
use draft::SideDraft;
use pieces::Hand;

/// How many earlier players are offered as buttons.
const PLAYER_CHIPS: usize = 12;

#[component]
pub fn LineUpFields(
    draft: LineUpsDraft,
    people: People,
    /// Gives each side's name.
    #[prop(into)]
    name: Callback<(Team,), String>,
) -> impl IntoView {
    let known = Memo::new(move |_| people.with(None, &|sides| sides.players_in(draft.format.get().game)));
    let spare = Memo::new(move |_| {
        let present: Vec<TeamKey> = draft.present().iter().map(|name| TeamKey::of(name)).collect();
        let known = known.get().into_iter().take(PLAYER_CHIPS + present.len());
        known.filter(|name| !present.contains(&TeamKey::of(name))).take(PLAYER_CHIPS).collect::<Vec<_>>()
    });
    let teams = Memo::new(move |_| draft.format.get().teams());
    let side = move |&team: &Team| {
        view! { <LineUp draft side=draft.sides[team] spare title=Signal::derive(move || isolated(&name.run((team,)))) /> }
    };
    let help = move || match draft.format.get().game {
        game if game.lines_up_people() => {
            format!("Up to {} a side. To swap two pieces, tap one and then the other.", game.most_players)
        }
        game => format!(
            "Up to {} names for the scorecard, in batting order. Numbers 11 and 10 bowl, unless the umpire picks others.",
            game.most_players
        ),
    };
    view! {
        <p class="card-note">{help}</p>
        {move || teams.get().iter().map(side).collect_view()}
        <Show when=move || { !draft.is_in_play && teams.read().len() > 1 && draft.present().len() > 1 }>
            <Button icon=Icon::Die label="Mix the teams" on_press=move || draft.mix() />
        </Show>
    }
}

#[component]
fn LineUp(draft: LineUpsDraft, side: SideDraft, spare: Memo<Vec<String>>, title: Signal<String>) -> impl IntoView {
    let players = Memo::new(move |_| side.players());
    let picked = RwSignal::new(None);
    let has_pieces = Memo::new(move |_| draft.format.get().game.lines_up_people());
    let row = move |place: usize| {
        let name = move || players.read().get(place).map(|player| player.name.clone()).unwrap_or_default();
        let rename = move |typed: String| {
            side.change(|all| all.iter_mut().skip(place).take(1).for_each(|own| own.name.clone_from(&typed)))
        };
        view! {
            <li class="player">
                <label class="field">
                    <span class="unseen">{move || format!("Player {} for {}", place + 1, title.get())}</span>
                    <input
                        type="text"
                        dir="auto"
                        autocomplete="off"
                        prop:value=name
                        on:input:target=move |input| rename(input.target().value())
                    />
                </label>
                <Show when=move || { !has_pieces.get() && place > 0 }>
                    <IconButton
                        icon=Icon::Up
                        label=format!("Move player {} up", place + 1)
                        on_press=move || side.change(|all| all.swap(place - 1, place))
                    />
                </Show>
                <IconButton
                    icon=Icon::Close
                    label=format!("Remove player {}", place + 1)
                    on_press=move || side.remove(place)
                />
                <Hand draft side players picked place=Some(place) />
            </li>
        }
    };
    let add_on_enter = move |press: KeyboardEvent| {
        if press.key() == "Enter" && !press.is_composing() {
            press.prevent_default();
            side.add_typed();
        }
    };
    let chip = move |name: String| {
        view! {
            <Button
                class="chip"
                label=format!("+ {}", isolated(&name))
                on_press=move || side.add(std::slice::from_ref(&name))
            />
        }
    };
    let problem = move || {
        let most = draft.format.get().game.most_players;
        let players = players.read();
        let mut seen = HashSet::new();
        let namesake = players.iter().find(|player| !seen.insert(TeamKey::of(&player.name)));
        let too_many =
            (players.len() > most).then(|| format!("That is more than {most}. Remove someone, or mix the teams."));
        namesake.map(|player| NameFault::SamePlayer(isolated(&player.name)).to_string()).or(too_many)
    };
    view! {
        <fieldset class="line-up">
            <legend>{title}</legend>
            <div class="add-players">
                // Unlike a box of one line, this keeps the lines of a list that is pasted.
                <label class="field">
                    <span class="unseen">{move || format!("Players for {}", title.get())}</span>
                    <textarea
                        rows="1"
                        dir="auto"
                        placeholder="Type or paste names"
                        enterkeyhint="done"
                        bind:value=side.typed
                        on:keydown=add_on_enter
                    ></textarea>
                </label>
                <Button label="Add" on_press=move || side.add_typed() />
            </div>
            <div class="chips">{move || spare.get().into_iter().map(chip).collect_view()}</div>
            <ol class="plain-list" class:numbered=move || !has_pieces.get()>
                <For each=move || 0..players.read().len() key=|place| *place children=row />
            </ol>
            <Hand draft side players picked place=None />
            <p class="problem">{problem}</p>
        </fieldset>
    }
}
