//! Leptos's `<Show>`, compiled once and not for each use.

use leptos::prelude::*;

/// Shows its children `when` something holds, or else the `fallback`.
#[component]
pub fn Show(
    when: impl Fn() -> bool + Send + Sync + 'static,
    #[prop(optional, into)] fallback: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    shown(Signal::derive(when), fallback, children)
}

fn shown(when: Signal<bool>, fallback: ViewFn, children: ChildrenFn) -> AnyView {
    view! { <leptos::control_flow::Show when=move || when.get() fallback>{children()}</leptos::control_flow::Show> }
        .into_any()
}
