//! What takes the keys' place when the match is over.

use leptos::prelude::*;

use super::fixture::{BackToTheTable, use_competition};
use super::scorer::use_scorer;
use crate::library::Index;
use crate::library::competitions::board;
use crate::report::Icon;
use crate::report::chart::Chart;
use crate::scorebook::{Scorebook, wording};
use crate::ui::components::{Button, ChartView, Link, Stars};
use crate::ui::route::{Dialog, MatchView, Page};
use crate::ui::state::{People, use_navigation, use_notices, use_saves};
use crate::ui::transfer::printing;

#[component]
pub fn AfterTheMatch() -> impl IntoView {
    let scorer = use_scorer();
    let navigation = use_navigation();
    let notices = use_notices();
    let chase =
        Memo::new(move |_| scorer.with(|scorebook| scorebook.report().chases()).pop().filter(Chart::has_a_line));
    let share = move || navigation.open(Dialog::Share);
    let people = People::new();
    let what_decided_it = move || {
        let sentence = scorer.with(|scorebook| wording::decided(scorebook.replay()))?.sentence;
        (!sentence.is_empty()).then(|| {
            view! {
                <Link to=scorer.page(MatchView::Sheet) class="what-decided">
                    <span>{sentence} <span class="unseen">" See how"</span></span>
                </Link>
            }
        })
    };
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
    let printable = scorer.printable();
    view! {
        <div class="afterwards">
            {what_decided_it} <p class="series">{rivalry}</p> <div class="honours">
                <Stars scoreboard=scorer.scoreboard />
                <div class="last-chase">{move || chase.get().map(|chart| view! { <ChartView chart /> })}</div>
            </div>
            <div class="what-next">
                {match (board, scorer.with_untracked(|scorebook| scorebook.fixture.is_some())) {
                    (Some(id), _) => {
                        view! {
                            <Link to=Page::Board(id) class="button primary" icon=Icon::Scan>
                                "Hand in, play on"
                            </Link>
                        }
                            .into_any()
                    }
                    _ if use_competition().is_found() => view! { <BackToTheTable class="button primary" /> }.into_any(),
                    (_, true) => {
                        view! { <Button class="primary" icon=Icon::Scan label="Send it back" on_press=send_back /> }
                            .into_any()
                    }
                    (_, false) => view! { <Rematch index=people.index /> }.into_any(),
                }} <Button class="tile" icon=Icon::Share label="Share" on_press=share />
                <Button
                    class="tile"
                    icon=Icon::Print
                    label="Print"
                    on_press=move || printing::print(notices, printable)
                />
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
    move || view! { <Button class="primary" icon=Icon::Redo label=label.get() on_press=go /> }
}
