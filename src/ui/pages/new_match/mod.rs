//! Sets up a match. Every field has a default, so one tap starts it.

mod draft;

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::engine::{HouseRule, Kind, Team};
use crate::games::{Format, GAMES, Game, Person};
use crate::platform::time;
use crate::report::Icon;
use crate::report::words::isolated;
use crate::ui::components::{Button, Fold, Frame, Radio, Show, Switch, TextField};
use crate::ui::route::{MatchView, Page};
use crate::ui::state::{use_match_index, use_navigation, use_saves};
use draft::{Draft, is_default_name};

/// How many earlier teams are offered as buttons.
const TEAM_CHIPS: usize = 4;

/// The form for a new match, which starts with the format that was played last.
#[component]
pub fn NewMatchPage() -> impl IntoView {
    let (saves, navigation, index) = (use_saves(), use_navigation(), use_match_index());
    let latest = index.read_untracked().readable().find_map(|(_, listing)| listing.format());
    let draft = Draft::new(latest.unwrap_or(Game::first().first_format()));
    let earlier_teams = Memo::new(move |_| {
        let mut names = index.read().team_names();
        names.retain(|name| !is_default_name(name));
        names
    });
    let person = move |person: &Person| view! { <TextField label=person.label value=draft.field(person.key) /> };
    let house_rule = move |rule: HouseRule| view! { <HouseRuleField rule value=draft.field(rule.name) /> };
    let tried = RwSignal::new(false);
    let start = move |submit: SubmitEvent| {
        submit.prevent_default();
        match untrack(|| draft.setup()) {
            Ok(setup) => navigation.replace(&Page::Match(saves.create_match(setup), MatchView::Pad)),
            Err(_) => tried.set(true),
        }
    };
    view! {
        <Frame title="New match">
            <form class="stack" on:submit=start>
                <GameAndFormat draft />
                <Teams draft earlier_teams />
                <Show when=move || !draft.format.get().solo>
                    <WhoIsFirst draft />
                </Show>
                <Fold title="People (optional)">
                    {move || draft.format.get().people().map(person).collect_view()}
                </Fold>
                <Fold title="House rules">
                    {move || draft.format.get().house_rules().into_iter().filter(|rule| rule.applies).map(house_rule).collect_view()}
                </Fold>
                <div class="start">
                    <div role="alert">
                        {move || tried.get().then(|| draft.setup().err().map(|problem| view! { <p class="problem">{problem}</p> }))}
                    </div>
                    <button class="button primary">"Start match"</button>
                </div>
            </form>
        </Frame>
    }
}

#[component]
fn GameAndFormat(draft: Draft) -> impl IntoView {
    let chosen_game = Memo::new(move |_| draft.format.get().game);
    let game = move |&game: &&'static Game| {
        view! {
            <Radio
                class="segment"
                group="game"
                checked=Signal::derive(move || draft.format.get().game == game)
                on_choose=move || draft.format.set(game.first_format())
            >
                {game.name}
            </Radio>
        }
    };
    let format = move |format: &'static Format| {
        view! {
            <Radio
                class="option"
                group="format"
                checked=Signal::derive(move || draft.format.get() == format)
                on_choose=move || draft.format.set(format)
            >
                <span class="card-title">{format.name}</span>
                <span class="card-note">{format.blurb}</span>
            </Radio>
        }
    };
    view! {
        <fieldset>
            <legend>"Game"</legend>
            <div class="segments">{GAMES.iter().map(game).collect_view()}</div>
        </fieldset>
        <fieldset>
            <legend>"Format"</legend>
            <div class="options-list">{move || chosen_game.get().formats.iter().map(format).collect_view()}</div>
        </fieldset>
    }
}

#[component]
fn Teams(draft: Draft, earlier_teams: Memo<Vec<String>>) -> impl IntoView {
    // An earlier team's name fills the first empty box, or else the last.
    let fill = move |name: &str| {
        let mut boxes = draft.format.get_untracked().teams().iter().map(|&team| draft.teams[team]);
        if let Some(field) = boxes.clone().find(|field| field.read_untracked().is_empty()).or(boxes.next_back()) {
            field.set(name.to_owned());
        }
    };
    let chip = move |name: String| view! { <Button class="chip" label=isolated(&name) on_press=move || fill(&name) /> };
    let name_box = move |&team: &Team| {
        let (label, placeholder) = (draft.format.get().side_label(team), draft.default_name(team));
        view! { <TextField label value=draft.teams[team] placeholder list="teams" /> }
    };
    view! {
        <fieldset>
            <legend>{move || if draft.format.get().solo { "Who is playing?" } else { "Teams" }}</legend>
            <div class="teams">
                {move || draft.format.get().teams().iter().map(name_box).collect_view()}
                <div class="chips">{move || earlier_teams.get().into_iter().take(TEAM_CHIPS).map(chip).collect_view()}</div>
                <datalist id="teams">
                    {move || earlier_teams.get().into_iter().map(|name| view! { <option value=name></option> }).collect_view()}
                </datalist>
            </div>
        </fieldset>
    }
}

#[component]
fn WhoIsFirst(draft: Draft) -> impl IntoView {
    let coin = RwSignal::new(None);
    let toss = move || {
        let team = Team::Home.taking_turn((time::random() % 2) as usize);
        draft.first.set(team);
        coin.set(Some(team));
    };
    let side = move |&team: &Team| {
        view! {
            <Radio
                class="segment"
                group="first"
                checked=Signal::derive(move || draft.first.get() == team)
                on_choose=move || draft.first.set(team)
            >
                {move || isolated(&draft.name(team))}
            </Radio>
        }
    };
    let advice = move || match coin.get() {
        Some(team) => format!("The coin says {}.", isolated(&draft.name(team))),
        None => draft.format.get().game.first_advice.to_owned(),
    };
    view! {
        <fieldset>
            <legend>{move || draft.format.get().game.first_question}</legend>
            <div class="first">
                <div class="segments">{Team::ALL.iter().map(side).collect_view()}</div>
                <Button icon=Icon::Coin label="Toss" on_press=toss />
                <p class="card-note" class:tossed=move || coin.read().is_some() role="status">{advice}</p>
            </div>
        </fieldset>
    }
}

#[component]
fn HouseRuleField(rule: HouseRule, value: RwSignal<String>) -> impl IntoView {
    match rule.kind {
        Kind::Switch { default } => view! {
            <Switch
                label=rule.label
                on=Signal::derive(move || value.read().parse().unwrap_or(default))
                on_change=move |on: bool| value.set(on.to_string())
            />
        }
        .into_any(),
        Kind::Number { min, max, default } => view! {
            <TextField
                label=format!("{} ({min} to {max})", rule.label)
                value
                placeholder=default.map_or_else(|| "No limit".to_owned(), |default| default.to_string())
                numeric=true
            />
        }
        .into_any(),
    }
}
