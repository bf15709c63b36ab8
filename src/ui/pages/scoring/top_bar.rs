//! The top bar of a match's pages.

use leptos::prelude::*;

use super::clock::Clock;
use super::fixture::way_up;
use super::scorer::use_scorer;
use crate::report::Icon;
use crate::report::pad::entries_of;
use crate::scorebook::wording;
use crate::ui::components::{Button, Link, Look, Surface, TopBar, Width, distinct};
use crate::ui::route::{Dialog, MatchView};
use crate::ui::state::use_navigation;

#[component]
pub fn MatchBar(shown: MatchView) -> impl IntoView {
    let scorer = use_scorer();
    let navigation = use_navigation();
    let title = Memo::new(move |_| scorer.with(|scorebook| wording::title(scorebook.setup())));
    let rare = entries_of(scorer.pad.read_untracked().rare.iter().flat_map(|menu| &menu.keys));
    let controls = move || {
        view! {
            <Clock can_call_time={shown == MatchView::Pad} />
            <Link
                to=scorer.page(MatchView::Sheet)
                look=Look::Icon
                icon=Icon::Sheet
                attr:data-testid="sheet"
                label="Sheet"
            />
            <Button
                look=Look::Icon
                icon=Icon::Menu
                label="Menu"
                on_press=move || navigation.open(Dialog::Menu)
                attr:data-opens=(!rare.is_empty()).then_some(rare)
            />
        }
    };
    if shown != MatchView::Pad {
        let up = Some((scorer.page(MatchView::Pad), "Back to the match".to_owned()));
        let width = if shown == MatchView::Scoreboard { Width::Full } else { Width::Wide };
        return view! {
            <TopBar title up width>
                {controls()}
            </TopBar>
        }
        .into_any();
    }
    let (competition, up) = way_up();
    let stage = distinct(move || match scorer.scoreboard.read() {
        scoreboard if scoreboard.outcome.is_some() => scorer.with(|scorebook| scorebook.setup().format.name.to_owned()),
        scoreboard => scoreboard.stage.clone(),
    });
    view! {
        <TopBar title up hides_title=true width=Width::Full surface=Surface::Board>
            <div class="whereabouts">
                {competition.map(|name| view! { <b>{name}</b> })} <span class="stage">{stage}</span>
            </div>
            {controls()}
        </TopBar>
    }
    .into_any()
}
