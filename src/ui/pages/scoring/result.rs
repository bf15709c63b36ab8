//! What takes the keys' place when the match is over.

use leptos::prelude::*;

use super::fixture::{BackToTheTable, use_competition};
use super::print::use_print;
use super::scorer::use_scorer;
use crate::library::Index;
use crate::library::competitions::board;
use crate::report::Icon;
use crate::report::story::Story;
use crate::scorebook::Scorebook;
use crate::ui::components::{Button, ChartView, Figures, Link, Look, Moments, Sentences};
use crate::ui::route::{Dialog, MatchView, Page};
use crate::ui::state::{use_navigation, use_people, use_saves};

#[component]
pub fn AfterTheMatch() -> impl IntoView {
    let scorer = use_scorer();
    let navigation = use_navigation();
    let share = move || navigation.open(Dialog::Share);
    let people = use_people();
    let rivalry = move || {
        scorer.with(|scorebook| {
            // A solo best is on the scoreboard already.
            let mut news = people.with(Some(scorebook), &|sides| sides.new_bests(&scorebook.header.id));
            news.retain(|_| !scorebook.setup().format.solo);
            news.insert(0, people.series(scorebook));
            news.join(" ")
        })
    };
    let send_back = move || navigation.open(Dialog::SendBack);
    let board = use_saves().read(|library| board::of_match(library, &scorer.id()));
    let print = use_print();
    let story = move || {
        let Story { sentences, totals, sides, mut chases, .. } = scorer.story();
        view! {
            <Sentences sentences />
            <p class="series">{rivalry}</p>
            <Moments sides />
            // One innings each is on the scoreboard already.
            {(totals.columns.len() > 2).then(|| view! { <Figures table=totals /> })}
            {chases.pop().map(|chart| view! { <ChartView chart /> })}
            <Link to=scorer.page(MatchView::Sheet) look=Look::Quiet label="See the sums" />
        }
    };
    view! {
        <div class="afterwards">
            <section class="story" aria-label="The story of the match" tabindex="0">
                {story}
            </section>
            <div class="what-next">
                {match (board, scorer.with_untracked(|scorebook| scorebook.fixture.is_some())) {
                    (Some(id), _) => {
                        view! {
                            <Link to=Page::Board(id) look=Look::Primary icon=Icon::Scan label="Hand in, play on" />
                        }
                            .into_any()
                    }
                    _ if use_competition().is_found() => view! { <BackToTheTable look=Look::Primary /> }.into_any(),
                    (_, true) => {
                        view! { <Button look=Look::Primary icon=Icon::Scan label="Send it back" on_press=send_back /> }
                            .into_any()
                    }
                    (_, false) => view! { <Rematch index=people.index /> }.into_any(),
                }} <Button look=Look::Tile icon=Icon::Share label="Share" on_press=share />
                <Button look=Look::Tile icon=Icon::Print label="Print" on_press=print />
            </div>
        </div>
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
    move || view! { <Button look=Look::Primary icon=Icon::Redo label=label.get() on_press=go /> }
}
