//! How things stand: the tables, why they are as they are, and the draw.

use leptos::prelude::*;

use super::bracket::Bracket;
use super::organiser::use_organiser;
use crate::competition::reports::{Column, LeagueRow, LeagueTable, cards, league_table, wording};
use crate::platform::time;
use crate::report::Icon;
use crate::ui::components::{Card, Drawing, EitherOr, Empty, Fold, NoticeCard, Places, distinct};

/// Enough to fill a screen.
const ROWS_IN_A_FRAME: usize = 16;

#[component]
pub fn TableView() -> impl IntoView {
    let organiser = use_organiser();
    let standings = organiser.standings;
    // The draw leads the page once its teams are known.
    let draw = move |once_known: bool| {
        let standings = standings.read();
        let is_here = standings.league_complete == once_known && !standings.draw.is_empty();
        is_here.then(
            || view! { <Bracket rounds=cards::bracket(&standings) third_place=cards::third_place_card(&standings) /> },
        )
    };
    let whole_term = RwSignal::new(true);
    let tables = Memo::new(move |_| match time::today().filter(|_| !whole_term.get()) {
        Some(day) => vec![league_table::of_day(&standings.read(), day)],
        None => league_table::all(&standings.read()),
    });
    let explained = move |table: ReadSignal<LeagueTable>| {
        let nothing = || view! { <Empty icon=Icon::Podium why="Nothing has been played today." /> };
        view! {
            <Show when=move || !table.read().rows.is_empty() fallback=nothing>
                <div class="stack tight">
                    <Card>
                        <League table in_a_frame=ROWS_IN_A_FRAME />
                    </Card>
                    {move || view! { <Reasons table=table.get() is_final=standings.read().league_complete /> }}
                </div>
            </Show>
        }
    };
    view! {
        <div class="toolbar">
            <h2 role="status">{move || wording::progress(&standings.read())}</h2>
            {organiser.is_club().then(|| view! { <EitherOr labels=["Today", "Term"] is_second=whole_term /> })}
        </div>
        {move || draw(true)}
        <div class="spread">
            <Places of=tables items=|tables| tables children=explained />
        </div>
        {move || wording::how_tables_go(&standings.read()).map(|how| view! { <small>{how}</small> })}
        {move || draw(false)}
    }
}

/// Each table, with nothing said about it.
#[component]
pub fn Tables() -> impl IntoView {
    let standings = use_organiser().standings;
    let tables = Memo::new(move |_| league_table::all(&standings.read()));
    view! {
        <Places of=tables items=|tables| tables let:table>
            <Card>
                <League table in_a_frame=ROWS_IN_A_FRAME />
            </Card>
        </Places>
    }
}

/// One group's table, or else `blank` to fill in by pencil.
#[component]
pub fn League(table: ReadSignal<LeagueTable>, in_a_frame: usize, #[prop(optional)] blank: bool) -> impl IntoView {
    let columns = distinct(move || table.read().columns.clone());
    let heading = |Column { heading, meaning, is_spare }| {
        view! {
            <th scope="col" class:spare=is_spare>
                <abbr title=meaning>{heading}</abbr>
            </th>
        }
    };
    let cell = move |(text, column): (String, Column)| view! { <td class:spare=column.is_spare>{(!blank).then_some(text)}</td> };
    let line = move |LeagueRow { place, name, figures, is_champion, goes_through, is_at_cut }| {
        let is_champion = is_champion && !blank;
        view! {
            <tr class:champion=is_champion class:through={!blank && goes_through} class:cut={!blank && is_at_cut}>
                <td>{(!blank).then_some(place)}</td>
                <th scope="row">
                    {name}
                    {is_champion
                        .then(|| {
                            view! {
                                <span role="img" aria-label="Champion">
                                    <Drawing icon=Icon::Trophy />
                                </span>
                            }
                        })}
                </th>
                {figures.into_iter().zip(columns.get()).map(cell).collect_view()}
            </tr>
        }
    };
    view! {
        <div class="league">
            <table>
                <caption>{move || table.read().name.clone()}</caption>
                <thead>
                    <tr>
                        <th scope="col">
                            <span class="unseen">"Place"</span>
                        </th>
                        <th scope="col">{table.read_untracked().entrant.clone()}</th>
                        {move || columns.get().into_iter().map(heading).collect_view()}
                    </tr>
                </thead>
                <tbody>
                    <Places of=table items=|table| &table.rows in_a_frame let:row>
                        {move || line(row.get())}
                    </Places>
                </tbody>
            </table>
        </div>
    }
}

/// Why a table is as it is. Its tie-breaks are folded away until it `is_final`.
#[component]
pub fn Reasons(table: LeagueTable, is_final: bool) -> impl IntoView {
    let LeagueTable { dispute, tie_breaks, notes, cut, .. } = table;
    let written = |notes: Vec<String>| notes.into_iter().map(|note| view! { <small>{note}</small> }).collect_view();
    let (shown, folded) = if is_final { (tie_breaks, Vec::new()) } else { (Vec::new(), tie_breaks) };
    view! {
        {dispute.map(|notice| view! { <NoticeCard notice /> })}
        {written(shown.into_iter().chain(notes).chain(cut).collect())}
        {(!folded.is_empty())
            .then(|| view! { <Fold title="Why those level are in this order">{written(folded)}</Fold> })}
    }
}
