//! The whole competition on paper: as it stands, or blank to fill in by pencil.

use leptos::html;
use leptos::prelude::*;

use super::bracket::bracket;
use super::fixture_card::{Card, FixtureCard};
use super::organiser::use_organiser;
use super::table::group_table;
use crate::competition::{Stage, Standings, wording};
use crate::platform::{files, time};
use crate::report::Icon;
use crate::report::words::isolated;
use crate::ui::components::{Button, Drawing, Switch};
use crate::ui::state::use_notices;
use crate::ui::{exporting, printing};

#[component]
pub fn WallChartView() -> impl IntoView {
    let (organiser, notices) = (use_organiser(), use_notices());
    let (blank, holder) = (RwSignal::new(false), NodeRef::<html::Div>::new());
    let format = organiser.with_book(|book| book.format.full_name());
    let chart = move || match blank.get() {
        true => wall_chart(&Standings::of(organiser.standings.read().competition.unplayed()), &format, true),
        false => wall_chart(&organiser.standings.read(), &format, false),
    };
    let as_pictures = move || {
        if let Some(holder) = holder.try_get_untracked().flatten() {
            exporting::follow(notices, files::share_pages(&organiser.with_book(exporting::competition_stem), &holder));
        }
    };
    view! {
        <main class="page wide">
            <div class="toolbar">
                <Switch label="Blank, to fill in" on=blank on_change=move |on| blank.set(on) />
                <Button class="primary" icon=Icon::Print label="Print" on_press=move || printing::print_page(notices, as_pictures) />
            </div>
            <div node_ref=holder>{chart}</div>
        </main>
    }
}

/// No part of `.sheet-body` is broken across pages.
fn wall_chart(standings: &Standings, format: &str, blank: bool) -> AnyView {
    let competition = &standings.competition;
    let round = |round: usize| {
        let (own, card) = (
            &standings.rounds[round],
            |&fixture| view! { <FixtureCard card=Card::of(standings, fixture) on_paper=true /> },
        );
        (own.stage == Stage::League && !own.fixtures.is_empty()).then(|| {
            view! {
                <section class="chart-round">
                    <h3>{standings.round_title(round, time::day)}</h3>
                    <div class="fixtures">{own.fixtures.iter().map(card).collect_view()}</div>
                </section>
            }
        })
    };
    view! {
        <div class="sheet wall-chart">
            <div class="running-head"><p>{isolated(&competition.name)}</p></div>
            <div class="sheet-body">
                <div class="sheet-head">
                    <Drawing icon=Icon::Logo />
                    <h2>{isolated(&competition.name)}</h2>
                    <div class="about">
                        <p class="game">{format!("{format} · {}", competition.kind())}</p>
                        <p>{competition.plan.shape.has_league().then(|| wording::scoring(&competition.plan))}</p>
                    </div>
                    <div class="standing">{if blank { standings.size() } else { standings.progress() }}</div>
                </div>
                {(0..standings.tables.len()).map(|group| group_table(standings, group, blank)).collect_view()}
                {(0..standings.rounds.len()).map(round).collect_view()}
                {(!standings.draw.is_empty()).then(|| bracket(standings, true))}
            </div>
        </div>
    }
    .into_any()
}
