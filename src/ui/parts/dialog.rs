//! A modal dialog, open while the address names it. The browser holds focus in it and gives it back.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlDialogElement};

use super::{group, icon_button, span, toast};
use crate::ui::app::App;
use crate::ui::reactive::{effect, live, nothing};

/// Whatever follows a dot in the address is the dialog's own business.
pub fn is_open(app: App, name: &str) -> bool {
    app.dialog.read().split('.').next() == Some(name)
}

pub fn dialog(app: App, name: &'static str, title: AnyView, body: AnyView) -> AnyView {
    let (id, title_id) = (["dialog-", name].concat(), ["title-", name].concat());
    let own_id = id.clone();
    effect(move || {
        let wanted = is_open(app, name);
        match document().get_element_by_id(&own_id).map(JsCast::unchecked_into::<HtmlDialogElement>) {
            Some(element) if wanted && !element.open() => _ = element.show_modal(),
            Some(element) if !wanted => element.close(),
            _ => {}
        }
    });
    // Escape, or Android's Back, closes the element itself.
    let closed = move |_: Event| {
        if untrack(|| is_open(app, name)) {
            app.close_dialog();
        }
    };
    let backdrop = move |click: leptos::ev::MouseEvent| {
        if click.target().is_some_and(|target| target.has_type::<HtmlDialogElement>()) && !app.resting.get_untracked() {
            app.close_dialog();
        }
    };
    let labelled_by = title_id.clone();
    let head = vec![
        view! { <h2 id=title_id>{title}</h2> }.into_any(),
        icon_button("close", "Close", move || app.close_dialog()),
    ];
    let class = move || if app.resting.get() && is_open(app, name) { "dialog-inside resting" } else { "dialog-inside" };
    let inside = view! { <div class=class>{vec![group("dialog-head", head), toast(app, name), body]}</div> };
    view! { <dialog id=id aria-labelledby=labelled_by on:close=closed on:click=backdrop>{inside}</dialog> }.into_any()
}

/// A dialog whose body is drawn only while it is open.
pub fn lazy_dialog(app: App, name: &'static str, title: &str, body: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
    dialog(app, name, span("", title), live(move || if is_open(app, name) { body() } else { nothing() }))
}
