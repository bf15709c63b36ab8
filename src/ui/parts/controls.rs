//! Buttons, links and the plainest containers.

use std::sync::Arc;

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use crate::ui::app::{Action, App};
use crate::ui::reactive::nothing;
use crate::ui::route::Page;

/// One of the drawings in `symbols.svg`.
pub fn icon(name: &str) -> AnyView {
    if name.is_empty() {
        return nothing();
    }
    view! { <svg class="icon" aria-hidden="true"><use href=["#i-", name].concat() /></svg> }.into_any()
}

pub fn group(class: &str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class.to_owned()>{children}</div> }.into_any()
}

pub fn span(class: &str, text: &str) -> AnyView {
    view! { <span class=class.to_owned()>{text.to_owned()}</span> }.into_any()
}

pub fn paragraph(class: &str, text: &str) -> AnyView {
    view! { <p class=class.to_owned()>{text.to_owned()}</p> }.into_any()
}

pub fn heading(text: &str) -> AnyView {
    view! { <h2>{text.to_owned()}</h2> }.into_any()
}

pub fn button(class: &str, icon_name: &str, label: &str, action: impl Fn() + Send + Sync + 'static) -> AnyView {
    pressable(&["button ", class].concat(), icon_name, label, Arc::new(action))
}

/// A button whose label is read out but not shown.
pub fn icon_button(icon_name: &str, label: &str, action: impl Fn() + Send + Sync + 'static) -> AnyView {
    pressable("icon-button", icon_name, label, Arc::new(action))
}

fn pressable(class: &str, icon_name: &str, label: &str, action: Action) -> AnyView {
    view! { <button type="button" class=class.to_owned() on:click=move |_| action()>{icon(icon_name)}{span("label", label)}</button> }.into_any()
}

pub fn submit(label: &str) -> AnyView {
    view! { <button class="button primary">{label.to_owned()}</button> }.into_any()
}

pub fn link(app: App, class: &str, page: Page, children: Vec<AnyView>) -> AnyView {
    anchor(app, class, page, None, children)
}

/// A link in the top bar. Its icon's name is also its handle for tests.
pub fn tab(app: App, page: Page, icon_name: &'static str, label: &str) -> AnyView {
    anchor(app, "tab", page, Some(icon_name), vec![icon(icon_name), span("label", label)])
}

fn anchor(app: App, class: &str, page: Page, test_id: Option<&'static str>, children: Vec<AnyView>) -> AnyView {
    let current = (page == app.page.get_untracked()).then_some("page");
    let href = ["./", &page.suffix()].concat();
    let follow = move |click: MouseEvent| {
        if !(click.ctrl_key() || click.meta_key() || click.shift_key()) {
            click.prevent_default();
            app.go(&page);
        }
    };
    view! { <a class=class.to_owned() href=href aria-current=current data-testid=test_id on:click=follow>{children}</a> }.into_any()
}
