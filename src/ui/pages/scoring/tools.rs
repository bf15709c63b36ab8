//! The row above the keys: Undo, and the game's own tools with their menus.

use leptos::prelude::*;

use super::scorer::use_scorer;
use crate::document::Millis;
use crate::games::{Menu, Pad, Row as KeyRow};
use crate::platform::time;
use crate::report::Icon;
use crate::report::pad::{RowShape, Shortcut, entries_of};
use crate::scorebook::{Declined, Scorebook, UndoStep};
use crate::ui::components::{
    Button, DialogKey, Drawing, KeyRows, Look, MenuItem, Modal, PadKey, Places, Row, distinct,
};
use crate::ui::route::Dialog;
use crate::ui::state::{use_navigation, use_notices};

/// Redo has the place of Details for as long as there is something to redo, so that no other tool moves.
#[component]
pub fn Tools() -> impl IntoView {
    let can_redo = use_can_redo();
    view! {
        <div class="tools" role="group" aria-label="Tools">
            <Undo />
            <Show when=move || can_redo.get() fallback=DetailsKey>
                <Redo />
            </Show>
            <GameTools />
            <MenuKeys items=|pad| &pad.folded />
        </div>
    }
}

fn use_can_redo() -> ReadSignal<bool> {
    let scorer = use_scorer();
    distinct(move || scorer.with(|scorebook| scorebook.next_redo().is_some()))
}

#[component]
pub fn DetailsKey() -> impl IntoView {
    view! { <DialogKey label="Details" icon=Icon::Info dialog=Dialog::Details /> }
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

/// Rows for the match's menu: the game's tools that are too rare for the pad, and Details while Redo has its key.
#[component]
pub fn RareTools() -> impl IntoView {
    let scorer = use_scorer();
    let navigation = use_navigation();
    let can_redo = use_can_redo();
    let row = move |Menu { icon, label, letter, hint, keys, .. }| {
        view! {
            <Row icon note=hint opens=entries_of(&keys) press=move || navigation.open(Dialog::Tool(letter))>
                <b>{label}</b>
            </Row>
        }
    };
    view! {
        {scorer.pad.get_untracked().rare.into_iter().map(row).collect_view()}
        <Show when=move || can_redo.get()>
            <MenuItem icon=Icon::Info label="Details" press=move || navigation.open(Dialog::Details) />
        </Show>
    }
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
            <Button look=Look::Chip icon=Icon::Coin label="Umpire’s decision? Toss a coin" on_press=toss />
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
    let is_wanted =
        move || shortcut == Shortcut::Undo && scorer.practice.is_some_and(|practice| practice.get().wants_undo());
    let press = move |_| match step.get_untracked() {
        Some(_) => _ = scorer.change(take),
        None => notices.say(format!("There is nothing to {}.", label.to_ascii_lowercase())),
    };
    view! {
        <button
            type="button"
            class="key step"
            class:wanted=is_wanted
            data-tone="plain"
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
    let Menu { label, icon, tone, letter, .. } = menu.get_untracked();
    let reason_off = distinct(move || menu.read().reason_off().map(str::to_owned));
    let opens = distinct(move || entries_of(&menu.read().keys));
    view! {
        <DialogKey
            label
            icon
            tone
            dialog=Dialog::Tool(letter)
            opens
            reason_off
            class:wanted=move || menu.read().keys.iter().any(|key| key.wanted)
            class:barred=move || menu.read().breach().is_some()
            attr:data-key=letter.to_string()
        />
    }
}

/// Asks the question of whichever menu is open.
#[component]
pub fn ToolDialog() -> impl IntoView {
    let scorer = use_scorer();
    let navigation = use_navigation();
    let menu = Memo::new(move |_| {
        let Some(Dialog::Tool(letter)) = navigation.dialog.get() else { return None };
        scorer.pad.read().all_menus().find(|menu| menu.letter == letter).cloned()
    });
    let target = scorer.log();
    let contents = move |menu: Menu| {
        let advice = menu.breach().map(|breach| format!("{breach} If it has happened anyway, tap who it was."));
        let shape = if menu.keys.len().is_multiple_of(3) { RowShape::ThreeColumns } else { RowShape::TwoColumns };
        view! {
            {advice.map(|advice| view! { <p>{advice}</p> })}
            <KeyRows rows=vec![KeyRow { shape, keys: menu.keys }] target />
        }
    };
    let title = Signal::derive(move || menu.read().as_ref().map(|menu| menu.question).unwrap_or_default().to_owned());
    view! {
        <Modal open=Memo::new(move |_| menu.read().is_some()) title>
            <div class="stack pad-dialog">{move || menu.get().map(contents)}</div>
        </Modal>
    }
}
