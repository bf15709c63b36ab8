//! The row above the pad: undo, redo, and the game's own tools with their menus.

use leptos::prelude::*;

use super::scorer::use_scorer;
use crate::document::Millis;
use crate::games::{Menu, Row};
use crate::report::Icon;
use crate::report::pad::{RowShape, Shortcut};
use crate::scorebook::{Declined, Scorebook, Step};
use crate::ui::components::{Drawing, KeyRows, Modal, PadKey, Places, distinct};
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
            <Places of=scorer.pad items=|pad| &pad.tools let:key>
                <PadKey key target />
            </Places>
            <Places of=scorer.pad items=|pad| &pad.menus let:menu>
                <MenuKey menu />
            </Places>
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
    let scorer = use_scorer();
    let notices = use_notices();
    let step = distinct(move || scorer.with(|scorebook| next(scorebook).map(|step| scorebook.describe(step))));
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
            data-press="repeats"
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
fn MenuKey(menu: ReadSignal<Menu>) -> impl IntoView {
    let navigation = use_navigation();
    let notices = use_notices();
    let Menu { label, icon, letter, .. } = menu.get_untracked();
    let reason_off = distinct(move || menu.read().reason_off().map(str::to_owned));
    let press = move |_| match reason_off.get_untracked() {
        Some(reason) => notices.say(reason),
        None => navigation.open(Dialog::Tool(letter)),
    };
    view! {
        <button
            type="button"
            class="key plain"
            data-press="key"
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

/// Asks the question of whichever menu is open.
#[component]
pub fn ToolDialog() -> impl IntoView {
    let scorer = use_scorer();
    let navigation = use_navigation();
    let menu = Memo::new(move |_| {
        let Some(Dialog::Tool(letter)) = navigation.dialog.get() else { return None };
        scorer.pad.read().menus.iter().find(|menu| menu.letter == letter).cloned()
    });
    let target = scorer.log();
    let contents = move |menu: Menu| {
        let advice = menu.breach().map(|breach| format!("{breach} If it has happened anyway, tap who it was."));
        let shape = if menu.keys.len() > ROOMY_MENU { RowShape::ThreeColumns } else { RowShape::TwoColumns };
        view! {
            <p>{advice}</p>
            <KeyRows rows=vec![Row { shape, keys: menu.keys }] target />
        }
    };
    let title = Signal::derive(move || menu.read().as_ref().map(|menu| menu.question).unwrap_or_default().to_owned());
    view! {
        <Modal open=Memo::new(move |_| menu.read().is_some()) title>
            <div class="stack">{move || menu.get().map(contents)}</div>
        </Modal>
    }
}
