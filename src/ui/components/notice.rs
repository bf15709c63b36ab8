//! Notices, in a page or passing over it.

use leptos::prelude::*;

use super::{Button, IconButton};
use crate::report::Icon;
use crate::ui::route::Page;
use crate::ui::state::{Notice, use_navigation, use_notices};

/// A notice, with its button if it has one.
#[component]
pub fn NoticeCard(notice: Notice) -> impl IntoView {
    view! {
        <div class="notice">
            <p>{notice.text}</p>
            {notice.action.map(|(label, act)| view! { <Button class="primary" label on_press=move || act() /> })}
        </div>
    }
}

/// The passing notice. Nothing outside an open dialog can be reached, so each dialog has one of its own.
#[component]
pub fn Toast(#[prop(into)] shown: Signal<bool>) -> impl IntoView {
    let notices = use_notices();
    let navigation = use_navigation();
    // Over a pad it keeps clear of the keys, and over a competition of the headline.
    let low = move || matches!(*navigation.page.read(), Page::Competition(..));
    let toast = move |notice| {
        view! {
            <div class="toast">
                <NoticeCard notice />
                <IconButton icon=Icon::Close label="Dismiss" on_press=move || notices.dismiss() />
            </div>
        }
    };
    view! {
        <div class="toasts" class:low=low role="status">
            {move || shown.get().then(|| notices.current.get().map(toast))}
        </div>
    }
}
