//! Sets up a match. Every field has a default, so one tap starts it.

mod draft;

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::engine::Team;
use crate::games::{Game, Person};
use crate::report::words::isolated;
use crate::ui::components::{Button, Fold, Frame, Look, TextField};
use crate::ui::forms::{GameAndFormat, HouseRuleFields, LineUpFields, StartBar, WhoIsFirst};
use crate::ui::route::{MatchView, Page};
use crate::ui::state::{use_intention, use_navigation, use_people, use_saves};
use draft::Draft;

/// How many earlier teams are offered as buttons.
const TEAM_CHIPS: usize = 4;

/// The form for a new match, which starts with the format that was played last.
#[component]
pub fn NewMatchPage() -> impl IntoView {
    let saves = use_saves();
    let navigation = use_navigation();
    let people = use_people();
    let index = people.index;
    let latest = index.read_untracked().readable().find_map(|(_, listing)| listing.format());
    let draft = Draft::new(use_intention().take_format().or(latest).unwrap_or(Game::first().first_format()), people);
    let earlier_teams = Memo::new(move |_| people.names());
    let person =
        move |person: &Person| view! { <TextField label=person.label value=draft.person(person.key) leads_on=true /> };
    let series = move || {
        let [home, away] = [Team::Home, Team::Away].map(|team| draft.teams[team].get());
        let has_both = !(home.is_empty() || away.is_empty() || draft.format().solo);
        has_both.then(|| people.with(None, &|sides| sides.series(&home, &away)))
    };
    let named = Signal::derive(move || {
        let names = draft.format().people().map(|person| isolated(draft.person(person.key).read().trim()));
        let players = draft.line_ups.everyone().into_iter().map(|name| isolated(&name));
        players.chain(names).filter(|name| !name.is_empty()).collect::<Vec<_>>().join(", ")
    });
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
                <Teams draft earlier_teams />
                <p class="series">{series}</p>
                <GameAndFormat draft=draft.rules offers_solo=true />
                <Show when=move || !draft.format().solo>
                    <WhoIsFirst
                        first=draft.first
                        game=Signal::derive(move || draft.format().game)
                        name=move |team| draft.name(team)
                    />
                </Show>
                <Fold title="People (optional)" set=named>
                    <LineUpFields draft=draft.line_ups people />
                    {move || draft.format().people().map(person).collect_view()}
                </Fold>
                <HouseRuleFields draft=draft.rules />
                <StartBar
                    label="Start match"
                    problem=Signal::derive(move || tried.get().then(|| draft.setup().err()).flatten())
                />
            </form>
        </Frame>
    }
}

#[component]
fn Teams(draft: Draft, earlier_teams: Memo<Vec<String>>) -> impl IntoView {
    // An earlier team's name fills the first empty box, or else the last.
    let fill = move |name: &str| {
        let mut boxes = untrack(|| draft.format()).teams().iter().map(|&team| draft.teams[team]);
        if let Some(field) = boxes.clone().find(|field| field.read_untracked().is_empty()).or(boxes.next_back()) {
            field.set(name.to_owned());
        }
    };
    let chip =
        move |name: String| view! { <Button look=Look::Chip label=isolated(&name) on_press=move || fill(&name) /> };
    let name_box = move |&team: &Team| {
        let label = draft.format().side_label(team);
        let placeholder = draft.format().stand_in_name(team);
        view! { <TextField label value=draft.teams[team] placeholder list="teams" leads_on=true /> }
    };
    view! {
        <fieldset>
            <legend>"Who is playing?"</legend>
            <div class="teams">
                {move || draft.format().teams().iter().map(name_box).collect_view()}
                <div class="chips">
                    {move || earlier_teams.get().into_iter().take(TEAM_CHIPS).map(chip).collect_view()}
                </div>
                <datalist id="teams">
                    {move || {
                        earlier_teams
                            .get()
                            .into_iter()
                            .map(|name| view! { <option value=name></option> })
                            .collect_view()
                    }}
                </datalist>
            </div>
        </fieldset>
    }
}
