//! The pages of one stored match: the pad, the sheet, the fridge page and the big scoreboard, with the dialogs that they share.

mod amend;
mod big_pad;
mod big_scoreboard;
mod clock;
mod coach;
mod decided;
mod details;
mod ending;
mod entry_form;
mod fixture;
mod interval;
mod menu;
mod pad;
mod powers;
mod practice;
mod print;
mod prompt;
mod renaming;
mod result;
mod say_aloud;
mod scorer;
mod share;
mod sheet_view;
mod shortcuts;
mod solo_form;
mod tools;
mod top_bar;
mod voice;

use leptos::prelude::*;

use crate::document::Id;
use crate::library::Scoring;
use crate::platform::{device, time};
use crate::ui::components::{Banners, ErrorPage, PreviewDialog};
use crate::ui::route::MatchView;
use crate::ui::state::{Notice, use_saves};
use crate::ui::transfer::importing::use_importer;
use crate::ui::transfer::printing;
use amend::AmendDialog;
use big_pad::MoreDialog;
use big_scoreboard::BigScoreboard;
pub use clock::MatchClock;
use details::DetailsDialog;
use ending::{Ending, ReopenDialog};
use fixture::{InCompetition, use_competition};
use menu::MenuDialog;
use pad::PadView;
use powers::PowersDialog;
pub use practice::PracticePage;
use print::{FridgeView, PrintDialog};
use scorer::Scorer;
use share::{SendBackDialog, ShareDialog};
use sheet_view::SheetView;
use shortcuts::ShortcutsDialog;
use tools::ToolDialog;
use top_bar::MatchBar;

/// The stored match `id`, or why it cannot be shown. It waits for the journal, which may hold a later save.
#[component]
pub fn MatchPage(id: Id, shown: MatchView) -> impl IntoView {
    let saves = use_saves();
    let importer = use_importer();
    let draw = move || match untrack(|| saves.write(|library| Scoring::open(library, &id, time::now()))) {
        Some(Ok(scoring)) => view! { <OpenMatch scoring shown /> }.into_any(),
        Some(Err(unreadable)) => {
            let notice = importer.refusal("This save is left as it is, but", unreadable);
            view! { <ErrorPage title="Unreadable save" notice /> }.into_any()
        }
        None => {
            let notice = Notice::new("This device does not have that match. To hand one over, use Share in its menu.");
            view! { <ErrorPage title="No such match" notice /> }.into_any()
        }
    };
    move || saves.recovered.get().then(&draw)
}

#[component]
fn OpenMatch(scoring: Scoring, shown: MatchView) -> impl IntoView {
    let scorer = Scorer::new(scoring, shown);
    provide_context(scorer);
    let ending = Ending::of(scorer);
    provide_context(ending);
    provide_context(InCompetition::of(&scorer.id()));
    let in_play = Memo::new(move |_| scorer.scoreboard.read().outcome.is_none());
    Effect::new(move || device::keep_awake("match", in_play.get()));
    on_cleanup(|| device::keep_awake("match", false));
    if matches!(shown, MatchView::Pad | MatchView::Scoreboard) {
        printing::print_instead_of_page(scorer.printable());
    }
    view! {
        <div
            class="match"
            class:on-pad={shown == MatchView::Pad}
            class:on-scoreboard={shown == MatchView::Scoreboard}
            data-surface=(shown == MatchView::Scoreboard).then_some("board")
            class:big-pad=scorer.is_big
        >
            // The pad keeps banners within its scoreboard, so that none moves a key.
            {(shown != MatchView::Pad).then(|| view! { <Banners /> })}
            <MatchBar shown />
            {match shown {
                MatchView::Pad => view! { <PadView /> }.into_any(),
                MatchView::Sheet => view! { <SheetView /> }.into_any(),
                MatchView::Scoreboard => view! { <BigScoreboard /> }.into_any(),
                MatchView::Fridge => view! { <FridgeView /> }.into_any(),
            }}
            <MenuDialog has_undo={matches!(shown, MatchView::Scoreboard | MatchView::Fridge)} />
            <PowersDialog />
            <ShareDialog />
            <PrintDialog />
            {scorer.with_untracked(|scorebook| scorebook.fixture.is_some()).then(SendBackDialog)}
            <Show when=move || ending.is_closed.get()>
                <ReopenDialog />
            </Show>
            <AmendDialog />
            <PadDialogs />
            {use_competition()
                .is_found()
                .then(|| {
                    view! {
                        <PreviewDialog
                            preview=Memo::new(move |_| scorer.preview())
                            go_ahead=move || scorer.go_ahead()
                        />
                    }
                })}
        </div>
    }
}

/// The dialogs that a practice has too.
#[component]
fn PadDialogs() -> impl IntoView {
    view! {
        <ToolDialog />
        <MoreDialog />
        <DetailsDialog />
        <ShortcutsDialog />
    }
}
