//! Sets up a league or a cup. Only the teams have no default.

mod draft;

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::competition::{MOST_TEAMS, Shape, Standings, team_list};
use crate::engine::TeamKey;
use crate::games::Game;
use crate::platform::{device, time};
use crate::record::CompetitionBook;
use crate::report::words::{count, isolated};
use crate::ui::components::{Button, Fold, Frame, Radio, Select, Show, Switch, TextField};
use crate::ui::forms::{DatesFields, GameAndFormat, HouseRuleFields, ScoringFields, StartBar};
use crate::ui::route::{CompetitionView, Page};
use crate::ui::state::{use_match_index, use_navigation, use_saves};
use draft::Draft;

/// How many earlier teams are offered at a time. Each that is picked makes room for another.
const TEAM_CHIPS: usize = 8;

/// The form for a new competition, filled in from the one that it `follows`, if any.
#[component]
pub fn NewCompetitionPage(follows: Option<String>) -> impl IntoView {
    let (saves, navigation, index) = (use_saves(), use_navigation(), use_match_index());
    let latest =
        index.read_untracked().readable().filter_map(|(_, listing)| listing.format()).find(|format| !format.solo);
    let draft = match follows.and_then(|id| saves.read(|library| library.load::<CompetitionBook>(&id))) {
        Some(Ok(last)) => Draft::after(&last),
        _ => Draft::new(latest.unwrap_or(Game::first().first_format())),
    };
    let earlier_teams = Memo::new(move |_| index.read().team_names());
    let outlook =
        Memo::new(move |_| Ok::<_, String>(Standings::of(draft.book(&draft.teams.read())?.competition).size()));
    let tried = RwSignal::new(false);
    let problem = move || outlook.get().err().filter(|_| tried.get() || draft.teams.read().len() > 1);
    let start = move |submit: SubmitEvent| {
        submit.prevent_default();
        tried.set(true);
        let mut teams = draft.teams.get_untracked();
        if draft.at_random.get_untracked() {
            (1..teams.len()).for_each(|last| teams.swap(last, (time::random() % (last as u64 + 1)) as usize));
        }
        if let Ok(book) = untrack(|| draft.book(&teams)) {
            device::ask_to_persist();
            let id = saves.change(|library| library.create(time::now(), |header| CompetitionBook { header, ..book }));
            navigation.replace(&Page::Competition(id, CompetitionView::Fixtures));
        }
    };
    view! {
        <Frame title="New league or cup">
            <form class="stack" on:submit=start>
                <TextField label="Name" value=draft.name placeholder="Winter League" leads_on=true />
                <Teams draft earlier_teams />
                <Shapes draft />
                <GameAndFormat draft=draft.rules offers_solo=false />
                <Fold title="Dates (optional)"><DatesFields draft=draft.dates /></Fold>
                <Show when=move || draft.shape.get().has_league()>
                    <Fold title="Points and tie-breaks"><ScoringFields draft=draft.scoring /></Fold>
                </Show>
                <HouseRuleFields draft=draft.rules />
                <StartBar label="Make the fixtures" problem=Signal::derive(problem)>
                    <div class="outlook" role="status">
                        {move || outlook.get().ok().map(|size| format!("{}: {size}", count(draft.teams.read().len() as i32, "team")))}
                    </div>
                </StartBar>
            </form>
        </Frame>
    }
}

#[component]
fn Teams(draft: Draft, earlier_teams: Memo<Vec<String>>) -> impl IntoView {
    let set = move |teams: &[String]| draft.list.set(team_list::write(teams));
    let chips = move || {
        let listed: Vec<TeamKey> = draft.teams.read().iter().take(MOST_TEAMS).map(|name| TeamKey::of(name)).collect();
        let chip = move |name: String| {
            let label = format!("+ {}", isolated(&name));
            view! { <Button class="chip" label on_press=move || set(&[draft.teams.get_untracked(), vec![name.clone()]].concat()) /> }
        };
        earlier_teams
            .get()
            .into_iter()
            .filter(|name| !listed.contains(&TeamKey::of(name)))
            .take(TEAM_CHIPS)
            .map(chip)
            .collect_view()
    };
    let distinct = Memo::new(move |_| team_list::without_repeats(&draft.teams.read()));
    // How a pasted list was read, where that is not plain from the list itself.
    let reading = move || {
        let teams = draft.teams.read();
        let as_typed = draft.list.read().lines().map(str::trim).filter(|line| !line.is_empty()).eq(teams.iter());
        let names = teams.iter().take(MOST_TEAMS).map(|name| isolated(name));
        (!as_typed).then(|| format!("Read as: {}", names.collect::<Vec<_>>().join(" · ")))
    };
    view! {
        <fieldset class="stack tight">
            <legend>"Teams"</legend>
            <label class="field">
                <span>"One to a line with the strongest first, or paste a list"</span>
                <textarea rows="5" dir="auto" spellcheck="false" bind:value=draft.list></textarea>
            </label>
            <p class="card-note">{reading}</p>
            <Show when=move || distinct.read().len() < draft.teams.read().len()>
                <Button label="They are the same team: keep one" on_press=move || set(&distinct.get_untracked()) />
            </Show>
            <div class="chips">{chips}</div>
            <Switch label="Draw at random, not by this order" on=draft.at_random on_change=move |on| draft.at_random.set(on) />
        </fieldset>
    }
}

#[component]
fn Shapes(draft: Draft) -> impl IntoView {
    let shape = move |&shape: &Shape| {
        let blurb = match shape {
            Shape::League => "Everyone plays everyone. The top of the table wins.",
            Shape::KnockOut => "A cup: lose and you are out.",
            Shape::LeagueAndFinals => "A league or groups, then a knock-out among the best.",
        };
        view! {
            <Radio class="option" group="shape" checked=Signal::derive(move || draft.shape.get() == shape) on_choose=move || draft.shape.set(shape)>
                <span class="card-title">{shape.label()}</span>
                <span class="card-note">{blurb}</span>
            </Radio>
        }
    };
    let numbered =
        |numbers: Vec<usize>| numbers.into_iter().map(|number| (number, number.to_string())).collect::<Vec<_>>();
    view! {
        <fieldset class="stack tight">
            <legend>"Shape"</legend>
            <div class="options-list">{Shape::ALL.iter().map(shape).collect_view()}</div>
            <Show when=move || draft.shape.get() == Shape::LeagueAndFinals>
                <div class="abreast">
                    <Select
                        label="Groups"
                        options=Signal::derive(move || numbered(draft.possible_groups()))
                        value=draft.groups
                        shown=Signal::derive(move || draft.groups_in_use())
                    />
                    <Select
                        label="Finalists"
                        options=Signal::derive(move || numbered(draft.possible_finalists()))
                        value=draft.finalists
                        shown=Signal::derive(move || draft.finalists_in_use())
                    />
                </div>
            </Show>
            <Show when=move || draft.shape.get().has_league()>
                <Switch label="Meet twice, home and away" on=draft.home_and_away on_change=move |on| draft.home_and_away.set(on) />
            </Show>
        </fieldset>
    }
}
