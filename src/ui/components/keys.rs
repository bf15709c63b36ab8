//! The pad's keys. One that is off still takes a press, to say why.

use leptos::prelude::*;

use super::{Drawing, Each};
use crate::games::{Entry, Key, Row};
use crate::report::pad::{Lives, Off, RowShape};
use crate::ui::state::use_notices;

/// Where the entries of some keys go.
#[derive(Clone, Copy)]
pub struct KeyTarget {
    pub enter: Callback<Entry>,
    /// Whether that is the log itself, and not an amendment.
    pub is_log: bool,
}

/// One key. Its entry, drawing and shortcut never change.
#[component]
pub fn PadKey(key: Memo<Key>, target: KeyTarget) -> impl IntoView {
    let notices = use_notices();
    let Key { entry, icon, shortcut, stake, lives, .. } = key.get_untracked();
    let press = move |_| {
        let Key { entry, label, chosen, off, .. } = key.get_untracked();
        match off {
            None if chosen => {}
            None => target.enter.run(entry),
            Some(Off { reason, let_stand: None }) => notices.say(reason),
            Some(Off { reason, let_stand: Some(standing) }) => notices.offer(
                format!("{reason} If it has already happened, record “{label}” anyway?"),
                "Let it stand",
                move || _ = target.enter.try_run(standing.clone()),
            ),
        }
    };
    view! {
        <button
            type="button"
            class=move || key.with(classes)
            data-entry=target.is_log.then(|| entry.to_string())
            data-key=shortcut.map(|shortcut| shortcut.char().to_string())
            aria-current=move || key.read().chosen.then_some("true")
            aria-disabled=move || key.with(|key| key.off.is_some() || key.chosen).then_some("true")
            on:click=press
        >
            {icon.map(|icon| view! { <Drawing icon /> })}
            <span class="label">{move || key.read().label.clone()}</span>
            {stake.map(|_| view! { <span class="stake">{move || key.read().stake.clone()}</span> })}
            {lives.map(|_| view! { <Pips lives=Signal::derive(move || key.read().lives) /> })}
            <span class="hint">{move || key.read().hint.clone()}</span>
        </button>
    }
}

/// A dot for each of a Willow's pieces, filled while it waits in the pavilion.
#[component]
pub fn Pips(lives: Signal<Option<Lives>>) -> impl IntoView {
    let of = lives.get_untracked().map_or(0, |lives| lives.of);
    view! { <span class="pips" class:two={of > 1} data-waiting=move || lives.get().map(|lives| lives.waiting.to_string())></span> }
}

/// As one attribute, so that a new question's keys are quicker to make.
fn classes(key: &Key) -> String {
    let states = [
        ("numeral", key.numeral),
        ("off", key.off.is_some()),
        ("chosen", key.chosen),
        ("warning", key.warning),
        ("wanted", key.wanted),
        ("hinted", !key.hint.is_empty()),
    ];
    let held = states.into_iter().filter(|&(_, holds)| holds).map(|(state, _)| state);
    ["key", key.tone.into()].into_iter().chain(held).collect::<Vec<_>>().join(" ")
}

/// Rows of keys. A key that is in one question and the next stays as it is.
#[component]
pub fn KeyRows(rows: Memo<Vec<Row>>, target: KeyTarget) -> impl IntoView {
    let side_by_side = move || rows.read().iter().any(|row| row.shape == RowShape::Half);
    view! {
        <div class="keys" class:side-by-side=side_by_side>
            <Each of=rows items=Vec::as_slice key=|_, row| (row.shape, row.keys.first().map(|key| key.entry.clone())) let:row>
                <KeyRow row target />
            </Each>
        </div>
    }
}

#[component]
fn KeyRow(row: Memo<Row>, target: KeyTarget) -> impl IntoView {
    view! {
        <div class=format!("row {}", <&str>::from(row.read_untracked().shape))>
            <Each of=row items=|row| &row.keys key=|_, key| key.entry.clone() let:key>
                <PadKey key target />
            </Each>
        </div>
    }
}
