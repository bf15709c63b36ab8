//! Sets up a match, on one screen. Every field has a default, so one tap starts it.

mod draft;
mod players;
mod sides;

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::games::Game;
use crate::report::Icon;
use crate::ui::components::{Button, Frame, Look, Width};
use crate::ui::forms::{GameAndFormat, HouseRulesButton, HouseRulesDialog, StartBar, WhoIsFirst};
use crate::ui::route::{Dialog, MatchView, Page};
use crate::ui::state::{FormMemory, use_intention, use_navigation, use_people, use_saves};
use draft::Draft;
use players::PlayersDialog;
use sides::Sides;

/// The form for a new match, which starts with the format that was played last. `public/index.html` stands in for its top.
#[component]
pub fn NewMatchPage() -> impl IntoView {
    let saves = use_saves();
    let navigation = use_navigation();
    let people = use_people();
    let latest = people.index.read_untracked().readable().find_map(|(_, listing)| listing.format());
    let draft = Draft::new(latest.unwrap_or(Game::first().first_format()), people);
    let memory = FormMemory::of(Page::New.address(None));
    draft.remember(memory);
    if let Some(practised) = use_intention().take_format() {
        draft.rules.choose(practised);
    }
    let tried = RwSignal::new(false);
    let problem = Signal::derive(move || {
        (tried.get() && navigation.dialog.read().is_none()).then(|| draft.setup().err()).flatten()
    });
    let start = move |submit: SubmitEvent| {
        submit.prevent_default();
        let Ok(setup) = untrack(|| draft.setup()) else { return tried.set(true) };
        memory.forget();
        navigation.replace(&Page::Match(saves.create_match(setup), MatchView::Pad));
    };
    view! {
        <Frame title="New match" width=Width::Wide>
            <form class="start-form" on:submit=start>
                <div class="spread">
                    <Sides draft people />
                    <div class="stack">
                        <GameAndFormat draft=draft.rules offers_solo=true />
                        <Show when=move || !draft.format().solo>
                            <WhoIsFirst
                                first=draft.first
                                game=Signal::derive(move || draft.format().game)
                                name=move |team| draft.name(team)
                            />
                        </Show>
                    </div>
                </div>
                <StartBar label="Start match" problem>
                    <Show when=move || draft.line_ups.has_pieces_to_deal()>
                        <Button
                            look=Look::Tile
                            icon=Icon::Wheeler
                            label="Pieces"
                            on_press=move || navigation.open(Dialog::Pieces)
                        />
                    </Show>
                    <HouseRulesButton />
                </StartBar>
            </form>
            <PlayersDialog draft people />
            <HouseRulesDialog draft=draft.rules />
        </Frame>
    }
}
