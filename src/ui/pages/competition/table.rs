//! How things stand: the tables, why they are as they are, and the draw.

use leptos::prelude::*;

use super::bracket::Bracket;
use super::organiser::use_organiser;
use super::questions::Questions;
use crate::competition::reports::{COLUMNS, LeagueRow, LeagueTable, wording};
use crate::report::Icon;
use crate::report::words::isolated;
use crate::ui::components::{Drawing, Link};
use crate::ui::route::{CompetitionView, Page};

#[component]
pub fn TableView() -> impl IntoView {
    let organiser = use_organiser();
    let standings = organiser.standings;
    let next = move || {
        let title = standings.with(|standings| Some(standings.round_title(standings.next_round()?)))?;
        Some(view! {
            <Link to=organiser.page(CompetitionView::Fixtures) class="button item next" icon=Icon::Calendar>
                "Next: "
                {title}
            </Link>
        })
    };
    // The draw leads the page once its teams are known.
    let draw = move |once_known: bool| {
        let standings = standings.read();
        let is_here = standings.league_complete == once_known && !standings.draw.is_empty();
        is_here.then(|| view! { <Bracket rounds=standings.bracket() third_place=standings.third_place_card() /> })
    };
    let tables =
        move || standings.read().league_tables().into_iter().map(|table| view! { <GroupTable table /> }).collect_view();
    let scoring = move || {
        let standings = standings.read();
        (!standings.tables.is_empty()).then(|| wording::scoring(&standings.competition.plan))
    };
    view! {
        <main class="page competition standings">
            <Headline />
            <Questions />
            {next}
            {move || draw(true)}
            <div class="group-tables" class:several=move || { standings.read().tables.len() > 1 }>
                {tables}
            </div>
            <p class="card-note">{scoring}</p>
            {move || draw(false)}
        </main>
    }
}

/// The competition's name and how far it has got. Once it is won, the champions and the way to the next season.
#[component]
pub fn Headline() -> impl IntoView {
    let organiser = use_organiser();
    let standings = organiser.standings;
    let format = standings.read_untracked().competition.format.name;
    let is_won = move || !standings.read().champions.is_empty();
    view! {
        <div class="headline" class:won=is_won>
            <Show when=is_won>
                <Drawing icon=Icon::Trophy />
            </Show>
            <div>
                <p class="card-note">
                    {move || {
                        standings.with(|standings| format!("{} · {format}", isolated(&standings.competition.name)))
                    }}
                </p>
                <p class="progress" role="status">
                    {move || standings.read().progress()}
                </p>
            </div>
            <Show when=move || standings.read().is_over()>
                <Link to=organiser.page(CompetitionView::Certificates) class="button chip">
                    "Certificates"
                </Link>
                <Link to=Page::NewCompetition(Some(organiser.id())) class="button chip">
                    "Start the next season"
                </Link>
            </Show>
        </div>
    }
}

/// One group's table with its explanations, or else `blank` to fill in by pencil.
#[component]
pub fn GroupTable(table: LeagueTable, #[prop(optional)] blank: bool) -> impl IntoView {
    let LeagueTable { name, spare, rows, dispute, tie_breaks, notes, cut } = table;
    let heading = |((short, meaning), spare): ((&'static str, &'static str), bool)| {
        view! {
            <th scope="col" class:spare=spare>
                <abbr title=meaning>{short}</abbr>
            </th>
        }
    };
    let cell = |(text, spare): (String, bool)| view! { <td class:spare=spare>{(!blank).then_some(text)}</td> };
    let line = |LeagueRow { place, name, figures, goes_through, is_at_cut }| {
        view! {
            <tr class:through={!blank && goes_through} class:cut={!blank && is_at_cut}>
                <td class="place">{(!blank).then(|| place.to_string())}</td>
                <th scope="row">{name}</th>
                {figures.into_iter().zip(spare).map(cell).collect_view()}
            </tr>
        }
    };
    let notes = tie_breaks.into_iter().chain(notes).chain(cut);
    view! {
        <section class="group-table">
            <table class="league">
                <caption>{name}</caption>
                <tbody>
                    <tr class="columns">
                        <th scope="col" class="place">
                            <span class="unseen">"Place"</span>
                        </th>
                        <th scope="col">"Team"</th>
                        {COLUMNS.into_iter().zip(spare).map(heading).collect_view()}
                    </tr>
                    {rows.into_iter().map(line).collect_view()}
                </tbody>
            </table>
            {dispute.map(|advice| view! { <p class="notice">{advice}</p> })}
            {notes.map(|note| view! { <p class="card-note">{note}</p> }).collect_view()}
        </section>
    }
}
