//! The pages of one competition: its four tabs, its projector and what it prints.

mod board_card;
mod bracket;
mod certificates;
mod club;
mod codes;
mod fixture;
mod fixture_card;
mod fixtures;
mod history;
mod menu;
mod now;
mod organise;
mod organiser;
mod pace;
mod paper_result;
mod questions;
mod result_form;
mod schedule;
mod screen;
mod share;
mod sheets;
mod table;
mod tasks;
mod team;
mod typing;
mod wall_chart;

use leptos::prelude::*;

use crate::document::Id;
use crate::library::Organising;
use crate::report::words::isolated;
use crate::ui::components::{Banner, Banners, Button, ErrorPage, PreviewDialog, Surface, Tabs, TopBar, Width};
use crate::ui::route::{CompetitionView, Page};
use crate::ui::state::{Notice, use_navigation, use_saves};
use certificates::CertificatesView;
use codes::{BoardCodeDialog, SendDialog};
use fixture::FixtureDialog;
use fixtures::FixturesView;
use menu::{MenuDialog, Tools};
use now::NowView;
use organise::OrganiseView;
use organiser::{Organiser, use_organiser};
use questions::Questions;
use result_form::ResultDialog;
use screen::ScreenView;
use share::ShareDialog;
use sheets::SheetsView;
use table::TableView;
use tasks::TaskDialog;
use team::TeamDialog;
use wall_chart::WallChartView;

/// The stored competition `id`, or why it cannot be shown. It waits for the journal, which may hold a later save.
#[component]
pub fn CompetitionPage(id: Id, shown: CompetitionView) -> impl IntoView {
    let saves = use_saves();
    let navigation = use_navigation();
    // The competition stays open from one tab to the next.
    let shown = Memo::new(move |was: Option<&CompetitionView>| match *navigation.page.read() {
        Page::Competition(_, tab) if tab.is_tab() && shown.is_tab() => tab,
        _ => was.copied().unwrap_or(shown),
    });
    let draw = move || match saves.write(|library| Organising::open(library, &id)) {
        Some(Ok(organising)) => view! { <OpenCompetition organising shown /> }.into_any(),
        Some(Err(unreadable)) => {
            let notice =
                Notice::new(format!("This save is left as it is, but cannot be opened. {}", unreadable.problem));
            view! { <ErrorPage title="Unreadable save" notice /> }.into_any()
        }
        None => {
            let notice = Notice::new("This device does not have that competition. Import its file in Settings.");
            view! { <ErrorPage title="No such competition" notice /> }.into_any()
        }
    };
    move || saves.recovered.get().then(|| untrack(&draw))
}

#[component]
fn OpenCompetition(organising: Organising, shown: Memo<CompetitionView>) -> impl IntoView {
    let organiser = Organiser::new(organising, shown);
    provide_context(organiser);
    let title = Memo::new(move |_| isolated(&organiser.standings.read().competition.name));
    let has_tabs = shown.get_untracked().is_tab();
    let contents = move || match shown.get() {
        CompetitionView::Now => view! { <NowView /> }.into_any(),
        CompetitionView::Table => view! { <TableView /> }.into_any(),
        CompetitionView::Fixtures => view! { <FixturesView /> }.into_any(),
        CompetitionView::Organise => view! { <OrganiseView /> }.into_any(),
        CompetitionView::WallChart => view! { <WallChartView /> }.into_any(),
        CompetitionView::Sheets => view! { <SheetsView /> }.into_any(),
        CompetitionView::Screen => view! { <ScreenView /> }.into_any(),
        CompetitionView::Certificates => view! { <CertificatesView /> }.into_any(),
    };
    let page = match shown.get_untracked() {
        CompetitionView::Screen => view! {
            <TopBar title width=Width::Full surface=Surface::Board />
            <Deleted />
            {contents}
        }
        .into_any(),
        _ => view! {
            <TopBar title width=Width::Wide>
                <Tools />
            </TopBar>
            <Deleted />
            <main class="page" data-width="wide">
                {has_tabs
                    .then(|| {
                        view! {
                            <CompetitionTabs />
                            <Questions />
                        }
                    })}
                {contents}
            </main>
        }
        .into_any(),
    };
    view! {
        <Banners />
        {page}
        <FixtureDialog />
        <ResultDialog />
        <SendDialog />
        <BoardCodeDialog />
        <TeamDialog />
        <TaskDialog />
        <MenuDialog />
        <ShareDialog />
        <PreviewDialog
            preview=Memo::new(move |_| organiser.preview())
            finish_times=Signal::derive(move || organiser.finish_times())
            go_ahead=move || organiser.go_ahead()
        />
    }
}

#[component]
fn CompetitionTabs() -> impl IntoView {
    let organiser = use_organiser();
    let is_club = organiser.is_club();
    let tabs = [
        (if is_club { "Today" } else { "Now" }, CompetitionView::Now),
        (if organiser.shape().has_league() { "Table" } else { "Draw" }, CompetitionView::Table),
        (if is_club { "Rounds" } else { "Fixtures" }, CompetitionView::Fixtures),
        ("Organise", CompetitionView::Organise),
    ];
    view! { <Tabs label="This competition" tabs=tabs.map(|(name, tab)| (name, organiser.page(tab))).to_vec() /> }
}

#[component]
fn Deleted() -> impl IntoView {
    let organiser = use_organiser();
    view! {
        <div role="alert">
            <Show when=move || organiser.is_deleted()>
                <Banner surface=Surface::Alarm text="This competition has been deleted in another tab.">
                    <Button label="Bring it back" on_press=move || organiser.bring_back() />
                </Banner>
            </Show>
        </div>
    }
}
