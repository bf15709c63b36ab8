//! The whole competition on paper: as it stands, or blank to fill in by pencil.

use leptos::html;
use leptos::prelude::*;

use super::bracket::Bracket;
use super::fixture_card::FixtureCard;
use super::organiser::use_organiser;
use super::table::{League, Reasons};
use crate::competition::Standings;
use crate::competition::reports::cards;
use crate::competition::reports::league_table;
use crate::competition::reports::turns;
use crate::competition::reports::wording;
use crate::competition::reports::{Block, LeagueTable};
use crate::report::Icon;
use crate::report::words::isolated;
use crate::ui::components::{Button, Drawing, Look, Switch};
use crate::ui::state::use_notices;
use crate::ui::transfer::printing;

#[component]
pub fn WallChartView() -> impl IntoView {
    let organiser = use_organiser();
    let standings = organiser.standings;
    let notices = use_notices();
    let blank = RwSignal::new(false);
    let holder = NodeRef::<html::Div>::new();
    let chart = move || {
        let standings = if blank.get() {
            Standings::of(standings.read().competition.unplayed())
        } else {
            Standings::clone(&standings.read())
        };
        view! { <WallChart standings blank=blank.get() /> }
    };
    let print = move || {
        organiser.note_play_begun(None);
        printing::print_shown(notices, holder, organiser.stem());
    };
    view! {
        <div class="toolbar">
            <Switch label="Blank, to fill in" on=blank on_change=move |on| blank.set(on) />
            <Button look=Look::Primary icon=Icon::Print label="Print" on_press=print />
        </div>
        <div node_ref=holder>{chart}</div>
    }
}

/// No part of `.paper-parts` is broken across pages.
#[component]
fn WallChart(standings: Standings, blank: bool) -> impl IntoView {
    let competition = &standings.competition;
    let round = |Block { heading, cards, .. }| {
        view! {
            <section>
                <h3>{heading}</h3>
                <div class="fixtures">
                    {cards.into_iter().map(|card| view! { <FixtureCard card on_paper=true /> }).collect_view()}
                </div>
            </section>
        }
    };
    let draw = cards::bracket(&standings);
    let table = |table: LeagueTable| {
        view! {
            <section>
                <League table=signal(table.clone()).0 in_a_frame=table.rows.len() blank />
                <Reasons table is_final=true />
            </section>
        }
    };
    view! {
        <div class="wall-chart">
            <p class="paper-only">{isolated(&competition.name)}</p>
            <div class="paper-parts stack">
                <div class="masthead">
                    <Drawing icon=Icon::Logo />
                    <div>
                        <h2>{isolated(&competition.name)}</h2>
                        <b>{if blank { wording::size(&standings) } else { wording::progress(&standings) }}</b>
                        <small>
                            {format!("{} · {}. ", competition.format.full_name(), competition.kind())}
                            {wording::how_tables_go(&standings)}
                        </small>
                    </div>
                </div>
                {league_table::all(&standings).into_iter().map(table).collect_view()}
                {turns::turn_blocks(&standings).into_iter().map(round).collect_view()}
                {(!draw.is_empty())
                    .then(|| {
                        view! { <Bracket rounds=draw third_place=cards::third_place_card(&standings) on_paper=true /> }
                    })}
            </div>
        </div>
    }
}
