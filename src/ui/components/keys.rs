//! The pad's keys. One that is off still takes a press, to say why.

use leptos::prelude::*;

use super::{Drawing, Places, distinct};
use crate::games::{Entry, Key, Row};
use crate::report::Icon;
use crate::report::pad::{Lives, Off, RowShape};
use crate::report::tone::Tone;
use crate::report::words::count;
use crate::ui::route::Dialog;
use crate::ui::state::{use_navigation, use_notices};

/// Where the entries of some keys go.
#[derive(Clone, Copy)]
pub struct KeyTarget {
    pub enter: Callback<Entry>,
    /// Whether that is the log itself: not so in an amendment, or while their question is not the one that is due.
    pub is_log: Signal<bool>,
}

/// One key. Its entry, drawing and shortcut never change.
#[component]
pub fn PadKey(key: ReadSignal<Key>, target: KeyTarget) -> impl IntoView {
    let notices = use_notices();
    let Key { entry, icon, tone, shortcut, stake, lives, .. } = key.get_untracked();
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
            data-tone={<&str>::from(tone)}
            data-press="key"
            data-entry=move || target.is_log.get().then(|| entry.to_string())
            data-key=shortcut.map(|shortcut| shortcut.char().to_string())
            aria-current=move || key.read().chosen.then_some("true")
            aria-disabled=move || key.with(|key| key.off.is_some() || key.chosen).then_some("true")
            on:click=press
        >
            {icon.map(|icon| view! { <Drawing icon /> })}
            <span class="key-words">
                <span class="label">{move || key.read().label.clone()}</span>
                <span class="hint">{move || key.read().hint.clone()}</span>
                {stake
                    .map(|_| {
                        view! {
                            " "
                            <span class="stake">{move || key.read().stake.clone()}</span>
                        }
                    })}
            </span>
            {lives.map(|_| move || key.read().lives.map(|lives| view! { <Pips lives /> }))}
        </button>
    }
}

/// A key that opens a dialog.
#[component]
pub fn DialogKey(
    label: &'static str,
    icon: Icon,
    dialog: Dialog,
    #[prop(default = Tone::Plain)] tone: Tone,
    /// The entries that the dialog has keys for.
    #[prop(optional, into)]
    opens: MaybeProp<String>,
    #[prop(optional, into)] reason_off: MaybeProp<String>,
) -> impl IntoView {
    let navigation = use_navigation();
    let notices = use_notices();
    let press = move |_| match reason_off.get_untracked() {
        Some(reason) => notices.say(reason),
        None => navigation.open(dialog),
    };
    view! {
        <button
            type="button"
            class="key"
            data-tone={<&str>::from(tone)}
            data-press="key"
            data-opens=move || opens.get()
            aria-haspopup="dialog"
            aria-disabled=move || reason_off.get().map(|_| "true")
            on:click=press
        >
            <Drawing icon />
            <span class="label">{label}</span>
        </button>
    }
}

/// A dot for each of a Willow's pieces, filled while it waits in the pavilion.
#[component]
pub fn Pips(lives: Lives) -> impl IntoView {
    view! {
        <span class="pips" role="img" aria-label=count(lives.waiting, "life")>
            {(0..lives.of).map(|life| view! { <i class:waiting={life < lives.waiting}></i> }).collect_view()}
        </span>
    }
}

/// As one attribute, so that a new question's keys are quicker to make.
fn classes(key: &Key) -> String {
    let states = [("numeral", key.numeral), ("warning", key.warning), ("wanted", key.wanted)];
    let held = states.into_iter().filter(|&(_, holds)| holds).map(|(state, _)| state);
    ["key"].into_iter().chain(held).collect::<Vec<_>>().join(" ")
}

/// The keys of one question.
#[derive(Clone, PartialEq)]
struct KeySet {
    rows: Vec<Row>,
    is_due: bool,
}

fn have_the_same_keys(one: &[Row], other: &[Row]) -> bool {
    let is_same = |(one, other): (&Row, &Row)| {
        one.shape == other.shape && one.keys.iter().map(|key| &key.entry).eq(other.keys.iter().map(|key| &key.entry))
    };
    one.len() == other.len() && one.iter().zip(other).all(is_same)
}

/// Rows of keys. Each question's are made when it is first asked, and then only hidden and shown.
#[component]
pub fn KeyRows(#[prop(into)] rows: Signal<Vec<Row>>, target: KeyTarget) -> impl IntoView {
    let sets = Memo::new_owning(move |sets: Option<Vec<KeySet>>| {
        let mut sets = sets.unwrap_or_default();
        let due = KeySet { rows: rows.get(), is_due: true };
        sets.iter_mut().for_each(|set| set.is_due = false);
        match sets.iter_mut().find(|set| have_the_same_keys(&set.rows, &due.rows)) {
            Some(set) => *set = due,
            None => sets.push(due),
        }
        (sets, true)
    });
    view! {
        <Places of=sets items=Vec::as_slice let:set>
            <Keys set target />
        </Places>
    }
}

#[component]
fn Keys(set: ReadSignal<KeySet>, target: KeyTarget) -> impl IntoView {
    let is_due = distinct(move || set.read().is_due);
    let target = if target.is_log.get_untracked() { KeyTarget { is_log: is_due.into(), ..target } } else { target };
    let side_by_side = set.read_untracked().rows.iter().any(|row| row.shape == RowShape::Half);
    view! {
        <div class="keys" class:side-by-side=side_by_side hidden=move || !is_due.get()>
            <Places of=set items=|set| &set.rows let:row>
                <div class="key-row" data-shape={<&str>::from(row.read_untracked().shape)}>
                    <Places of=row items=|row| &row.keys let:key>
                        <PadKey key target />
                    </Places>
                </div>
            </Places>
        </div>
    }
}
