//! Moves the keyboard's focus, once the page has been drawn.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::reactive::after;

fn give(id: &str) {
    if let Some(element) = document().get_element_by_id(id) {
        _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

pub fn on(id: &'static str) {
    after(0, move || give(id));
}

/// Only if whatever had focus has gone.
pub fn if_lost(id: &'static str) {
    after(0, move || {
        if document().active_element().is_none_or(|focused| focused.tag_name() == "BODY") {
            give(id);
        }
    });
}
