//! What decided a finished match: the deliveries on which it turned, and where its runs came from.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::scorer::use_scorer;
use crate::engine::DeliveryId;
use crate::report::Icon;
use crate::report::decided::Decided;
use crate::scorebook::{story, wording};
use crate::ui::components::{Figures, List, Row};

/// A turning point sets what is `sought`, so that its leg is opened.
#[component]
pub fn WhatDecidedIt(sought: RwSignal<Option<DeliveryId>>) -> impl IntoView {
    let scorer = use_scorer();
    let point = move |(id, what): (DeliveryId, String)| {
        let note = scorer.with_untracked(|scorebook| wording::place(scorebook.replay(), id));
        let show = move || {
            sought.set(Some(id));
            request_animation_frame(move || _ = focus_on(id));
        };
        view! {
            <Row icon=Icon::Up note press=show>
                {what}
            </Row>
        }
    };
    move || {
        let Decided { verdict, split, turning_points } = scorer.with(|scorebook| story::decided(scorebook.replay()))?;
        Some(view! {
            <p>{verdict}</p>
            <List label="Turning points">{turning_points.into_iter().map(point).collect_view()}</List>
            <Figures table=split />
        })
    }
}

/// Focus brings its box into view, where a tap would amend it.
fn focus_on(id: DeliveryId) -> Option<()> {
    let selector = format!("main [data-delivery='{}.{}']", id.leg + 1, id.number + 1);
    document().query_selector(&selector).ok()??.dyn_into::<HtmlElement>().ok()?.focus().ok()
}
