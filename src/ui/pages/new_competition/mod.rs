//! Sets up a league or a cup. Only the teams have no default.

mod draft;
mod sitting;
mod teams;

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::competition::{CompetitionBook, Plan, Shape};
use crate::document::Id;
use crate::games::Game;
use crate::library::competitions;
use crate::platform::{device, time};
use crate::report::words::count;
use crate::ui::components::{Fold, Frame, Radio, Select, Switch, TextField};
use crate::ui::forms::{DatesFields, FormMemory, GameAndFormat, HouseRuleFields, ScoringFields, StartBar};
use crate::ui::route::{CompetitionView, Page};
use crate::ui::state::{People, use_navigation, use_saves};
use draft::Draft;
use sitting::SittingFields;
use teams::Teams;

/// The form for a new competition, filled in from the one that it `follows`, if any.
#[component]
pub fn NewCompetitionPage(follows: Option<Id>) -> impl IntoView {
    let saves = use_saves();
    let navigation = use_navigation();
    let people = People::new();
    let index = people.index;
    let memory = FormMemory::of(Page::NewCompetition(follows.clone()).address(None));
    let latest =
        index.read_untracked().readable().filter_map(|(_, listing)| listing.format()).find(|format| !format.solo);
    let last_season = follows.and_then(|id| saves.read(|library| library.load::<CompetitionBook>(&id))?.ok());
    let draft = match &last_season {
        Some(last) => Draft::after(last),
        None => Draft::new(latest.unwrap_or(Game::first().first_format())),
    };
    draft.remember(memory);
    let earlier_teams = Memo::new(move |_| people.names());
    let outlook = Memo::new(move |_| draft.book(draft.shape.get(), draft.teams()).map(|book| book.standings().size()));
    let tried = RwSignal::new(false);
    let problem = move || {
        outlook.get().err().filter(|_| tried.get() || draft.teams().len() > 1 || draft.reading.read().is_none())
    };
    let start = move |submit: SubmitEvent| {
        submit.prevent_default();
        tried.set(true);
        let mut teams = untrack(|| draft.teams());
        if draft.at_random.get_untracked() {
            time::shuffle(&mut teams);
        }
        if let Ok(book) = untrack(|| draft.book(draft.shape.get(), teams)) {
            memory.forget();
            device::ask_to_persist();
            let id = saves.change(|library| competitions::start(library, book, last_season.as_ref(), time::now()));
            navigation.replace(&Page::Competition(id, CompetitionView::Fixtures));
        }
    };
    view! {
        <Frame title="New league or cup">
            <form class="stack" on:submit=start>
                <TextField label="Name" value=draft.name placeholder="Winter League" leads_on=true />
                <Teams draft earlier_teams />
                <GameAndFormat draft=draft.rules offers_solo=false />
                <Fold title="Dates, or one afternoon (optional)">
                    <DatesFields draft=draft.dates />
                    <SittingFields draft=draft.sitting format=draft.rules.format />
                </Fold>
                <Shapes draft />
                <Show when=move || draft.shape.get().has_league()>
                    <Fold title="Points and tie-breaks">
                        <ScoringFields draft=draft.scoring />
                    </Fold>
                </Show>
                <HouseRuleFields draft=draft.rules />
                <StartBar label="Make the fixtures" problem=Signal::derive(problem)>
                    <div class="outlook" role="status">
                        {move || {
                            outlook
                                .get()
                                .ok()
                                .map(|size| format!("{}: {size}", count(draft.teams().len() as i32, "team")))
                        }}
                    </div>
                </StartBar>
            </form>
        </Frame>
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
            <Radio
                class="option"
                group="shape"
                checked=Signal::derive(move || draft.shape.get() == shape)
                on_choose=move || draft.shape.set(shape)
            >
                <span class="card-title">{shape.label()}</span>
                <span class="card-note">{move || draft.sitting_of(shape).unwrap_or_else(|| blurb.to_owned())}</span>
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
            <legend>"Shape"</legend>
            <div class="options-list">{Shape::ALL.iter().map(shape).collect_view()}</div>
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
            <Show when=move || draft.shape.get().has_league()>
                <Switch
                    label="Meet twice, home and away"
                    on=draft.home_and_away
                    on_change=move |on| draft.home_and_away.set(on)
                />
            </Show>
            <Show when=move || draft.plan(draft.shape.get()).has_semi_finals(draft.teams().len())>
                <Switch
                    label="A match for third place"
                    on=draft.third_place
                    on_change=move |on| draft.third_place.set(on)
                />
            </Show>
        </fieldset>
    }
}
