//! A modal dialog. The browser holds focus in it, and gives focus back.

use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, MouseEvent};

use super::{Button, Look, Toast};
use crate::report::Icon;
use crate::ui::state::use_navigation;

/// A dialog that is `open` while the address names it. It is drawn when it first opens, and stays in the document from then on.
#[component]
pub fn Modal(
    open: Memo<bool>,
    #[prop(into)] title: Signal<String>,
    /// It is drawn at once, since it holds a control that programs expect to find.
    #[prop(optional)]
    eager: bool,
    children: Children,
) -> impl IntoView {
    let is_wanted = Memo::new(move |was: Option<&bool>| eager || was == Some(&true) || open.get());
    let mut children = Some(children);
    move || {
        let children = is_wanted.get().then(|| children.take()).flatten()?;
        Some(view! { <DrawnModal open title children /> })
    }
}

#[component]
fn DrawnModal(open: Memo<bool>, title: Signal<String>, children: Children) -> impl IntoView {
    let navigation = use_navigation();
    let dialog = NodeRef::<html::Dialog>::new();
    Effect::new(move || match dialog.get() {
        Some(dialog) if !open.get() => dialog.close(),
        Some(dialog) if !dialog.open() => {
            // The one that this replaces closes first, so that focus returns to the page in the end.
            if let Ok(Some(other)) = document().query_selector("dialog[open]") {
                other.unchecked_into::<HtmlDialogElement>().close();
            }
            _ = dialog.show_modal();
        }
        _ => {}
    });
    // Escape, or Android's Back, closes the element itself.
    let closed = move |_| {
        if open.try_get_untracked() == Some(true) && dialog.get_untracked().is_some_and(|dialog| !dialog.open()) {
            navigation.close_dialog();
        }
    };
    let close_from_backdrop = move |click: MouseEvent| {
        if click.target() == click.current_target() {
            navigation.close_dialog();
        }
    };
    view! {
        <dialog class="modal" node_ref=dialog aria-label=title on:close=closed on:click=close_from_backdrop>
            <div class="stack">
                <div class="modal-head">
                    <h2>{title}</h2>
                    <Button look=Look::Icon icon=Icon::Close label="Close" on_press=move || navigation.close_dialog() />
                </div>
                <Toast shown=open />
                {children()}
            </div>
        </dialog>
    }
}
