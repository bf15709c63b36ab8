//! A card, a heading over a group of things, and what stands in for things that are not there yet.

use leptos::prelude::*;

use super::Face;
use crate::report::{Icon, tone::Tone};

/// A ground with a palette of its own, which any component can be put on.
#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Surface {
    /// The scoreboard's dark green.
    Board,
    /// For an honour, or something that wants attention.
    Gold,
    Alarm,
}

#[component]
pub fn Card(
    /// Makes it a region of this name.
    #[prop(optional, into)]
    label: Option<String>,
    #[prop(optional)] surface: Option<Surface>,
    children: Children,
) -> impl IntoView {
    view! {
        <section class="card" aria-label=label data-surface=surface.map(<&str>::from)>
            {children()}
        </section>
    }
}

/// A region under a heading, which may have one control `beside` it.
#[component]
pub fn Group(
    #[prop(into)] title: Signal<String>,
    #[prop(optional, into)] beside: Option<ViewFnOnce>,
    children: Children,
) -> impl IntoView {
    view! {
        <section class="group" aria-label=title>
            <header>
                <h2>{title}</h2>
                {beside.map(ViewFnOnce::run)}
            </header>
            {children()}
        </section>
    }
}

/// Says why there is nothing here. Any children are what can be done about it.
#[component]
pub fn Empty(icon: Icon, #[prop(into)] why: String, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <div class="empty">
            {Face::Drawn(icon, Tone::Plain).large()} <p>{why}</p> {children.map(|children| children())}
        </div>
    }
}
