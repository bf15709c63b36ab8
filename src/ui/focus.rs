//! Moves the keyboard's focus.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// Gives focus to the element with this id, but only if whatever had it has gone.
pub fn if_lost(id: &str) {
    let lost = document().active_element().is_none_or(|focused| focused.tag_name() == "BODY");
    if lost && let Some(element) = document().get_element_by_id(id) {
        _ = element.unchecked_into::<HtmlElement>().focus();
    }
}
