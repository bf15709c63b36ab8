//! Shortcuts: a key press clicks whichever control in view carries it in `data-key`.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};

use super::scorer::use_scorer;
use crate::games::Pad;
use crate::report::pad::Shortcut;
use crate::report::table::{Table, cells};
use crate::ui::components::{Figures, Modal, Switch};
use crate::ui::route::Dialog;
use crate::ui::state::{use_navigation, use_preferences};

/// Takes shortcuts, lists them, and has the switch that turns them off.
#[component]
pub fn ShortcutsDialog() -> impl IntoView {
    let scorer = use_scorer();
    let open = use_navigation().is_open(Dialog::Shortcuts);
    let shortcuts_off = use_preferences().shortcuts_off;
    let on = Signal::derive(move || !shortcuts_off.is_on());
    let listener = window_event_listener(leptos::ev::keydown, move |press| {
        if let Some(control) = typed(&press, on.get_untracked()).and_then(control_for) {
            press.prevent_default();
            control.click();
        }
    });
    on_cleanup(move || listener.remove());
    let switch = move |wanted: bool| shortcuts_off.set(!wanted);
    view! {
        <Modal open title="Keyboard shortcuts">
            <Show when=move || open.get()>
                <div class="stack">
                    <Switch label="Single keys work as shortcuts" on on_change=switch />
                    <small>
                        "These follow the question on the pad, and each is in its key’s corner on a large screen. "
                        "Tab and Enter reach everything too."
                    </small>
                    {move || view! { <Figures table=listed(&scorer.pad.read()) /> }}
                </div>
            </Show>
        </Modal>
    }
}

/// The shortcut's character, unless the press is typing or belongs to the browser.
fn typed(press: &KeyboardEvent, single_keys: bool) -> Option<char> {
    let typing = press.target()?.dyn_ref::<Element>().is_some_and(|target| target.matches("input").unwrap_or(false));
    let command = press.ctrl_key() || press.meta_key();
    if typing || press.alt_key() || (!command && (press.repeat() || !single_keys)) {
        return None;
    }
    let key = press.key().parse::<char>().ok()?.to_ascii_lowercase();
    let undo = Shortcut::Undo.char();
    let redo = Shortcut::Redo.char();
    if command && press.shift_key() && key == undo {
        Some(redo)
    } else {
        (!command || key == undo || key == redo).then_some(key)
    }
}

fn control_for(key: char) -> Option<HtmlElement> {
    let find = |selector: &str| document().query_selector(selector).ok().flatten();
    let control = match find("dialog[open]") {
        Some(_) => find(&format!("dialog[open] [data-key='{key}']")),
        None => find(&format!("[data-key='{key}']:not(dialog *, [hidden] *)")),
    };
    control?.dyn_into().ok()
}

fn listed(pad: &Pad) -> Table {
    let keys = pad.rows.iter().rev().flat_map(|row| &row.keys).chain(&pad.time_up).chain(&pad.tools);
    let shortcuts = keys
        .filter_map(|key| Some((key.label.as_str(), key.shortcut?)))
        .chain(pad.groups.iter().chain(&pad.menus).map(|menu| (menu.label, Shortcut::Letter(menu.letter))))
        .chain(pad.time_up.is_some().then_some(("Start or pause the clock", Shortcut::Clock)))
        .chain([("Undo", Shortcut::Undo), ("Redo", Shortcut::Redo)]);
    let rows = shortcuts.map(|(label, shortcut)| cells(&[label, &shortcut.char().to_ascii_uppercase().to_string()]));
    Table { rows: rows.collect(), ..Table::new("", &["Now", "Key"]) }
}
