//! How things stand: the tables, why they are as they are, and the draw.

use leptos::prelude::*;

use super::bracket::Bracket;
use super::organiser::use_organiser;
use super::questions::Questions;
use crate::competition::reports::cards;
use crate::competition::reports::league_table;
use crate::competition::reports::turns;
use crate::competition::reports::wording;
use crate::competition::reports::{Column, LeagueRow, LeagueTable};
use crate::platform::time;
use crate::report::Icon;
use crate::report::words::isolated;
use crate::ui::components::{Drawing, EitherOr, Fold, Link, Look};
use crate::ui::route::{CompetitionView, Page};

#[component]
pub fn TableView() -> impl IntoView {
    let organiser = use_organiser();
    let standings = organiser.standings;
    let next = move || {
        let title = turns::what_is_next(&standings.read())?;
        Some(view! { <Link to=organiser.page(CompetitionView::Fixtures) icon=Icon::Calendar label={title} /> })
    };
    // The draw leads the page once its teams are known.
    let draw = move |once_known: bool| {
        let standings = standings.read();
        let is_here = standings.league_complete == once_known && !standings.draw.is_empty();
        is_here.then(
            || view! { <Bracket rounds=cards::bracket(&standings) third_place=cards::third_place_card(&standings) /> },
        )
    };
    let is_club = standings.read_untracked().competition.plan.is_club();
    let whole_term = RwSignal::new(true);
    let tables = move || {
        let standings = standings.read();
        let of_today =
            time::today().filter(|_| !whole_term.get()).map(|day| vec![league_table::of_day(&standings, day)]);
        let table = |table: LeagueTable| match table.rows.is_empty() {
            true => view! { <p class="empty">"Nothing has been played today."</p> }.into_any(),
            false => view! { <GroupTable table is_final=standings.league_complete /> }.into_any(),
        };
        of_today.unwrap_or_else(|| league_table::all(&standings)).into_iter().map(table).collect_view()
    };
    view! {
        <main class="page competition standings">
            <Headline />
            <Questions />
            {next}
            {move || draw(true)}
            {is_club.then(|| view! { <EitherOr labels=["Today", "Whole term"] is_second=whole_term /> })}
            <div class="group-tables" class:several=move || { standings.read().tables.len() > 1 }>
                {tables}
            </div>
            <small>{move || wording::how_tables_go(&standings.read())}</small>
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
                <small>
                    {move || {
                        standings.with(|standings| format!("{} · {format}", isolated(&standings.competition.name)))
                    }}
                </small>
                <p class="progress" role="status">
                    {move || wording::progress(&standings.read())}
                </p>
            </div>
            <Show when=move || standings.read().is_over()>
                <Link to=organiser.page(CompetitionView::Certificates) look=Look::Chip label="Certificates" />
                <Link to=Page::NewCompetition(Some(organiser.id())) look=Look::Chip label="Start the next season" />
            </Show>
        </div>
    }
}

/// One group's table, or else `blank` to fill in by pencil. Its tie-breaks are folded away until it `is_final`.
#[component]
pub fn GroupTable(table: LeagueTable, is_final: bool, #[prop(optional)] blank: bool) -> impl IntoView {
    let LeagueTable { name, columns, rows, dispute, tie_breaks, notes, cut } = table;
    let heading = |&Column { heading, meaning, is_spare }| {
        view! {
            <th scope="col" class:spare=is_spare>
                <abbr title=meaning>{heading}</abbr>
            </th>
        }
    };
    let cell =
        |(text, column): (String, &Column)| view! { <td class:spare=column.is_spare>{(!blank).then_some(text)}</td> };
    let line = |LeagueRow { place, name, figures, is_champion, goes_through, is_at_cut }| {
        view! {
            <tr
                class:champion={!blank && is_champion}
                class:through={!blank && goes_through}
                class:cut={!blank && is_at_cut}
            >
                <td class="place">{(!blank).then_some(place)}</td>
                <th scope="row">{name}{(!blank && is_champion).then(|| view! { <Drawing icon=Icon::Trophy /> })}</th>
                {figures.into_iter().zip(&columns).map(cell).collect_view()}
            </tr>
        }
    };
    let written = |notes: Vec<String>| notes.into_iter().map(|note| view! { <small>{note}</small> }).collect_view();
    let (shown, folded) = if is_final { (tie_breaks, Vec::new()) } else { (Vec::new(), tie_breaks) };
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
                        {columns.iter().map(heading).collect_view()}
                    </tr>
                    {rows.into_iter().map(line).collect_view()}
                </tbody>
            </table>
            {dispute.map(|advice| view! { <p class="notice">{advice}</p> })}
            {written(shown.into_iter().chain(notes).chain(cut).collect())}
            {(!folded.is_empty())
                .then(|| view! { <Fold title="Why level teams are in this order">{written(folded)}</Fold> })}
        </section>
    }
}
