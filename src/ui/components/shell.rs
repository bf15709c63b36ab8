//! What lasts from page to page: the four destinations, and the passing notice.

use leptos::prelude::*;
use strum::VariantArray;

use super::button::follow;
use super::{Drawing, Toast};
use crate::report::Icon;
use crate::ui::route::Area;
use crate::ui::state::use_navigation;

/// `public/index.html` has a copy of this, to show until the app has loaded.
#[component]
pub fn Shell(children: Children) -> impl IntoView {
    let navigation = use_navigation();
    let area = Memo::new(move |_| navigation.page.read().area());
    let destination = move |&each: &Area| {
        view! {
            <a
                href=navigation.href(&each.page())
                aria-current=move || (area.get() == Some(each)).then_some("page")
                on:click=follow(navigation, each.page())
            >
                <Drawing icon=each.icon() />
                <span>{<&str>::from(each)}</span>
            </a>
        }
    };
    view! {
        <div class="shell" class:with-destinations=move || area.read().is_some()>
            {children()}
            <Toast shown=Signal::derive(move || navigation.dialog.read().is_none()) />
            <nav class="destinations" aria-label="Main" hidden=move || area.read().is_none()>
                <Drawing icon=Icon::Logo />
                {Area::VARIANTS.iter().map(destination).collect_view()}
            </nav>
        </div>
    }
}
