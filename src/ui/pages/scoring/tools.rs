//! The row above the pad: undo, redo, and the game's own tools with their menus.

use leptos::prelude::*;

use super::scorer::use_scorer;
use crate::document::Millis;
use crate::games::{Menu, Pad, Row};
use crate::platform::time;
use crate::report::Icon;
use crate::report::pad::{RowShape, Shortcut};
use crate::scorebook::{Declined, Scorebook, UndoStep};
use crate::ui::components::{Button, Drawing, KeyRows, MenuItem, Modal, PadKey, Places, distinct};
use crate::ui::route::Dialog;
use crate::ui::state::{use_navigation, use_notices};

/// A menu with more keys than this sets them three abreast.
const ROOMY_MENU: usize = 4;

#[component]
pub fn Tools() -> impl IntoView {
    view! {
        <div class="tools">
            <UndoAndRedo />
            <GameTools />
        </div>
    }
}

/// Such as Challenge and Tag.
#[component]
pub fn GameTools() -> impl IntoView {
    let scorer = use_scorer();
    let target = scorer.log();
    view! {
        <Places of=scorer.pad items=|pad| &pad.tools let:key>
            <PadKey key target />
        </Places>
        <MenuKeys items=|pad| &pad.menus />
    }
}

/// Rows for the match's menu: the game's tools that are too rare for the pad.
#[component]
pub fn RareTools() -> impl IntoView {
    let scorer = use_scorer();
    let navigation = use_navigation();
    let row = move |menu: &Menu| {
        let Menu { icon, label, letter, .. } = *menu;
        view! { <MenuItem icon label press=move || navigation.open(Dialog::Tool(letter)) /> }
    };
    scorer.pad.read_untracked().menus.iter().filter(|menu| menu.icon == Icon::ShoutOut).map(row).collect_view()
}

/// A key for each of some menus, which opens it.
#[component]
pub fn MenuKeys(items: fn(&Pad) -> &[Menu]) -> impl IntoView {
    view! {
        <Places of=use_scorer().pad items let:menu>
            <MenuKey menu />
        </Places>
    }
}

/// Each says what it would do, and repeats as fast as it is tapped.
#[component]
pub fn UndoAndRedo() -> impl IntoView {
    view! {
        <Undo />
        <Redo />
    }
}

#[component]
pub fn Undo() -> impl IntoView {
    view! {
        <StepKey label="Undo" icon=Icon::Undo shortcut=Shortcut::Undo next=Scorebook::next_undo take=Scorebook::undo />
    }
}

#[component]
pub fn Redo() -> impl IntoView {
    view! {
        <StepKey label="Redo" icon=Icon::Redo shortcut=Shortcut::Redo next=Scorebook::next_redo take=Scorebook::redo />
    }
}

/// Leaves a decision to chance, where the pad has one that may be.
#[component]
pub fn CoinToss() -> impl IntoView {
    let scorer = use_scorer();
    let toss = move || {
        let sides = scorer.pad.read_untracked().coin.clone();
        if let Some([heads, tails]) = sides {
            scorer.enter(if time::random().is_multiple_of(2) { heads } else { tails });
        }
    };
    view! {
        <Show when=move || scorer.pad.read().coin.is_some()>
            <Button icon=Icon::Coin label="Umpire’s decision? Toss a coin" on_press=toss />
        </Show>
    }
}

#[component]
fn StepKey(
    label: &'static str,
    icon: Icon,
    shortcut: Shortcut,
    next: fn(&Scorebook) -> Option<UndoStep<'_>>,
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
    let Menu { label, icon, tone, letter, .. } = menu.get_untracked();
    let reason_off = distinct(move || menu.read().reason_off().map(str::to_owned));
    let press = move |_| match reason_off.get_untracked() {
        Some(reason) => notices.say(reason),
        None => navigation.open(Dialog::Tool(letter)),
    };
    view! {
        <button
            type="button"
            class=format!("key {}", <&str>::from(tone))
            class:wanted=move || menu.read().keys.iter().any(|key| key.wanted)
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
            <span class="hint" id=format!("hint-{letter}")>
                {move || menu.read().hint.clone()}
            </span>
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
        let pad = scorer.pad.read();
        pad.menus.iter().chain(&pad.groups).find(|menu| menu.letter == letter).cloned()
    });
    let target = scorer.log();
    let contents = move |menu: Menu| {
        let advice = menu.breach().map(|breach| format!("{breach} If it has happened anyway, tap who it was."));
        let shape = match menu.keys.len() {
            _ if scorer.is_big.get() => RowShape::Large,
            ..=ROOMY_MENU => RowShape::TwoColumns,
            _ => RowShape::ThreeColumns,
        };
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
