//! A drawing from a game's guide, between its labels.

use leptos::prelude::*;

use crate::games::guide::Diagram;

#[component]
pub fn DiagramView(diagram: &'static Diagram) -> impl IntoView {
    let labels = |labels: &'static [&'static str]| {
        view! { <p>{labels.iter().map(|&label| view! { <span>{label}</span> }).collect_view()}</p> }
    };
    view! {
        <figure class="diagram">
            {labels(diagram.above)} <div role="img" aria-label=diagram.description inner_html=diagram.svg></div>
            {labels(diagram.beneath)}
        </figure>
    }
}
