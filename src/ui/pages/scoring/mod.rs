//! The pages of one stored match: the pad, the sheet, the fridge page and the big scoreboard, with the dialogs that they share.

mod amend;
mod big_pad;
mod big_scoreboard;
mod clock;
mod coach;
mod decided;
mod entry_form;
mod fixture;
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
mod voice;

use leptos::prelude::*;

use crate::document::Id;
use crate::library::Scoring;
use crate::platform::{device, time};
use crate::report::Icon;
use crate::scorebook::wording;
use crate::ui::components::{Banners, Button, ErrorPage, Link, Look, PreviewDialog, TopBar};
use crate::ui::route::{Dialog, MatchView, Page};
use crate::ui::state::{Notice, use_navigation, use_saves};
use crate::ui::transfer::importing::use_importer;
use crate::ui::transfer::printing;
use amend::AmendDialog;
use big_scoreboard::BigScoreboard;
use clock::Clock;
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
    let navigation = use_navigation();
    let scorer = Scorer::new(scoring, shown);
    provide_context(scorer);
    provide_context(InCompetition::of(&scorer.id()));
    let in_play = Memo::new(move |_| scorer.scoreboard.read().outcome.is_none());
    Effect::new(move || device::keep_awake("match", in_play.get()));
    on_cleanup(|| device::keep_awake("match", false));
    if matches!(shown, MatchView::Pad | MatchView::Scoreboard) {
        printing::print_instead_of_page(scorer.printable());
    }
    let rules = Page::Rules(scorer.with_untracked(|scorebook| scorebook.setup().game()), Some(scorer.id()));
    let (to, icon, label) = match shown {
        MatchView::Pad => (rules, Icon::Rules, "Rules"),
        _ => (scorer.page(MatchView::Pad), Icon::Die, "Pad"),
    };
    view! {
        <div
            class="match"
            class:on-pad={shown == MatchView::Pad}
            class:on-scoreboard={shown == MatchView::Scoreboard}
            class:big-pad=scorer.is_big
            class:timed=move || scorer.clock.read().is_some()
        >
            // The pad keeps banners within its scoreboard, so that none moves a key.
            {(shown != MatchView::Pad).then(|| view! { <Banners /> })}
            <TopBar title=Memo::new(move |_| scorer.with(|scorebook| wording::title(scorebook.setup())))>
                <Clock can_call_time={shown == MatchView::Pad} />
                <Link to look=Look::Icon icon label />
                <Link
                    to=scorer.page(MatchView::Sheet)
                    look=Look::Icon
                    icon=Icon::Sheet
                    attr:data-testid="sheet"
                    label="Sheet"
                />
                <Button look=Look::Icon icon=Icon::Menu label="Menu" on_press=move || navigation.open(Dialog::Menu) />
            </TopBar>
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
            <AmendDialog />
            <ShortcutsDialog />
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
