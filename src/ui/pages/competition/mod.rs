//! The pages of one competition: its fixtures, its table and draw, its organiser's page and its wall chart.

mod bracket;
mod fixture;
mod fixture_card;
mod fixtures;
mod organise;
mod organiser;
mod result_form;
mod share;
mod table;
mod team;
mod wall_chart;

use leptos::prelude::*;

use crate::library::Open;
use crate::record::CompetitionBook;
use crate::report::Icon;
use crate::report::words::isolated;
use crate::ui::components::{Banners, Button, ErrorPage, Link, Modal, TopBar};
use crate::ui::route::{CompetitionView, Dialog};
use crate::ui::state::{Notice, use_navigation, use_saves};
use fixture::{FixtureDialog, SendDialog};
use fixtures::FixturesView;
use organise::OrganiseView;
use organiser::{Organiser, use_organiser};
use share::ShareDialog;
use table::TableView;
use team::TeamDialog;
use wall_chart::WallChartView;

/// The stored competition `id`, or why it cannot be shown. It waits for the journal, which may hold a later save.
#[component]
pub fn CompetitionPage(id: String, shown: CompetitionView) -> impl IntoView {
    let saves = use_saves();
    let draw = move || match saves.read(|library| library.open::<CompetitionBook>(&id)) {
        Some(Ok(open)) => view! { <OpenCompetition open shown /> }.into_any(),
        Some(Err(unreadable)) => {
            let notice =
                Notice::new(format!("This save is left as it is, but cannot be opened. {}", unreadable.problem));
            view! { <ErrorPage title="Unreadable save" notice /> }.into_any()
        }
        None => {
            let notice = Notice::new("This device does not have that competition. Import its file on the start page.");
            view! { <ErrorPage title="No such competition" notice /> }.into_any()
        }
    };
    move || saves.recovered.get().then(&draw)
}

#[component]
fn OpenCompetition(open: Open<CompetitionBook>, shown: CompetitionView) -> impl IntoView {
    let navigation = use_navigation();
    let has_table = open.document.competition.plan.shape.has_league();
    let organiser = Organiser::new(open, shown);
    provide_context(organiser);
    view! {
        <Banners />
        <TopBar title=Signal::derive(move || isolated(&organiser.standings.read().competition.name))>
            <Link to=organiser.page(CompetitionView::Fixtures) class="tab" icon=Icon::Calendar>"Fixtures"</Link>
            <Link to=organiser.page(CompetitionView::Table) class="tab" icon=Icon::Trophy>{if has_table { "Table" } else { "Draw" }}</Link>
            <Link to=organiser.page(CompetitionView::Organise) class="tab" icon=Icon::Hat>"Organise"</Link>
            <Button class="tab" icon=Icon::Share label="Share" on_press=move || navigation.open(Dialog::Share) />
        </TopBar>
        {match shown {
            CompetitionView::Table => view! { <TableView /> }.into_any(),
            CompetitionView::Fixtures => view! { <FixturesView /> }.into_any(),
            CompetitionView::Organise => view! { <OrganiseView /> }.into_any(),
            CompetitionView::WallChart => view! { <WallChartView /> }.into_any(),
        }}
        <FixtureDialog />
        <SendDialog />
        <TeamDialog />
        <ShareDialog />
        <PreviewDialog />
    }
}

/// What a change would do to the knock-out, before it is made.
#[component]
fn PreviewDialog() -> impl IntoView {
    let (organiser, navigation) = (use_organiser(), use_navigation());
    let lines = move || match organiser.previewed() {
        Some(lines) => view! {
            <ul class="consequences">{lines.into_iter().map(|line| view! { <li>{line}</li> }).collect_view()}</ul>
            <p class="card-note">"No result is deleted. One that stops counting counts again if its teams meet."</p>
            <div class="actions dialog-foot">
                <Button label="Cancel" on_press=move || navigation.close_dialog() />
                <Button class="primary" label="Go ahead" on_press=move || organiser.go_ahead() />
            </div>
        }
        .into_any(),
        None => view! { <p>"No change is waiting."</p> }.into_any(),
    };
    view! {
        <Modal open=navigation.is_open(Dialog::Preview) title="This changes the knock-out">
            <div class="stack">{lines}</div>
        </Modal>
    }
}
