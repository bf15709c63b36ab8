//! One leg of a score sheet, the same on screen and on paper. As it changes, only the boxes and rows that differ are drawn again.

use leptos::prelude::*;

use super::table::LiveFigures;
use super::{Fold, Places, distinct};
use crate::engine::DeliveryId;
use crate::report::sheet::{Grid, Layout, Line, Mark, Section, SectionKind, Sign};

/// Its boxes, tables and footnotes.
#[component]
pub fn Leg(
    section: ReadSignal<Section>,
    /// Makes each delivery a button.
    #[prop(optional_no_strip)]
    on_amend: Option<Callback<DeliveryId>>,
    /// Puts a leg's working a tap away. A scorecard is always shown.
    #[prop(optional)]
    is_brief: bool,
) -> impl IntoView {
    let kind = section.read_untracked().kind;
    let notes = distinct(move || section.read().notes.clone());
    let tables = move || {
        view! {
            <Places of=section items=|section| &section.tables let:table>
                <LiveFigures table />
            </Places>
        }
    };
    let tables = if is_brief && kind == SectionKind::Leg {
        view! { <Fold title="The working">{tables()}</Fold> }.into_any()
    } else {
        tables().into_any()
    };
    view! {
        <div class="leg" data-kind={<&str>::from(kind)}>
            <Places of=section items=|section| &section.grids let:grid>
                <BoxGrid grid on_amend />
            </Places>
            {tables}
            <ul class="footnotes" aria-label="Footnotes">
                {move || notes.get().into_iter().map(|note| view! { <li>{note}</li> }).collect_view()}
            </ul>
        </div>
    }
}

#[component]
fn BoxGrid(grid: ReadSignal<Grid>, on_amend: Option<Callback<DeliveryId>>) -> impl IntoView {
    let (is_overs, (name, sums)) = grid.with_untracked(|grid| (grid.layout == Layout::Overs, grid.headings()));
    let in_a_round = grid.read_untracked().lines.first().map_or(0, |line| line.marks.len());
    let places =
        if is_overs { vec!["Balls".to_owned()] } else { (1..=in_a_round).map(|place| place.to_string()).collect() };
    let draw = move |line: ReadSignal<Line>| {
        let aside = |&label| view! { <td data-label=label>{move || line.read().aside.clone()}</td> };
        view! {
            <tr>
                <th scope="row" data-label=name>
                    {line.read_untracked().number}
                </th>
                <td>
                    <div class="boxes">
                        <Places of=line items=|line| &line.marks let:mark>
                            {move || delivery(mark.get(), on_amend)}
                        </Places>
                    </div>
                </td>
                <td data-label=sums.first().copied()>{move || line.read().runs.clone()}</td>
                {sums.get(1).map(aside)}
            </tr>
        }
    };
    view! {
        <table class="box-grid" class:overs=is_overs>
            <thead>
                <tr>
                    <th scope="col">{name}</th>
                    <th scope="col">
                        <div class="boxes">
                            {places.into_iter().map(|place| view! { <span>{place}</span> }).collect_view()}
                        </div>
                    </th>
                    {sums.iter().map(|&sum| view! { <th scope="col">{sum}</th> }).collect_view()}
                </tr>
            </thead>
            <tbody>
                <Places of=grid items=|grid| &grid.lines let:line>
                    {draw(line)}
                </Places>
            </tbody>
        </table>
    }
}

/// A delivery's box, which is a button where it can be amended.
fn delivery(mark: Mark, on_amend: Option<Callback<DeliveryId>>) -> AnyView {
    let (kind, tone) = (<&str>::from(mark.kind), mark.die.map(<&str>::from));
    let contents = view! {
        <small>{mark.who}</small>
        <span>
            <b>{mark.score + &mark.extra}</b>
            {[mark.how, &mark.signs].concat()}
        </span>
    };
    match mark.id.zip(on_amend) {
        Some((id, on_amend)) => view! {
            <button
                type="button"
                class="box"
                data-kind=kind
                data-tone=tone
                data-delivery=format!("{}.{}", id.leg + 1, id.number + 1)
                aria-label=format!("{}. Amend", mark.spoken)
                on:click=move |_| on_amend.run(id)
            >
                {contents}
            </button>
        }
        .into_any(),
        None => view! {
            <div class="box" data-kind=kind data-tone=tone>
                {contents}
            </div>
        }
        .into_any(),
    }
}

/// What the letters and colours in the boxes mean.
#[component]
pub fn SheetKey(key: &'static [Sign]) -> impl IntoView {
    let sign = |&Sign { letters, meaning, tone }| {
        let is_drawn = !letters.is_empty() || tone.is_some();
        view! { <li>{is_drawn.then(|| view! { <b data-tone=tone.map(<&str>::from)>{letters}</b> })} " " {meaning}</li> }
    };
    view! { <ul class="sheet-key">{key.iter().map(sign).collect_view()}</ul> }
}
