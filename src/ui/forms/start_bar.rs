//! The foot of a long form.

use leptos::prelude::*;

use super::ProblemLine;
use crate::ui::components::{Button, Look};

/// The form's button, always in view with any `problem` and children above it. It says when it hides more.
#[component]
pub fn StartBar(
    label: &'static str,
    #[prop(into)] problem: Signal<Option<String>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="more-below" class:raised=children.is_some() aria-hidden="true">
            <span>"More below"</span>
        </div>
        <div class="form-end"></div>
        <div class="start">
            <ProblemLine problem />
            {children.map(|children| children())}
            <Button look=Look::Primary label={label} />
        </div>
    }
}
