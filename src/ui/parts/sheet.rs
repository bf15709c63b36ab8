//! The score sheet, the same on screen and on paper.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::table::{cell, framed, header, row};
use super::{group, heading, paragraph, span, table};
use crate::report::sheet::{Grid, Layout, Mark, Section, Sheet};
use crate::report::table::cells;
use crate::ui::app::App;

/// A delivery's box. Where it can be amended it is a button, which [`on_mark`] answers.
pub fn mark(mark: &Mark, score: &str, amendable: bool) -> AnyView {
    let class = ["mark ", mark.tone].concat();
    let children = vec![span("who", &mark.who), span("score", score), span("signs", &mark.signs)];
    match mark.id.filter(|_| amendable) {
        Some(id) => {
            let (delivery, label) = (format!("{}.{}", id.leg + 1, id.number + 1), [&mark.spoken, ". Amend"].concat());
            view! { <button type="button" class=class data-delivery=delivery aria-label=label>{children}</button> }
                .into_any()
        }
        None => group(&class, children),
    }
}

/// Opens the amendment dialog for whichever mark within `children` is tapped.
pub fn on_mark(app: App, class: &'static str, children: Vec<AnyView>) -> AnyView {
    let tapped = move |click: leptos::ev::MouseEvent| {
        let delivery = click.target().and_then(|target| {
            target.unchecked_into::<Element>().closest("[data-delivery]").ok()??.get_attribute("data-delivery")
        });
        if let Some(delivery) = delivery.filter(|_| !app.resting.get_untracked()) {
            app.open_dialog(&["amend.", &delivery].concat());
            app.rest();
        }
    };
    view! { <div class=class on:click=tapped>{children}</div> }.into_any()
}

fn grid(grid: &Grid, amendable: bool) -> AnyView {
    let text = |class, text: &str| cell(class, text.to_owned().into_any());
    let (class, headings) = match grid.layout {
        Layout::Overs => ("grid overs", cells(&["Over", "Balls", "Runs", "Score"])),
        Layout::Rounds { .. } => {
            let mut headings = cells(&["Round", "Runs"]);
            let deliveries = grid.lines.first().map_or(0, |line| line.marks.len());
            (1..=deliveries).for_each(|number| headings.insert(number, number.to_string()));
            ("grid rounds", headings)
        }
    };
    let mut rows = vec![row("columns", headings.iter().map(|heading| header("col", heading)).collect())];
    for (line, number) in grid.lines.iter().zip(grid.skipped + 1..) {
        let marks = line.marks.iter().map(|each| mark(each, &each.score, amendable));
        let mut main = vec![header("row", &number.to_string())];
        if grid.layout == Layout::Overs {
            main.extend([cell("", group("balls", marks.collect())), text("sum", &line.runs), text("sum", &line.aside)]);
        } else {
            main.extend(marks.map(|mark| cell("", mark)));
            main.push(text("sum", &line.runs));
        }
        rows.push(row("", main));
        if matches!(grid.layout, Layout::Rounds { extras: true }) {
            let mut extras = vec![header("row", "Ex")];
            extras.extend(line.marks.iter().map(|mark| text("", &mark.extra)));
            extras.push(text("sum", &line.aside));
            rows.push(row("extras", extras));
        }
    }
    framed(class, "", rows)
}

fn section(section: &Section, amendable: bool, foot: Vec<AnyView>) -> AnyView {
    let mut body = vec![group("grids", section.grids.iter().map(|each| grid(each, amendable)).collect())];
    body.extend(section.tables.iter().map(table));
    let mut children = vec![
        group("section-head", vec![heading(&section.title), span("section-score", &section.score)]),
        group("section-body", body),
        group("notes", section.notes.iter().map(|note| paragraph("", note)).collect()),
    ];
    children.extend(foot);
    group(&["section ", section.shape].concat(), children)
}

pub fn sheet(sheet: &Sheet, amendable: bool) -> AnyView {
    let detail = |(label, value): &(&str, String)| {
        group("detail", vec![span("detail-label", label), span("detail-value", value)])
    };
    let mut standing = vec![span("", &sheet.standing)];
    standing.extend(sheet.unfinished.then(|| span("stamp", "Unfinished")));
    let head = vec![
        heading(&sheet.heading),
        group("details", sheet.details.iter().map(detail).collect()),
        group("standing", standing),
    ];

    let mut pages = vec![group("sheet-head", head)];
    pages.extend(sheet.body.legs.iter().map(|leg| section(leg, amendable, Vec::new())));
    let key = group("sheet-key", sheet.body.key.split('|').map(|item| span("", item)).collect());
    let signatures = group("signatures", sheet.body.signers.iter().map(|signer| span("", signer)).collect());
    pages.push(section(&sheet.body.result, false, vec![key, signatures]));

    // As a table's header, the running head is repeated on every printed page.
    let running_head = group("running-head", vec![paragraph("", &sheet.running_head)]);
    group(if sheet.blank { "sheet blank" } else { "sheet" }, vec![running_head, group("sheet-body", pages)])
}
