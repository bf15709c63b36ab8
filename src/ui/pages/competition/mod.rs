//! The pages of one competition: its fixtures, its table and draw, its organiser's page and its wall chart.

mod boards;
mod bracket;
mod certificates;
mod club;
mod fixture;
mod fixture_card;
mod fixtures;
mod history;
mod organise;
mod organiser;
mod pace;
mod paper_result;
mod plan;
mod questions;
mod result_form;
mod schedule;
mod screen;
mod send;
mod share;
mod sheets;
mod table;
mod team;
mod wall_chart;

use leptos::prelude::*;

use crate::document::Id;
use crate::library::Organising;
use crate::report::Icon;
use crate::report::words::isolated;
use crate::ui::components::{Banners, Button, ErrorPage, Link, Look, PreviewDialog, TopBar};
use crate::ui::route::{CompetitionView, Dialog};
use crate::ui::state::{Notice, use_navigation, use_saves};
use certificates::CertificatesView;
use fixture::FixtureDialog;
use fixtures::FixturesView;
use organise::OrganiseView;
use organiser::Organiser;
use screen::ScreenView;
use send::SendDialog;
use share::ShareDialog;
use sheets::SheetsView;
use table::TableView;
use team::TeamDialog;
use wall_chart::WallChartView;

/// The stored competition `id`, or why it cannot be shown. It waits for the journal, which may hold a later save.
#[component]
pub fn CompetitionPage(id: Id, shown: CompetitionView) -> impl IntoView {
    let saves = use_saves();
    let draw = move || match untrack(|| saves.write(|library| Organising::open(library, &id))) {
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
    move || saves.recovered.get().then(&draw)
}

#[component]
fn OpenCompetition(organising: Organising, shown: CompetitionView) -> impl IntoView {
    let navigation = use_navigation();
    let has_table = organising.book().opening.plan.shape.has_league();
    let organiser = Organiser::new(organising, shown);
    provide_context(organiser);
    view! {
        <Banners />
        <TopBar title=Signal::derive(move || isolated(&organiser.standings.read().competition.name))>
            <Link to=organiser.page(CompetitionView::Fixtures) look=Look::Icon icon=Icon::Calendar label="Fixtures" />
            <Link
                to=organiser.page(CompetitionView::Table)
                look=Look::Icon
                icon=Icon::Trophy
                label={if has_table { "Table" } else { "Draw" }}
            />
            <Link to=organiser.page(CompetitionView::Organise) look=Look::Icon icon=Icon::Hat label="Organise" />
            <Button look=Look::Icon icon=Icon::Share label="Share" on_press=move || navigation.open(Dialog::Share) />
        </TopBar>
        <div role="alert">
            <Show when=move || organiser.is_deleted()>
                <div class="banner" data-surface="alarm">
                    <p>"This competition has been deleted in another tab."</p>
                    <Button label="Bring it back" on_press=move || organiser.bring_back() />
                </div>
            </Show>
        </div>
        {match shown {
            CompetitionView::Table => view! { <TableView /> }.into_any(),
            CompetitionView::Fixtures => view! { <FixturesView /> }.into_any(),
            CompetitionView::Organise => view! { <OrganiseView /> }.into_any(),
            CompetitionView::WallChart => view! { <WallChartView /> }.into_any(),
            CompetitionView::Sheets => view! { <SheetsView /> }.into_any(),
            CompetitionView::Screen => view! { <ScreenView /> }.into_any(),
            CompetitionView::Certificates => view! { <CertificatesView /> }.into_any(),
        }}

        <FixtureDialog />
        <SendDialog />
        <TeamDialog />
        <ShareDialog />
        <PreviewDialog preview=Memo::new(move |_| organiser.preview()) go_ahead=move || organiser.go_ahead() />
    }
}
