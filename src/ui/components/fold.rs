//! A card that is closed until its title is pressed.

use leptos::prelude::*;

use super::Drawing;
use crate::report::Icon;

#[component]
pub fn Fold(
    title: &'static str,
    #[prop(optional)] icon: Option<Icon>,
    /// What has been set within it, which shows even while it is closed.
    #[prop(optional)]
    set: Option<Signal<String>>,
    children: Children,
) -> impl IntoView {
    view! {
        <details class="fold">
            <summary>
                {icon.map(|icon| view! { <Drawing icon /> })}
                <span>{title} {set.map(|set| view! { <small>{set}</small> })}</span> <Drawing icon=Icon::Down />
            </summary>
            <div class="stack">{children()}</div>
        </details>
    }
}
