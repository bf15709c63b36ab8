//! Tables of figures.

use leptos::prelude::*;

use crate::report::table::Table;

/// More columns than this are set closer together.
const ROOMY_COLUMNS: usize = 8;

/// A table whose rows are named by their first cells.
#[component]
pub fn Figures(table: Table) -> impl IntoView {
    let Table { caption, columns, rows, total } = table;
    let crowded = columns.len() > ROOMY_COLUMNS;
    view! {
        <table class="figures" class:crowded=crowded>
            <caption>{caption}</caption>
            <tbody>
                <tr class="columns">{columns.into_iter().map(|column| view! { <th scope="col">{column}</th> }).collect_view()}</tr>
                {rows.into_iter().map(|cells| view! { <FigureRow cells /> }).collect_view()}
                {(!total.is_empty()).then(|| view! { <FigureRow cells=total total=true /> })}
            </tbody>
        </table>
    }
}

#[component]
fn FigureRow(cells: Vec<String>, #[prop(optional)] total: bool) -> impl IntoView {
    let mut cells = cells.into_iter();
    let name = cells.next();
    view! {
        <tr class:total=total>
            <th scope="row">{name}</th>
            {cells.map(|cell| view! { <td>{cell}</td> }).collect_view()}
        </tr>
    }
}
