//! Sets up an afternoon, a season or a club. After that first question, only the teams have no default.

mod draft;
mod occasion;
mod shapes;
mod sitting;
mod teams;

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::competition::CompetitionBook;
use crate::competition::reports::wording;
use crate::document::Id;
use crate::games::Game;
use crate::library::competitions;
use crate::platform::{device, time};
use crate::report::words::count;
use crate::ui::components::{Fold, Frame, Group, TextField, Width};
use crate::ui::forms::{DatesFields, GameAndFormat, HouseRulesButton, HouseRulesDialog, ScoringFields, StartBar};
use crate::ui::route::{CompetitionView, Page};
use crate::ui::state::{FormMemory, use_navigation, use_people, use_saves};
use draft::Draft;
use occasion::{Occasion, OccasionQuestion};
use shapes::Shapes;
use sitting::SittingFields;
use teams::Teams;

/// The form for a new competition, filled in from the one that it `follows`, if any.
#[component]
pub fn NewCompetitionPage(follows: Option<Id>) -> impl IntoView {
    let saves = use_saves();
    let navigation = use_navigation();
    let people = use_people();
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
    let outlook = Memo::new(move |_| {
        let standings = draft.book(draft.chosen_shape(), draft.teams())?.standings();
        let teams = standings.competition.teams.len() as i32;
        Ok::<_, String>(match standings.competition.plan.is_club() {
            true => format!("{}. More can join at any time.", count(teams, "member")),
            false => format!("{}: {}", count(teams, "team"), wording::size(&standings)),
        })
    });
    let tried = RwSignal::new(false);
    let problem = Signal::derive(move || {
        let is_due = tried.get() || draft.teams().len() > 1 || draft.adding.names().is_err();
        outlook.get().err().filter(|_| is_due && navigation.dialog.read().is_none())
    });
    let start = move |submit: SubmitEvent| {
        submit.prevent_default();
        tried.set(true);
        let mut teams = untrack(|| draft.teams());
        if draft.at_random.get_untracked() && !untrack(|| draft.is(Occasion::Club)) {
            time::shuffle(&mut teams);
        }
        if let Ok(book) = untrack(|| draft.book(draft.chosen_shape(), teams)) {
            memory.forget();
            device::ask_to_persist();
            let id = saves.change(|library| competitions::start(library, book, last_season.as_ref(), time::now()));
            navigation.replace(&Page::Competition(id, CompetitionView::Now));
        }
    };
    let start_bar = move |occasion: Occasion| {
        let label = if occasion == Occasion::Club { "Start the club" } else { "Make the fixtures" };
        view! {
            <StartBar label problem outlook=Signal::derive(move || outlook.get().ok())>
                <HouseRulesButton />
            </StartBar>
        }
    };
    let who = move |occasion: Occasion| {
        view! {
            <TextField label="Name" value=draft.name placeholder=occasion.example_name() leads_on=true />
            <Teams draft is_club={occasion == Occasion::Club} earlier_teams />
        }
    };
    view! {
        <Frame title="New competition" width=Width::Wide>
            <form class="start-form" on:submit=start>
                <div class="spread">
                    <div class="stack">
                        <OccasionQuestion occasion=draft.occasion />
                        {move || draft.occasion.get().map(who)}
                    </div>
                    {move || draft.occasion.get().map(|occasion| view! { <HowItIsPlayed draft occasion /> })}
                </div>
                {move || draft.occasion.get().map(start_bar)}
            </form>
            <HouseRulesDialog draft=draft.rules />
        </Frame>
    }
}

/// All of this has a default.
#[component]
fn HowItIsPlayed(draft: Draft, occasion: Occasion) -> impl IntoView {
    let is_club = occasion == Occasion::Club;
    let particulars = match occasion {
        Occasion::Afternoon => view! {
            <SittingFields draft=draft.sitting format=draft.rules.format />
            <Shapes draft />
        }
        .into_any(),
        Occasion::Season => view! {
            <Shapes draft />
            <Fold title="Dates" set=Signal::derive(move || draft.dates.described())>
                <DatesFields draft=draft.dates />
            </Fold>
        }
        .into_any(),
        Occasion::Club => view! {
            <TextField
                label="Boards"
                value=draft.sitting.boards
                placeholder="As many as are needed"
                numeric=true
                leads_on=true
            />
        }
        .into_any(),
    };
    view! {
        <div class="stack">
            <Group title="Game">
                <GameAndFormat draft=draft.rules offers_solo=false />
            </Group>
            <Group title=if is_club {
                "Rounds"
            } else {
                "Fixtures"
            }>
                {particulars} <Show when=move || draft.chosen_shape().has_league()>
                    <Fold
                        title=if is_club { "Points" } else { "Points and tie-breaks" }
                        set=Signal::derive(move || draft.scoring.described())
                    >
                        <ScoringFields draft=draft.scoring is_club />
                    </Fold>
                </Show>
            </Group>
        </div>
    }
}
