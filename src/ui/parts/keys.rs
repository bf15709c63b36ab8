//! The pad's keys. One that is off still takes a tap, to say why.

use std::sync::Arc;

use leptos::ev::MouseEvent;
use leptos::prelude::*;

use super::{group, icon, span};
use crate::report::pad::{Key, Row};
use crate::rules::umpire::let_stand;
use crate::ui::app::App;

/// Takes an entry, and whether it came from a finger, which may bounce.
type Enter = dyn Fn(&str, bool) + Send + Sync;

/// What keys do.
#[derive(Clone)]
pub struct Press {
    pub enter: Arc<Enter>,
    /// Whether that appends to the log, rather than to an amendment.
    pub appends: bool,
}

/// Draw it within `live`, so that it follows [`App::resting`].
pub fn key(app: App, key: &Key, press: &Press) -> AnyView {
    let (entry, refusal, enter) = (key.entry.clone(), key.refusal, press.enter.clone());
    let label = key.label.clone();
    let tapped = move |click: MouseEvent| match refusal {
        _ if app.resting.get_untracked() => {}
        None => enter(&entry, click.detail() > 0),
        Some(refusal) if refusal.may_stand() => {
            let (entry, enter) = (let_stand(&entry), enter.clone());
            app.offer(
                format!("{refusal} If it has already happened, record “{label}” anyway?"),
                "Let it stand",
                Arc::new(move || enter(&entry, false)),
            );
        }
        Some(refusal) => app.say(&refusal.to_string()),
    };
    let states = [(refusal.is_some(), " off"), (key.chosen, " chosen"), (key.warning, " warning")];
    let class =
        states.iter().filter(|(holds, _)| *holds).fold(["key ", key.tone].concat(), |class, (_, state)| class + state);
    view! {
        <button
            type="button"
            class=class
            data-entry=press.appends.then(|| key.entry.clone())
            data-key=key.shortcut.map(String::from)
            aria-current=key.chosen.then_some("true")
            aria-disabled=(refusal.is_some() || app.resting.get()).then_some("true")
            on:click=tapped
        >
            {vec![icon(key.icon), span("label", &key.label), span("hint", &key.hint)]}
        </button>
    }
    .into_any()
}

/// Draw it within `live`, like [`key`].
pub fn key_rows(app: App, rows: &[Row], press: &Press) -> AnyView {
    let keys = |row: &Row| row.keys.iter().map(|each| key(app, each, press)).collect();
    group("keys", rows.iter().map(|row| group(&["row ", row.shape].concat(), keys(row))).collect())
}
