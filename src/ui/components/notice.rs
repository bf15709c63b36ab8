//! Notices, in a page or passing over it.

use leptos::prelude::*;

use super::{Button, Look};
use crate::report::Icon;
use crate::ui::state::{Notice, use_notices};

/// A notice, with its button if it has one.
#[component]
pub fn NoticeCard(#[prop(into)] notice: Notice) -> impl IntoView {
    view! {
        <div class="notice">
            <p>{notice.text}</p>
            {notice.action.map(|(label, act)| view! { <Button look=Look::Quiet label on_press=move || act() /> })}
        </div>
    }
}

/// The passing notice. Nothing outside an open dialog can be reached, so each dialog has one of its own.
#[component]
pub fn Toast(#[prop(into)] shown: Signal<bool>) -> impl IntoView {
    let notices = use_notices();
    let toast = move |notice: Notice| {
        view! {
            <div class="toast" data-surface="board">
                <NoticeCard notice />
                <Button look=Look::Icon icon=Icon::Close label="Dismiss" on_press=move || notices.dismiss() />
            </div>
        }
    };
    view! {
        <div class="announcements" role="status">
            {move || shown.get().then(|| notices.current.get().map(toast))}
        </div>
    }
}
