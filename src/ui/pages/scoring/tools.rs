//! The row above the pad: undo, redo, and the game's own tools with their menus.

use leptos::prelude::*;

use super::scorer::use_scorer;
use crate::document::Millis;
use crate::games::{Menu, Row};
use crate::report::Icon;
use crate::report::pad::{RowShape, Shortcut};
use crate::scorebook::{Declined, Scorebook, Step};
use crate::ui::components::{Drawing, Each, KeyRows, Modal, PadKey};
use crate::ui::route::Dialog;
use crate::ui::state::{use_navigation, use_notices};

/// A menu with more keys than this sets them three abreast.
const ROOMY_MENU: usize = 4;

#[component]
pub fn Tools() -> impl IntoView {
    let scorer = use_scorer();
    let target = scorer.log();
    view! {
        <div class="tools">
            <UndoAndRedo />
            <Each of=scorer.pad items=|pad| &pad.tools key=|_, key| key.entry.clone() let:key>
                <PadKey key target />
            </Each>
            <Each of=scorer.pad items=|pad| &pad.menus key=|_, menu| menu.letter let:menu>
                <MenuKey menu />
            </Each>
        </div>
    }
}

/// Each says what it would do, and repeats as fast as it is tapped.
#[component]
pub fn UndoAndRedo() -> impl IntoView {
    view! {
        <StepKey label="Undo" icon=Icon::Undo shortcut=Shortcut::Undo next=Scorebook::next_undo take=Scorebook::undo />
        <StepKey label="Redo" icon=Icon::Redo shortcut=Shortcut::Redo next=Scorebook::next_redo take=Scorebook::redo />
    }
}

#[component]
fn StepKey(
    label: &'static str,
    icon: Icon,
    shortcut: Shortcut,
    next: fn(&Scorebook) -> Option<Step<'_>>,
    take: fn(&mut Scorebook, Millis) -> Result<(), Declined>,
) -> impl IntoView {
    let (scorer, notices) = (use_scorer(), use_notices());
    let step = Memo::new(move |_| scorer.with(|scorebook| next(scorebook).map(|step| scorebook.describe(step))));
    let press = move |_| match step.get_untracked() {
        Some(_) => _ = scorer.change(take),
        None => notices.say(format!("There is nothing to {}.", label.to_ascii_lowercase())),
    };
    view! {
        <button
            type="button"
            class=format!("key plain {}", label.to_ascii_lowercase())
            class:off=move || step.read().is_none()
            data-key=shortcut.char().to_string()
            data-testid=label.to_ascii_lowercase()
            data-repeats=""
            aria-disabled=move || step.read().is_none().then_some("true")
            on:click=press
        >
            <Drawing icon />
            <span class="label">{label}</span>
            <span class="hint">{move || step.get().unwrap_or_default()}</span>
        </button>
    }
}

#[component]
fn MenuKey(menu: Memo<Menu>) -> impl IntoView {
    let (navigation, notices) = (use_navigation(), use_notices());
    let Menu { label, icon, letter, .. } = menu.get_untracked();
    let reason_off = Memo::new(move |_| menu.read().reason_off().map(str::to_owned));
    let press = move |_| match reason_off.get_untracked() {
        Some(reason) => notices.say(reason),
        None => navigation.open(Dialog::Tool(letter)),
    };
    view! {
        <button
            type="button"
            class="key plain"
            class:off=move || reason_off.read().is_some()
            class:hinted=move || !menu.read().hint.is_empty()
            data-key=letter.to_string()
            aria-label=label
            aria-describedby=format!("hint-{letter}")
            aria-disabled=move || reason_off.read().is_some().then_some("true")
            on:click=press
        >
            <Drawing icon />
            <span class="label">{label}</span>
            <span class="hint" id=format!("hint-{letter}")>{move || menu.read().hint.clone()}</span>
        </button>
    }
}

/// A dialog for each menu. Their keys stay in the document, since each carries a handle for tests.
#[component]
pub fn ToolDialogs() -> impl IntoView {
    let scorer = use_scorer();
    view! {
        <Each of=scorer.pad items=|pad| &pad.menus key=|_, menu| menu.letter let:menu>
            <ToolDialog menu />
        </Each>
    }
}

#[component]
fn ToolDialog(menu: Memo<Menu>) -> impl IntoView {
    let Menu { letter, question, keys, .. } = menu.get_untracked();
    let open = use_navigation().is_open(Dialog::Tool(letter));
    let shape = if keys.len() > ROOMY_MENU { RowShape::ThreeColumns } else { RowShape::TwoColumns };
    let rows = Memo::new(move |_| vec![Row { shape, keys: menu.read().keys.clone() }]);
    let advice = move || {
        let breach = open.get().then(|| menu.read().breach().map(str::to_owned)).flatten();
        breach.map(|breach| view! { <p>{breach} " If it has happened anyway, tap who it was."</p> })
    };
    let target = use_scorer().log();
    view! {
        <Modal open title=question>
            <div class="stack">
                {advice}
                <KeyRows rows target />
            </div>
        </Modal>
    }
}
