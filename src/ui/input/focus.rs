//! Moves the keyboard's focus.

use leptos::prelude::{document, request_animation_frame};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement};

/// Gives focus to the element with this id, but only if whatever had it has gone.
pub fn if_lost(id: &str) {
    let lost = document().active_element().is_none_or(|focused| focused.tag_name() == "BODY");
    if lost && let Some(element) = document().get_element_by_id(id) {
        _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

/// The same, once the page has changed, if whatever has focus has gone or been hidden.
pub fn keep_in_sight(id: &'static str) {
    request_animation_frame(move || {
        let hidden = document().active_element().filter(|focused| matches!(focused.closest("[hidden]"), Ok(Some(_))));
        if let Some(hidden) = hidden {
            _ = hidden.unchecked_into::<HtmlElement>().blur();
        }
        if_lost(id);
    });
}

/// Gives focus to the first thing in `part` that matches `selector`.
pub fn within(part: &HtmlElement, selector: &str) -> Option<()> {
    part.query_selector(selector).ok()??.dyn_into::<HtmlElement>().ok()?.focus().ok()
}

/// Gives focus to the next field, choice or fold after `field` in its form.
pub fn pass_on(field: &HtmlInputElement) -> Option<()> {
    let stops = field.form()?.query_selector_all("input:not([type=radio]), input:checked, textarea, summary").ok()?;
    let stops = (0..stops.length()).filter_map(|place| stops.item(place)?.dyn_into::<HtmlElement>().ok());
    stops.skip_while(|stop| *stop != **field).nth(1)?.focus().ok()
}
