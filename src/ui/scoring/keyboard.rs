//! Shortcuts: a key press taps whichever control in view carries it in `data-key`.

use std::sync::Arc;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};

use super::session::Session;
use crate::platform::store;
use crate::report::table::{Table, cells};
use crate::ui::parts::{choice, form, group, lazy_dialog, paragraph, span, table};
use crate::ui::reactive::listen;

pub fn listen_for_shortcuts() {
    listen(&window(), "keydown", |event| {
        if let Some(control) = event.dyn_ref().and_then(control_for) {
            event.prevent_default();
            control.unchecked_into::<HtmlElement>().click();
        }
    });
}

fn control_for(press: &KeyboardEvent) -> Option<Element> {
    let typing = press.target()?.dyn_ref::<Element>().is_some_and(|target| target.matches("input").unwrap_or(false));
    let command = press.ctrl_key() || press.meta_key();
    if typing || press.alt_key() || (!command && (press.repeat() || store::shortcuts_off())) {
        return None;
    }
    let key = match press.key().to_ascii_lowercase().as_str() {
        "z" if command && press.shift_key() => "y".to_owned(),
        key @ ("z" | "y") => key.to_owned(),
        key if key.len() == 1 && !command => key.to_owned(),
        _ => return None,
    };
    let find = |selector: &str| document().query_selector(selector).ok().flatten();
    match find("dialog[open]") {
        Some(_) => find(&format!("dialog[open] [data-key='{key}']:not(.hidden *)")),
        None => find(&format!("[data-key='{key}']:not(dialog *)")),
    }
}

pub fn shortcuts(session: Session) -> AnyView {
    let body = move || {
        let screen = session.screen.read();
        let mut list = Table::new("", &["Now", "Key"]);
        let mut add = |label: &str, key: char| list.rows.push(cells(&[label, &key.to_ascii_uppercase().to_string()]));
        let pad = &screen.pad;
        for key in pad.rows.iter().rev().flat_map(|row| &row.keys).chain(&pad.time_up) {
            key.shortcut.into_iter().for_each(|shortcut| add(&key.label, shortcut));
        }
        pad.time_up.iter().for_each(|_| add("Start or pause the clock", 'h'));
        pad.tools.iter().for_each(|tool| add(tool.label, tool.shortcut));
        add("Undo", 'z');
        add("Redo", 'y');
        let switch =
            choice("switch", "on", None, !store::shortcuts_off(), vec![span("", "Single keys work as shortcuts")]);
        let switch = form("", vec![switch], Arc::new(|field, _| store::set_shortcuts_off(field("on").is_none())));
        let advice = paragraph(
            "card-note",
            "These follow the question on the pad, and each is in its key’s corner on a large screen. Tab and Enter reach everything too.",
        );
        group("stack", vec![switch, advice, table(&list)])
    };
    lazy_dialog(session.app, "shortcuts", "Keyboard shortcuts", Box::new(body))
}
