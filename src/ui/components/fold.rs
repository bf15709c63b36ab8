//! A card that is closed until its title is pressed.

use leptos::prelude::*;
use web_sys::Element;

use super::Drawing;
use crate::report::Icon;

/// What is within it is drawn when it first opens, and stays from then on.
#[component]
pub fn Fold(
    #[prop(into)] title: Signal<String>,
    #[prop(optional)] icon: Option<Icon>,
    /// What has been set within it, which shows even while it is closed.
    #[prop(optional)]
    set: Option<Signal<String>>,
    /// For one that starts open, or that something else opens.
    #[prop(optional)]
    open: RwSignal<bool>,
    children: Children,
) -> impl IntoView {
    let is_wanted = Memo::new(move |was: Option<&bool>| was == Some(&true) || open.get());
    let mut children = Some(children);
    let within = move || is_wanted.get().then(|| children.take()).flatten().map(|children| children());
    let follow = move |toggle| _ = open.try_set(event_target::<Element>(&toggle).has_attribute("open"));
    view! {
        <details class="fold" open=open on:toggle=follow>
            <summary>
                {icon.map(|icon| view! { <Drawing icon /> })}
                <span>{title} {set.map(|set| view! { <small>{set}</small> })}</span> <Drawing icon=Icon::Down />
            </summary>
            <div class="stack">{within}</div>
        </details>
    }
}
