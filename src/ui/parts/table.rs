//! Tables of figures.

use leptos::prelude::*;

use crate::report::table::Table;

pub fn header(scope: &'static str, text: &str) -> AnyView {
    view! { <th scope=scope>{text.to_owned()}</th> }.into_any()
}

pub fn cell(class: &'static str, contents: AnyView) -> AnyView {
    view! { <td class=class>{contents}</td> }.into_any()
}

pub fn row(class: &'static str, cells: Vec<AnyView>) -> AnyView {
    view! { <tr class=class>{cells}</tr> }.into_any()
}

pub fn framed(class: &'static str, caption: &str, rows: Vec<AnyView>) -> AnyView {
    view! { <table class=class><caption>{caption.to_owned()}</caption><tbody>{rows}</tbody></table> }.into_any()
}

pub fn table(table: &Table) -> AnyView {
    let figures = |class, texts: &Vec<String>| {
        let each = |(index, text): (usize, &String)| {
            if index == 0 { header("row", text) } else { cell("", text.clone().into_any()) }
        };
        row(class, texts.iter().enumerate().map(each).collect())
    };
    let mut rows = vec![row("columns", table.columns.iter().map(|column| header("col", column)).collect())];
    rows.extend(table.rows.iter().map(|texts| figures("", texts)));
    if !table.total.is_empty() {
        rows.push(figures("total", &table.total));
    }
    framed(if table.columns.len() > 8 { "figures crowded" } else { "figures" }, &table.caption, rows)
}
