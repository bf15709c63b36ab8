//! Who is playing: each side's name, with its people beneath.

use leptos::prelude::*;

use super::draft::Draft;
use crate::engine::{Team, TeamKey};
use crate::games::Person;
use crate::report::Icon;
use crate::report::words::isolated;
use crate::ui::components::{Button, Drawing, Face, Look, TextField};
use crate::ui::route::Dialog;
use crate::ui::state::{People, use_navigation};

/// How many earlier teams are offered as buttons. One that is picked makes room for another.
const TEAM_CHIPS: usize = 3;
/// How many of a side's people have their faces shown. All have their names.
const FACES: usize = 3;

#[component]
pub fn Sides(draft: Draft, people: People) -> impl IntoView {
    let earlier = Memo::new(move |_| people.names());
    let is_solo = Memo::new(move |_| draft.format().solo);
    let unnamed =
        Memo::new(move |_| draft.format().teams().iter().copied().find(|&team| draft.teams[team].read().is_empty()));
    let offered = Memo::new(move |_| {
        let named = [draft.teams.home, draft.teams.away].map(|name| TeamKey::of(&name.read()));
        let others = |name: &&String| !named.contains(&TeamKey::of(name));
        unnamed.get().map_or(Vec::new(), |_| earlier.read().iter().filter(others).take(TEAM_CHIPS).cloned().collect())
    });
    let chip = move |name: String| {
        let label = isolated(&name);
        let fill = move || _ = unnamed.get_untracked().map(|team| draft.teams[team].set(name.clone()));
        view! { <Button look=Look::Chip label on_press=fill /> }
    };
    let side = move |&team: &Team| {
        let format = untrack(|| draft.format());
        view! {
            <div class="stack tight">
                <TextField
                    label=format.side_label(team)
                    value=draft.teams[team]
                    placeholder=format.stand_in_name(team)
                    list="teams"
                    leads_on=true
                />
                <Roster draft team />
            </div>
        }
    };
    let sides = move || {
        is_solo.track();
        untrack(|| draft.format()).teams().iter().map(side).collect_view()
    };
    let series = move || {
        let [home, away] = [draft.teams.home, draft.teams.away].map(|name| name.get());
        let has_both = !(home.is_empty() || away.is_empty() || is_solo.get());
        let series = has_both.then(|| people.with(None, &|sides| sides.series(&home, &away)))?;
        (!series.is_empty()).then(|| view! { <small>{series}</small> })
    };
    let official = move |person: &Person| {
        let name = isolated(draft.person(person.key).read().trim());
        (!name.is_empty()).then(|| view! { <small>{format!("{}: {name}", person.label)}</small> })
    };
    view! {
        <fieldset class="stack tight">
            <legend class="unseen">"Who is playing?"</legend>
            <div class="abreast teams">{sides}</div>
            <div class="chips">{move || offered.get().into_iter().map(chip).collect_view()}</div>
            {series}
            {move || draft.format().people().map(official).collect_view()}
            <datalist id="teams">
                {move || earlier.get().into_iter().map(|name| view! { <option value=name></option> }).collect_view()}
            </datalist>
        </fieldset>
    }
}

/// One side's people, or an invitation to name them.
#[component]
fn Roster(draft: Draft, team: Team) -> impl IntoView {
    let navigation = use_navigation();
    let names = Memo::new(move |_| {
        let names = draft.line_ups.with_typed()[team].line_up().into_iter().map(|player| player.name);
        names.filter(|name| !name.is_empty()).collect::<Vec<_>>()
    });
    let contents = move || match names.get() {
        names if names.is_empty() => view! {
            <Drawing icon=Icon::Plus />
            <b>"Add players"</b>
        }
        .into_any(),
        names => view! {
            {names.iter().take(FACES).map(|name| Face::Named(name.clone()).small()).collect_view()}
            <Drawing icon=Icon::Pencil />
            <small>{names.iter().map(|name| isolated(name)).collect::<Vec<_>>().join(", ")}</small>
        }
        .into_any(),
    };
    view! {
        <button type="button" class="roster" on:click=move |_| navigation.open(Dialog::Players(team))>
            <span class="unseen">{move || format!("{}: ", isolated(&draft.name(team)))}</span>
            {contents}
        </button>
    }
}
