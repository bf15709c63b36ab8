//! How things stand: the tables, why they are as they are, and the draw.

use leptos::prelude::*;

use super::bracket::bracket;
use super::organiser::use_organiser;
use crate::competition::{Row, Standings, wording};
use crate::platform::time;
use crate::report::Icon;
use crate::report::words::{figure, isolated, signed};
use crate::ui::components::{Drawing, Link, Show};
use crate::ui::route::{CompetitionView, Page};

/// Each column's heading, its meaning, and whether a phone has no room for it.
const COLUMNS: [(&str, &str, bool); 9] = [
    ("P", "Played", false),
    ("W", "Won", false),
    ("L", "Lost", false),
    ("T", "Tied", false),
    ("NR", "No result", false),
    ("For", "Runs for", true),
    ("Agst", "Runs against", true),
    ("+/−", "Run difference", false),
    ("Pts", "Points", false),
];

#[component]
pub fn TableView() -> impl IntoView {
    let organiser = use_organiser();
    let standings = organiser.standings;
    let next = move || {
        let title = standings.with(|standings| Some(standings.round_title(standings.next_round()?, time::day)))?;
        Some(
            view! { <Link to=organiser.page(CompetitionView::Fixtures) class="button item next" icon=Icon::Calendar>"Next: " {title}</Link> },
        )
    };
    let draw = move |once_known: bool| {
        let standings = standings.read();
        (standings.league_complete == once_known && !standings.draw.is_empty()).then(|| bracket(&standings, false))
    };
    let tables = move || {
        standings.with(|standings| {
            (0..standings.tables.len()).map(|group| group_table(standings, group, false)).collect_view()
        })
    };
    let scoring = move || {
        standings
            .with(|standings| (!standings.tables.is_empty()).then(|| wording::scoring(&standings.competition.plan)))
    };
    view! {
        <main class="page competition standings">
            <Headline />
            {next}
            {move || draw(true)}
            <div class="group-tables" class:several=move || { standings.read().tables.len() > 1 }>{tables}</div>
            <p class="card-note">{scoring}</p>
            {move || draw(false)}
        </main>
    }
}

/// The competition's name and how far it has got. Once it is won, the champions and the way to the next season.
#[component]
pub fn Headline() -> impl IntoView {
    let organiser = use_organiser();
    let (standings, format) = (organiser.standings, organiser.with_book(|book| book.format.name));
    let is_won = move || !standings.read().champions.is_empty();
    view! {
        <div class="headline" class:won=is_won>
            <Show when=is_won><Drawing icon=Icon::Trophy /></Show>
            <div>
                <p class="card-note">
                    {move || standings.with(|standings| format!("{} · {format}", isolated(&standings.competition.name)))}
                </p>
                <p class="progress" role="status">{move || standings.read().progress()}</p>
            </div>
            <Show when=is_won>
                <Link to=Page::NewCompetition(Some(organiser.id())) class="button chip">"Start the next season"</Link>
            </Show>
        </div>
    }
}

/// One group's table with its explanations, or else `blank` to fill in by pencil.
pub fn group_table(standings: &Standings, group: usize, blank: bool) -> AnyView {
    let (table, going_through) = (&standings.tables[group], standings.competition.plan.going_through());
    let figures = |row: &Row| {
        let Row { played, won, lost, tied, no_result, runs_for, against, points, .. } = *row;
        let [played, won, lost, tied, no_result, runs_for, against] =
            [played, won, lost, tied, no_result, runs_for, against].map(figure);
        [played, won, lost, tied, no_result, runs_for, against, signed(row.difference()), figure(points)]
    };
    // A phone also does without ties and no results until there is one.
    let mut spare = COLUMNS.map(|(_, _, spare)| spare);
    (spare[3], spare[4]) =
        (table.rows.iter().all(|row| row.tied == 0), table.rows.iter().all(|row| row.no_result == 0));
    let heading = |(&(short, meaning, _), spare): (&(&'static str, &'static str, bool), bool)| {
        view! { <th scope="col" class:spare=spare><abbr title=meaning>{short}</abbr></th> }
    };
    let line = |(row, number): (&Row, usize)| {
        let cell = |(text, spare): (String, bool)| view! { <td class:spare=spare>{(!blank).then_some(text)}</td> };
        view! {
            <tr class:through={!blank && number <= going_through} class:cut={!blank && number == going_through}>
                <td class="place">{(!blank).then(|| row.place.to_string())}</td>
                <th scope="row">{standings.name(row.team)}</th>
                {figures(row).into_iter().zip(spare).map(cell).collect_view()}
            </tr>
        }
    };
    let mut notes = standings.explain(table);
    notes.extend((going_through > 0).then(|| wording::going_through(going_through)));
    view! {
        <section class="group-table">
            <table class="league">
                <caption>{standings.table_name(group)}</caption>
                <tbody>
                    <tr class="columns">
                        <th scope="col" class="place"><span class="unseen">"Place"</span></th>
                        <th scope="col">"Team"</th>
                        {COLUMNS.iter().zip(spare).map(heading).collect_view()}
                    </tr>
                    {table.rows.iter().zip(1..).map(line).collect_view()}
                </tbody>
            </table>
            {standings.disputed_cut(table).map(|advice| view! { <p class="notice">{advice}</p> })}
            {notes.into_iter().map(|note| view! { <p class="card-note">{note}</p> }).collect_view()}
        </section>
    }
    .into_any()
}
