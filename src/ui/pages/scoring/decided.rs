//! What decided a finished match, at the head of its sheet.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::scorer::use_scorer;
use crate::engine::DeliveryId;
use crate::report::decided::Decided;
use crate::scorebook::{story, wording};
use crate::ui::components::{Button, ChartView, Figures};

#[component]
pub fn WhatDecidedIt() -> impl IntoView {
    let scorer = use_scorer();
    let point = move |(id, what): (DeliveryId, String)| {
        let label = format!("{what} · {}", scorer.with_untracked(|scorebook| wording::place(scorebook.replay(), id)));
        view! { <Button label on_press=move || _ = show_on_the_sheet(id) /> }
    };
    move || {
        let Decided { verdict, split, chase, turning_points } =
            scorer.with(|scorebook| story::decided(scorebook.replay()))?;
        Some(view! {
            <section class="decided">
                <h2>{verdict.unwrap_or_else(|| "Where the runs came from".to_owned())}</h2>
                {chase.map(|chart| view! { <ChartView chart /> })}
                <div class="stack tight">
                    {turning_points.into_iter().map(point).collect_view()} <Figures table=split />
                </div>
            </section>
        })
    }
}

/// Its leg is unfolded, and focus brings its box into view, where a tap would amend it.
fn show_on_the_sheet(id: DeliveryId) -> Option<()> {
    let mark =
        document().query_selector(&format!("main [data-delivery='{}.{}']", id.leg + 1, id.number + 1)).ok()??;
    let fold = mark.closest(".section.folded").ok()?.and_then(|leg| leg.query_selector(".fold-leg").ok()?);
    if let Some(fold) = fold {
        fold.dyn_into::<HtmlElement>().ok()?.click();
    }
    let mark = mark.dyn_into::<HtmlElement>().ok()?;
    request_animation_frame(move || _ = mark.focus());
    Some(())
}
