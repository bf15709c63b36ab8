//! The whole sheet of a match, with its charts.

use leptos::prelude::*;

use super::decided::WhatDecidedIt;
use super::print::use_print;
use super::scorer::use_scorer;
use super::tools::UndoAndRedo;
use crate::report::Icon;
use crate::report::sheet::{Extent, Section, Sheet};
use crate::ui::components::{Button, ChartView, Look, ScoreSheet};
use crate::ui::route::Dialog;
use crate::ui::state::use_navigation;

#[component]
pub fn SheetView() -> impl IntoView {
    let scorer = use_scorer();
    let navigation = use_navigation();
    let charts = Memo::new(move |_| scorer.with(|scorebook| scorebook.report().charts()));
    let sheet = scorer.sheet(Extent::Whole);
    let print = use_print();
    view! {
        <main class="page" data-width="wide">
            <div class="toolbar">
                <div class="tools">
                    <UndoAndRedo />
                </div>
                <div class="actions">
                    <Button icon=Icon::Share label="Share" on_press=move || navigation.open(Dialog::Share) />
                    <Button look=Look::Primary icon=Icon::Print label="Print" on_press=print />
                </div>
                <small>"Tap a box to amend it."</small>
            </div>
            <WhatDecidedIt />
            <LegTabs sheet />
            <ScoreSheet sheet on_amend=scorer.amender() />
            <div class="charts">
                {move || charts.get().into_iter().map(|chart| view! { <ChartView chart /> }).collect_view()}
            </div>
        </main>
    }
}

/// Each leg's team and total, in sight as the page scrolls, and the way to that leg. A match in play opens on its latest.
#[component]
fn LegTabs(sheet: Memo<Sheet>) -> impl IntoView {
    let jump = |leg: usize| {
        for selector in
            [format!(".leg-tabs > :nth-child({})", leg + 1), format!("main .section:nth-child({})", leg + 2)]
        {
            if let Ok(Some(element)) = document().query_selector(&selector) {
                element.scroll_into_view();
            }
        }
    };
    let latest = sheet
        .with_untracked(|sheet| sheet.body.legs.len().checked_sub(1).filter(|&latest| latest > 0 && sheet.unfinished));
    if let Some(latest) = latest {
        request_animation_frame(move || jump(latest));
    }
    let tab = move |(leg, section): (usize, &Section)| {
        view! { <Button look=Look::Chip label=format!("{} · {}", leg + 1, section.tab) on_press=move || jump(leg) /> }
    };
    let tabs = move || sheet.read().body.legs.iter().enumerate().map(tab).collect_view();
    view! {
        <Show when=move || { sheet.read().body.legs.len() > 1 }>
            <nav class="leg-tabs" aria-label="Legs">
                {tabs}
            </nav>
        </Show>
    }
}
