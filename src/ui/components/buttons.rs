//! Buttons, links and their drawings.

use leptos::prelude::*;

use crate::report::Icon;
use crate::ui::route::Page;
use crate::ui::state::{use_navigation, use_notices};

/// One of the drawings in `symbols.svg`.
#[component]
pub fn Drawing(icon: Icon) -> impl IntoView {
    view! {
        <svg class="icon" aria-hidden="true">
            <use href=format!("#i-{icon}") />
        </svg>
    }
}

/// A button with a label, and perhaps a drawing before it.
#[component]
pub fn Button(
    #[prop(into)] label: String,
    #[prop(optional)] icon: Option<Icon>,
    /// Variants, such as `primary` or `tile`.
    #[prop(optional)]
    class: &'static str,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <button type="button" class=format!("button {class}") on:click=move |_| on_press.run(())>
            {icon.map(|icon| view! { <Drawing icon /> })}
            <span>{label}</span>
        </button>
    }
}

/// A button whose label is read out but not shown.
#[component]
pub fn IconButton(icon: Icon, #[prop(into)] label: String, #[prop(into)] on_press: Callback<()>) -> impl IntoView {
    view! {
        <button type="button" class="icon-button" aria-label=label on:click=move |_| on_press.run(())>
            <Drawing icon />
        </button>
    }
}

/// A link to one of the app's pages, which the router follows.
#[component]
pub fn Link(to: Page, class: &'static str, #[prop(optional)] icon: Option<Icon>, children: Children) -> impl IntoView {
    let navigation = use_navigation();
    let notices = use_notices();
    view! {
        <a
            class=class
            href=navigation.href(&to)
            aria-current=(to == navigation.page.get_untracked()).then_some("page")
            // From a dialog, Back should return to the page and not to the dialog.
            prop:replace=move || navigation.dialog.read().is_some()
            on:click=move |_| notices.dismiss()
        >
            {icon.map(|icon| view! { <Drawing icon /> })}
            {children()}
        </a>
    }
}
