//! The views of one thing, side by side. Going from one to another adds no history.

use leptos::prelude::*;

use super::button::follow;
use crate::ui::route::Page;
use crate::ui::state::use_navigation;

/// The pages must be of one [`Page::depth`].
#[component]
pub fn Tabs(label: &'static str, tabs: Vec<(&'static str, Page)>) -> impl IntoView {
    let navigation = use_navigation();
    let tab = |(name, page): (&'static str, Page)| {
        let (href, click) = (navigation.href(&page), follow(navigation, page.clone()));
        view! {
            <a href=href aria-current=move || (*navigation.page.read() == page).then_some("page") on:click=click>
                {name}
            </a>
        }
    };
    view! {
        <nav class="tabs" aria-label=label>
            {tabs.into_iter().map(tab).collect_view()}
        </nav>
    }
}
