//! The result: who won, the score and the people, with the story beneath and what to do next in sight.

use leptos::prelude::*;

use super::ending::{UndoOrReopen, use_ending};
use super::fixture::{NextFixture, use_competition};
use super::print::ShareAndPrint;
use super::scorer::use_scorer;
use super::tools::GameTools;
use crate::library::Index;
use crate::library::competitions::board;
use crate::platform::time;
use crate::report::Icon;
use crate::report::story::{Standing, Story};
use crate::scorebook::{Scorebook, story};
use crate::ui::components::{Button, Confetti, Foot, HonoursList, Link, Look, StandingBoard, StoryCard};
use crate::ui::route::{Dialog, MatchView, Page};
use crate::ui::state::{use_match_index, use_navigation, use_people, use_saves};

#[component]
pub fn AfterTheMatch() -> impl IntoView {
    let scorer = use_scorer();
    let ending = use_ending();
    let people = use_people();
    let told = Memo::new(move |_| scorer.with(|scorebook| story::story(scorebook.replay(), "")));
    // The top bar has the format, and a match that has just happened needs no date.
    let date = move || time::date(scorer.with_untracked(Scorebook::played).filter(|_| ending.is_closed.get()));
    let past = Memo::new(move |_| scorer.with(|scorebook| people.look_back(scorebook)));
    let is_won = !ending.is_closed.get_untracked()
        && ending.was_watched.get_value()
        && (told.read_untracked().standing.winner.is_some() || past.read_untracked().is_a_solo_best);
    let board = move || {
        view! {
            <StandingBoard standing={Standing {
                occasion: date(),
                ..told.read().standing.clone()
            }}>
                <small>{move || past.read().series.clone()}</small>
                {(is_won && !ending.is_closed.get()).then(Confetti)}
            </StandingBoard>
        }
    };
    let story = move || {
        let Story { sentences, innings, chase, .. } = told.get();
        view! { <StoryCard sentences=[sentences, past.read().bests.clone()].concat() innings chase /> }
    };
    view! {
        <main class="page result" data-width="wide">
            {board}
            <div class="spread">
                <div class="stack">
                    {move || view! { <HonoursList honours=told.read().honours.clone().in_brief() /> }}
                </div>
                <div class="stack">
                    {story} <Link to=scorer.page(MatchView::Sheet) icon=Icon::Sheet label="See the sums" />
                </div>
            </div>
            <Foot>
                <Show when=move || !ending.is_closed.get()>
                    <div class="tools disputes">
                        <GameTools />
                    </div>
                </Show>
                <div class="next-steps" role="group" aria-label="What next">
                    <NextStep />
                    <ShareAndPrint />
                    <UndoOrReopen />
                </div>
            </Foot>
        </main>
    }
}

/// The next fixture, wherever that is chosen, or else a rematch.
#[component]
fn NextStep() -> impl IntoView {
    let scorer = use_scorer();
    let navigation = use_navigation();
    if let Some(id) = use_saves().read(|library| board::of_match(library, &scorer.id())) {
        view! { <Link to=Page::Board(id) look=Look::Primary label="Hand in, play on" /> }.into_any()
    } else if use_competition().is_found() {
        view! { <NextFixture /> }.into_any()
    } else if scorer.with_untracked(|scorebook| scorebook.fixture.is_some()) {
        view! { <Button look=Look::Primary label="Send it back" on_press=move || navigation.open(Dialog::SendBack) /> }
            .into_any()
    } else {
        view! { <Rematch index=use_match_index() /> }.into_any()
    }
}

/// Sets up the rematch, or goes to it if that has been done.
#[component]
fn Rematch(index: ReadSignal<Index<Scorebook>>) -> impl IntoView {
    let scorer = use_scorer();
    let saves = use_saves();
    let navigation = use_navigation();
    let set_up = Memo::new(move |_| {
        let rematch = scorer.with(|scorebook| saves.read(|library| index.read().rematch_of(scorebook, library)))?;
        Some((rematch.header.id.clone(), !rematch.log().is_empty()))
    });
    let go = move || {
        let create = || saves.create_match(scorer.with_untracked(|scorebook| scorebook.setup().rematch()));
        navigation.go(&Page::Match(set_up.get_untracked().map_or_else(create, |(id, _)| id), MatchView::Pad));
    };
    let label =
        Memo::new(move |_| if matches!(*set_up.read(), Some((_, true))) { "Resume the rematch" } else { "Rematch" });
    move || view! { <Button look=Look::Primary label=label.get() on_press=go /> }
}
