//! Shortcuts: a key press clicks whichever control in view carries it in `data-key`, or else stands for a folded key.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};

use super::scorer::{Scorer, use_scorer};
use crate::games::Pad;
use crate::report::pad::Shortcut;
use crate::report::table::{Table, cells};
use crate::ui::components::{Figures, Modal, Switch};
use crate::ui::route::Dialog;
use crate::ui::state::{Navigation, use_navigation, use_preferences};

/// Takes shortcuts, lists them, and has the switch that turns them off.
#[component]
pub fn ShortcutsDialog() -> impl IntoView {
    let scorer = use_scorer();
    let navigation = use_navigation();
    let open = navigation.is_open(Dialog::Shortcuts);
    let shortcuts_off = use_preferences().shortcuts_off;
    let on = Signal::derive(move || !shortcuts_off.is_on());
    let listener = window_event_listener(leptos::ev::keydown, move |press| {
        let Some(key) = typed(&press, on.get_untracked()) else { return };
        if let Some(control) = control_for(key) {
            press.prevent_default();
            control.click();
        } else if scorer.is_on_the_pad() && navigation.dialog.read_untracked().is_none() {
            press_out_of_sight(key, scorer, navigation);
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

/// A key that is folded away, or waits behind a break, still has its shortcut.
fn press_out_of_sight(typed: char, scorer: Scorer, navigation: Navigation) {
    let pad = scorer.pad.get_untracked();
    if !pad.is_asking() {
        return;
    }
    let folded = pad.folded.iter().flat_map(|menu| &menu.keys).chain(pad.more.iter().flat_map(|(_, keys)| keys));
    let mut keys = pad.rows.iter().flat_map(|row| &row.keys).chain(folded).chain(&pad.tools);
    if let Some(key) = keys.find(|key| key.shortcut.map(Shortcut::char) == Some(typed) && !key.chosen) {
        scorer.enter(key.entry.clone());
    } else if pad.all_menus().any(|menu| menu.letter == typed) {
        navigation.open(Dialog::Tool(typed));
    }
}

fn listed(pad: &Pad) -> Table {
    let folded = pad.folded.iter().flat_map(|menu| &menu.keys);
    let keys = pad.rows.iter().rev().flat_map(|row| &row.keys).chain(folded).chain(&pad.time_up).chain(&pad.tools);
    let shortcuts = keys
        .filter_map(|key| Some((key.label.as_str(), key.shortcut?)))
        .chain(pad.all_menus().map(|menu| (menu.label, Shortcut::Letter(menu.letter))))
        .chain(pad.time_up.is_some().then_some(("Start or pause the clock", Shortcut::Clock)))
        .chain([("Undo", Shortcut::Undo), ("Redo", Shortcut::Redo)]);
    let rows = shortcuts.map(|(label, shortcut)| cells(&[label, &shortcut.char().to_ascii_uppercase().to_string()]));
    Table { rows: rows.collect(), ..Table::new("", &["Now", "Key"]) }
}
