//! Tables of figures.

use leptos::prelude::*;

use super::{Places, distinct};
use crate::report::table::Table;

/// A table whose rows are named by their first cells.
#[component]
pub fn Figures(table: Table) -> impl IntoView {
    view! { <LiveFigures table=signal(table).0 /> }
}

/// The same, for a table that changes a cell at a time.
#[component]
pub fn LiveFigures(table: ReadSignal<Table>) -> impl IntoView {
    let columns = distinct(move || table.read().columns.clone());
    let total = distinct(move || table.read().total.clone());
    let notes = distinct(move || table.read().notes.clone());
    let note = move |note: String| {
        view! {
            <tr class="beneath">
                <td colspan=columns.read().len()>{note}</td>
            </tr>
        }
    };
    view! {
        <table class="figures" class:worded=table.read_untracked().has_words>
            <caption>{move || table.read().caption.clone()}</caption>
            <tbody>
                <tr class="columns">
                    {move || {
                        columns.get().into_iter().map(|column| view! { <th scope="col">{column}</th> }).collect_view()
                    }}
                </tr>
                <Places of=table items=|table| &table.rows let:cells>
                    <tr>
                        <Cells cells />
                    </tr>
                </Places>
                <Show when=move || !total.read().is_empty()>
                    <tr class="total">
                        <Cells cells=total />
                    </tr>
                </Show>
                {move || notes.get().into_iter().map(note).collect_view()}
            </tbody>
        </table>
    }
}

#[component]
fn Cells(cells: ReadSignal<Vec<String>>) -> impl IntoView {
    view! {
        <th scope="row">{move || cells.read().first().cloned()}</th>
        {move || cells.read().iter().skip(1).map(|cell| view! { <td>{cell.clone()}</td> }).collect_view()}
    }
}
